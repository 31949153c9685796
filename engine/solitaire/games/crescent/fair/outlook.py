"""How likely it is that a win can be found, at a glance: the curve of a review's graph."""

from collections.abc import Sequence
from contextlib import closing
from math import exp, sqrt

from solitaire.core.search import Search
from solitaire.games.crescent.solver.beam import Beam
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.cost import STAGE_COSTS, pile_cost
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from solitaire.search.meter import Meter

_WIDTHS = (1, 2, 2)
_SWEEP_BUDGET = 1_000

WEIGHTS = (-0.37, -0.71, -1.86, -0.3, 0.7, 0.61)
"""Of a logistic curve over `signs`, fitted by `python -m e2e.bench.fit_outlook`."""


def outlook(board: Board) -> Search[float]:
    if not board.cards_left():
        return 1.0
    if is_deadlocked(board):
        return 0.0
    return round(likelihood(WEIGHTS, (yield from signs(board))), 3)


def likelihood(weights: Sequence[float], values: Sequence[float]) -> float:
    return 1 / (1 + exp(-sum(w * value for w, value in zip(weights, values, strict=True))))


def signs(board: Board) -> Search[tuple[float, ...]]:
    """How far a few narrow sweeps get, and how disordered the board is for the shifts left."""
    left = []
    with closing(Beam(board)) as beam:
        for width in _WIDTHS:
            yield from beam.sweep(width, Meter(_SWEEP_BUDGET))
            left.append(0 if beam.win else beam.furthest[0])
    cost = sum(pile_cost(pile, board.shifts) for pile in board.piles)
    cost += sum(STAGE_COSTS[stage] for stage in board.stages)
    usual, best = sqrt(sum(left) / len(left) / 10), sqrt(min(left) / 10)
    return 1, usual, best, cost / 10_000, min(board.shifts, 3), board.cards_left() / 10
