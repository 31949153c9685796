"""A quick estimate of the chance that a win can be found, for the curve of a review's graph."""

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
"""The weights of a logistic curve over `features`. `python -m training crescent-outlook` fits
them."""


def outlook(board: Board) -> Search[float]:
    """Returns the estimated chance that the advice finds a win from this board."""
    if not board.cards_left():
        return 1.0
    if is_deadlocked(board):
        return 0.0
    values = yield from features(board)
    log_odds = sum(weight * value for weight, value in zip(WEIGHTS, values, strict=True))
    return round(1 / (1 + exp(-log_odds)), 3)


def cards_left_by_sweeps(board: Board, widths: Sequence[int], budget: int) -> Search[list[int]]:
    """Returns the fewest cards that a sweep of each width leaves, which is 0 if it wins."""
    left = []
    with closing(Beam(board)) as beam:
        for width in widths:
            yield from beam.sweep(width, Meter(budget))
            left.append(0 if beam.win else beam.furthest.cards_left)
    return left


def features(board: Board) -> Search[tuple[float, ...]]:
    """Returns how far a few narrow sweeps get, and how disordered the board is."""
    left = yield from cards_left_by_sweeps(board, _WIDTHS, _SWEEP_BUDGET)
    cost = sum(pile_cost(pile, board.shifts) for pile in board.piles)
    cost += sum(STAGE_COSTS[stage] for stage in board.stages)
    usual, best = sqrt(sum(left) / len(left) / 10), sqrt(min(left) / 10)
    return 1, usual, best, cost / 10_000, min(board.shifts, 3), board.cards_left() / 10
