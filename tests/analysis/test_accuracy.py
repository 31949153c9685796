from itertools import pairwise

import pytest

import solitaire
from solitaire.analysis.accuracy import accuracy
from solitaire.analysis.advice import estimate, fair_advice, weigh
from solitaire.analysis.verdicts import solve
from solitaire.core.search import complete
from solitaire.core.steps import steps_of
from solitaire.games import find_mode
from tests.support.games import hinted_game, start_of
from tests.support.reviews import inquiry_into


def steps_in(mode, deal, moves):
    start = start_of(mode.name, deal)
    return steps_of(mode.rules, start, [move for move, _ in mode.rules.follow(start, moves)])


def test_a_move_keeps_its_share_of_the_best_chance_and_no_solver_is_asked(monkeypatch):
    mode = find_mode("klondike-3")
    monkeypatch.setattr(mode.solver, "solve", None)
    steps = steps_in(mode, 5, hinted_game(mode.name, 5)[:77])
    position, move, _ = steps[-1]
    best = complete(weigh(mode, position, complete(fair_advice(mode, position)).line[0]))
    share = complete(weigh(mode, position, move)) / best
    before, after = (complete(accuracy(mode, each)) for each in (steps[:-1], steps))
    assert share < 0.3
    assert after == pytest.approx(before * share)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["crescent-3", "freecell", "spider-2", "vegas-3"])
def test_following_the_advice_is_accurate(name):
    game, mode = solitaire.Game(name, 2), find_mode(name)
    while len(game.moves) < 30 and (line := solitaire.advise(game).line):
        game.play(line)
    assert complete(accuracy(mode, steps_in(mode, 2, game.moves))) >= 0.95


@pytest.mark.slow
def test_a_dip_of_the_careful_chance_that_the_next_moves_make_good_costs_nothing():
    mode, start = find_mode("crescent-3"), start_of("crescent-3", 507)
    steps = steps_of(mode.rules, start, complete(solve(mode, start, 100_000)).line)
    chances = [complete(estimate(mode, step.after)) for step in steps]
    assert any(after < before / 2 for before, after in pairwise(chances))
    assert complete(accuracy(mode, steps)) == 1


@pytest.mark.slow
def test_a_fall_of_the_careful_chance_that_lasts_keeps_only_its_share():
    inquiry = inquiry_into("crescent-3/607312014")
    mode, steps = inquiry.mode, inquiry.steps
    before, after = (complete(accuracy(mode, steps[:count])) for count in (60, 61))
    assert 0 < after < before / 4
