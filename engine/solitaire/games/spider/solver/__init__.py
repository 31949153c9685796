"""The Spider solver. docs/solvers/spider.md explains the method."""

from collections.abc import Iterator

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Grade, Improvements, Outcome, Solver
from solitaire.games.spider.rules import Spider
from solitaire.games.spider.solver import grading
from solitaire.games.spider.solver.decide import solve
from solitaire.games.spider.solver.shorten import shorter_wins

_LIST_LENGTHS = {
    1: {},
    2: {"easy": 40, "medium": 30, "hard": 30},
    4: {"easy": 20, "medium": 20, "hard": 30},
}
"""By the number of suits."""


class SpiderSolver(Solver):
    rules: Spider
    can_grade = True
    budget = 600_000
    grading_budget = 4_000

    def __init__(self, rules: Spider) -> None:
        super().__init__(rules)
        self.list_lengths = _LIST_LENGTHS[rules.suits]

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        return solve(self.rules, position, budget or self.budget)

    def shortened(self, position: Position, line: Line) -> Improvements:
        return shorter_wins(self.rules, position, line)

    def level(self, position: Position, wanted: Grade | None = None) -> Search[Grade | None]:
        return grading.level(self.rules, position, wanted)

    def wins_casually(self, position: Position, luck: Iterator[int]) -> Search[bool]:
        return grading.wins_casually(self.rules, position, luck)
