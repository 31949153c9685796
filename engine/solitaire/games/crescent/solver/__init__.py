"""The Crescent solver. docs/solvers/crescent.md explains the method."""

from collections.abc import Iterator

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Grade, Improvements, Outcome, Solver
from solitaire.games.crescent.rules import Crescent
from solitaire.games.crescent.solver import grading
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.casual import play_casually
from solitaire.games.crescent.solver.decide import DEFAULT_BUDGET, solve
from solitaire.games.crescent.solver.shortest import shorter_wins


class CrescentSolver(Solver):
    rules: Crescent
    can_grade = True
    budget = DEFAULT_BUDGET
    grading_budget = grading.BUDGET

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        return solve(self.rules, position, budget or self.budget)

    def shortened(self, position: Position, line: Line) -> Improvements:
        return shorter_wins(self.rules, position, line)

    def level(self, position: Position, wanted: Grade | None = None) -> Search[Grade | None]:
        return grading.level(position, wanted)

    def wins_casually(self, position: Position, luck: Iterator[int]) -> Search[bool]:
        return not (yield from play_casually(Board.of(position), luck))
