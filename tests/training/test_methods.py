"""The methods of fitting, on problems whose answers are known."""

from math import exp, log

import pytest

from training import logistic, optimisers, vegas_odds

BEST = [30, -12, 0]


def distance(weights, _case=None):
    return sum((weight - best) ** 2 for weight, best in zip(weights, BEST, strict=True))


def test_perturbation_finds_the_lowest_loss():
    found = optimisers.perturb(distance, [0, 0, 20], [4, 4, 4], range(400), 400, seed=1)
    assert found == pytest.approx(BEST, abs=1)


def test_descent_finds_the_lowest_loss():
    assert optimisers.descend(distance, [0, 0, 20], 2) == BEST


def test_logistic_regression_finds_the_odds_of_each_group():
    rows = [[1, 0]] * 400 + [[1, 1]] * 400
    outcomes = [1, 0, 0, 0] * 100 + [1, 1, 1, 0] * 100
    assert logistic.fit(rows, outcomes) == pytest.approx([log(1 / 3), log(9)], abs=0.01)


def test_logistic_regression_stays_finite_on_a_sample_that_splits_cleanly():
    (weight,) = logistic.fit([[-1], [1]], [False, True])
    assert 100 < exp(weight) < 10_000


def test_odds_that_are_twice_too_high_are_halved_and_clamped_chances_are_ignored():
    samples = [(0.5, True), (0.5, False), (0.5, False), (0.01, True)] * 100
    assert vegas_odds.correction(samples) == pytest.approx(0.5, abs=0.01)
