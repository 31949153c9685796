"""The solver, and its pruning against searches that do without it."""

from collections import Counter

import pytest

from solitaire.analysis.verdicts import shortest_known, solve
from solitaire.core.search import complete
from solitaire.core.solver import Verdict
from solitaire.games import find_mode
from solitaire.games.klondike.solver.board import Origin
from solitaire.games.klondike.solver.cardsets import BIT
from solitaire.games.vegas.solver.relaxation import Relaxation
from tests.support.endgames import brute_force, endgame
from tests.support.games import start_of


def is_relaxation_lost(mode, position):
    origin = Origin(position, mode.rules.draw, 0)
    stock = [BIT[card] for card in origin.stock]
    return any(Relaxation(origin).trials(origin.start, stock, origin.turned))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "turns"), [("vegas-1", 0), ("vegas-3", 0), ("vegas-3", 1)])
def test_verdicts_are_those_of_a_search_of_every_legal_move(name, turns):
    mode, seen = find_mode(name), Counter()
    for seed in range(40):
        position = endgame(mode.rules, seed, lowest=4 + seed % 3)._replace(redeals=turns)
        if (truth := brute_force(mode.rules, position)) is not None:
            verdict = complete(solve(mode, position)).verdict
            assert verdict is (Verdict.WINNABLE if truth else Verdict.UNWINNABLE), seed
            seen[truth] += 1
    assert min(seen[True], seen[False]) >= 3


@pytest.mark.parametrize("name", ["vegas-1", "vegas-3"])
def test_no_position_on_the_way_to_a_win_is_lost_in_the_relaxation(name):
    mode = find_mode(name)
    for number in mode.listed("hard")[:3]:
        start = start_of(name, number)
        line = complete(solve(mode, start, mode.solver.grading_budget)).line
        positions = mode.rules.replay(start, line)
        assert mode.rules.is_won(positions[-1])
        assert not any(is_relaxation_lost(mode, each) for each in positions if not each.redeals)


def test_a_deal_that_more_passes_would_win_is_proved_lost():
    position = start_of("vegas-1", 4)
    assert is_relaxation_lost(find_mode("vegas-1"), position)
    assert complete(solve(find_mode("vegas-1"), position)).verdict is Verdict.UNWINNABLE
    assert complete(solve(find_mode("klondike-1"), start_of("klondike-1", 4))).line


def test_a_search_that_runs_out_of_budget_proves_nothing():
    outcome = complete(solve(find_mode("vegas-1"), start_of("vegas-1", 51), 500))
    assert outcome.verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("name", ["vegas-1", "vegas-3"])
def test_par_is_shorter_than_the_first_win_and_keeps_to_the_passes(name):
    mode = find_mode(name)
    starts = [start_of(name, number) for number in mode.listed("easy")[:2]]
    pars = [complete(shortest_known(mode, start, 3_000)) for start in starts]
    for start, par in zip(starts, pars, strict=True):
        assert mode.rules.is_won(mode.rules.replay(start, par)[-1])
    assert sum(map(len, pars)) < sum(len(complete(solve(mode, start)).line) for start in starts)
