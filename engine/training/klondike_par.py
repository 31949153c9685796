"""Tunes the guess at the moves to come, by which Klondike's search for short wins is ordered."""

from collections.abc import Sequence
from functools import partial
from itertools import count, islice
from statistics import fmean
from unittest.mock import patch

from solitaire.analysis.verdicts import shortest_known, solve
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.games import find_mode
from solitaire.games.klondike.solver.shortest import WEIGHTS, Weights
from training import deals, optimisers

_FIRST_DEAL = 3_001
_BUDGET = 10_000
"""A deal that the solver does not win within this many boards is passed over."""
_WORK = 2_000
"""A budget of boards that is enough for the narrowest beams, in which the weights matter most."""
_START = (10, 10, 5, 1, 5)
_STEP = 2


def tune(draw: int, games: int, seed: int) -> str:
    """Returns the weights for this draw as Python, and how they fare on deals of the benchmark."""
    mode = find_mode(f"klondike-{draw}")

    def winnable(first: int) -> list[Position]:
        positions = deals.numbered(mode, count(first))
        return list(islice((p for p in positions if complete(solve(mode, p, _BUDGET)).line), games))

    def mean_length(positions: list[Position], weights: Sequence[int]) -> float:
        with patch.dict(WEIGHTS, {draw: Weights(*weights)}):
            return fmean(len(complete(shortest_known(mode, p, _WORK)) or ()) for p in positions)

    cases, tests = winnable(_FIRST_DEAL * seed), winnable(deals.FIRST_OF_BENCHMARK)
    tuned = Weights(*optimisers.descend(partial(mean_length, cases), _START, _STEP))
    return (
        f"{tuned}\n# The mean of moves in a win, on {games} other deals:\n"
        f"# {mean_length(tests, tuned):.1f} with these weights\n"
        f"# {mean_length(tests, WEIGHTS[draw]):.1f} with the shipped\n"
    )
