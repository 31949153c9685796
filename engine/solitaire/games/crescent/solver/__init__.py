"""The Crescent solver. docs/solvers/crescent.md explains the method."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import product
from types import MappingProxyType

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Grade, Outcome
from solitaire.games.crescent.rules import Crescent
from solitaire.games.crescent.solver import grading
from solitaire.games.crescent.solver.beam import Beam
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.casual import wins_casually
from solitaire.games.crescent.solver.decide import DEFAULT_BUDGET, solve
from solitaire.games.crescent.solver.notation import spelled
from solitaire.games.crescent.solver.polish import polished
from solitaire.search.grading import CasualGame
from solitaire.search.meter import Meter
from solitaire.search.shortening import Retry, share_of_line
from solitaire.search.solvers import BaseSolver

_SHORTENING_WIDTHS = (8, 16, 30, 50, 80, 130, 200, 300)
_SHORTENING_MOVE_COSTS = (700, 1300)
_SHARES_KEPT = (0, 0.15, 0.35, 0.6)


class CrescentSolver(BaseSolver):
    rules: Crescent
    standard = grading.STANDARD
    budget = DEFAULT_BUDGET
    grading_budget = 40_000
    par_budget = 32_000
    list_lengths = MappingProxyType({"easy": 99})

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        return solve(self.rules, position, budget or self.budget)

    def retries(self, line: Line) -> Iterator[Retry]:
        for width, cost, share in product(_SHORTENING_WIDTHS, _SHORTENING_MOVE_COSTS, _SHARES_KEPT):
            yield Retry(partial(_short_win, width, cost), share_of_line(share))

    def casual_game(self, position: Position) -> CasualGame:
        return partial(wins_casually, Board.of(position))

    def casual_grade(self, position: Position, wanted: Grade | None = None) -> Search[Grade | None]:
        return grading.grade_of(Board.of(position), wanted)


def _short_win(
    width: int, move_cost: int, position: Position, _: Line, meter: Meter
) -> Search[Line | None]:
    board = Board.of(position)
    with closing(Beam(board, move_cost)) as beam:
        yield from beam.sweep(width, meter)
    return spelled(position, (yield from polished(board, beam.win, meter))) if beam.win else None
