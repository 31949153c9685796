"""The Klondike solver. docs/solvers/klondike.md explains the method and why it is sound."""

from collections.abc import Callable, Iterator
from functools import partial

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Grade, Improvements, Outcome, Solver
from solitaire.games.klondike.rules import Klondike
from solitaire.games.klondike.solver import grading
from solitaire.games.klondike.solver.board import Origin
from solitaire.games.klondike.solver.decide import DEFAULT_BUDGET, solve
from solitaire.games.klondike.solver.playout import Playout
from solitaire.games.klondike.solver.shortest import shorter_wins


class KlondikeSolver(Solver):
    rules: Klondike
    can_grade = True
    budget = DEFAULT_BUDGET
    grading_budget = grading.BUDGET
    wins_needed = grading.WINS_NEEDED

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        return solve(self.rules, position, budget or self.budget)

    def shortened(self, position: Position, line: Line) -> Improvements:
        return shorter_wins(self.rules, position, line)

    def level(self, position: Position, wanted: Grade | None = None) -> Search[Grade | None]:
        return grading.level(self._casual_game(position), self.wins_needed[self.rules.draw], wanted)

    def wins_casually(self, position: Position, luck: Iterator[int]) -> Search[bool]:
        return self._casual_game(position)(luck)

    def _casual_game(self, position: Position) -> Callable[[Iterator[int]], Search[bool]]:
        return partial(grading.wins_casually, Playout.start(Origin(position, self.rules.draw)))
