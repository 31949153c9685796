"""The Spider solver. docs/solvers/spider.md explains the method."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Outcome
from solitaire.games.spider.rules import DRAW, Spider
from solitaire.games.spider.solver.casual import wins_casually
from solitaire.games.spider.solver.decide import solve
from solitaire.games.spider.solver.sweep import attempt
from solitaire.games.spider.solver.weights import SEEING
from solitaire.search.grading import CasualGame, Standard
from solitaire.search.meter import Meter
from solitaire.search.shortening import Retry
from solitaire.search.solvers import BaseSolver

# These two go by the number of suits.
_STANDARDS = {
    1: Standard(games=6, easy=6, medium=3),
    2: Standard(games=6, easy=5, medium=2),
    4: Standard(games=4, easy=2, medium=1),
}
_LIST_LENGTHS = {
    1: {},
    2: {"easy": 40, "medium": 30, "hard": 30},
    4: {"easy": 20, "medium": 20, "hard": 30},
}

_ROUNDS = ((300, 4), (600, 8), (1000, 5), (1500, 12), (2000, 7), (3000, 10), (4000, 14), (4000, 6))
"""The rounds of shortening. Each has an effort, and how many times dearer than usual a move is."""


class SpiderSolver(BaseSolver):
    rules: Spider
    budget = 600_000
    grading_budget = 4_000
    par_budget = 80_000

    def __init__(self, rules: Spider) -> None:
        super().__init__(rules)
        self.list_lengths = _LIST_LENGTHS[rules.suits]

    @property
    def standard(self) -> Standard:
        return _STANDARDS[self.rules.suits]

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        return solve(self.rules, position, budget or self.budget)

    def retries(self, line: Line) -> Iterator[Retry]:
        """Yields searches that mind their moves, from the start and from after each deal."""
        for (effort, hurry), deals in product(_ROUNDS, range(line.count(DRAW) + 1)):
            yield Retry(partial(_short_win, effort, hurry), partial(_up_to_deal, deals), 8 * effort)

    def casual_game(self, position: Position) -> CasualGame:
        return partial(wins_casually, self.rules, position)


def _up_to_deal(deals: int, line: Line) -> int:
    return [0, *(number for number, move in enumerate(line, 1) if move == DRAW)][deals]


def _short_win(
    effort: int, hurry: int, position: Position, _: Line, meter: Meter
) -> Search[Line | None]:
    return (yield from attempt(position, SEEING.hurried(hurry), effort, meter)).line
