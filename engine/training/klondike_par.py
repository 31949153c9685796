"""Tunes the guess at the moves to come, by which Klondike's search for short wins is ordered."""

from collections.abc import Sequence
from statistics import fmean
from unittest.mock import patch

from solitaire.analysis.verdicts import shortest_known
from solitaire.core.search import complete
from solitaire.games import find_mode
from solitaire.games.klondike.solver.shortest import _WEIGHTS, _Weights
from training import deals, optimisers

_FIRST_DEAL = 3_001
_WORK = 100
"""Enough for the narrowest beams, in which the weights matter most."""
_START = (10, 10, 5, 1, 5)
_STEP = 2


def tune(draw: int, games: int, seed: int) -> str:
    """Returns the weights for this draw as Python, and how they fare on the deals tuned on."""
    mode, shipped = find_mode(f"klondike-{draw}"), _WEIGHTS[draw]
    first = _FIRST_DEAL + (seed - 1) * games
    positions = deals.numbered(mode, range(first, first + games))
    won = [each for each in positions if complete(shortest_known(mode, each, _WORK))]
    if not won:
        raise SystemExit("None of these deals was won. Ask for more games.")

    def mean_length(weights: Sequence[int]) -> float:
        with patch.dict(_WEIGHTS, {draw: _Weights(*weights)}):
            return fmean(len(complete(shortest_known(mode, each, _WORK)) or ()) for each in won)

    tuned = _Weights(*optimisers.descend(mean_length, _START, _STEP))
    return (
        f"{tuned}\n# The mean of moves in a win, on the same {len(won)} deals:\n"
        f"# {mean_length(tuned):.1f} with these weights\n"
        f"# {mean_length(shipped):.1f} with the shipped\n"
    )
