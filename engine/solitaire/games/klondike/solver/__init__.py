"""The Klondike solver. docs/solvers/klondike.md explains the method and why it is sound."""

from collections.abc import Iterator
from functools import partial

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Outcome
from solitaire.games.klondike.rules import Klondike
from solitaire.games.klondike.solver.board import Origin
from solitaire.games.klondike.solver.casual import wins_casually
from solitaire.games.klondike.solver.decide import DEFAULT_BUDGET, solve
from solitaire.games.klondike.solver.playout import Playout
from solitaire.games.klondike.solver.shortest import shorter_win
from solitaire.search.grading import CasualGame, Standard
from solitaire.search.shortening import Retry
from solitaire.search.solvers import BaseSolver

_STANDARDS = {1: Standard(games=40, easy=24, medium=8), 3: Standard(games=40, easy=24, medium=2)}
"""The standards for grades, by the number of cards drawn."""
_SHORTENING_WIDTHS = (3, 8, 20, 50, 120, 300, 700, 1500, 3000)


class KlondikeSolver(BaseSolver):
    rules: Klondike
    budget = DEFAULT_BUDGET
    grading_budget = 10_000
    par_budget = 40_000

    @property
    def standard(self) -> Standard:
        return _STANDARDS[self.rules.draw]

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        return solve(self.rules, position, budget or self.budget)

    def retries(self, line: Line) -> Iterator[Retry]:
        return (Retry(partial(shorter_win, self.rules, width)) for width in _SHORTENING_WIDTHS)

    def casual_game(self, position: Position) -> CasualGame:
        return partial(wins_casually, Playout.start(Origin(position, self.rules.draw)))
