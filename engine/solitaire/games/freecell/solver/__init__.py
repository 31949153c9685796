"""The FreeCell solver. docs/solvers/freecell.md explains the method."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Outcome, Verdict
from solitaire.games.freecell.rules import FOUNDATIONS
from solitaire.games.freecell.solver.beam import sweep
from solitaire.games.freecell.solver.board import HOME, board_of, plays_along
from solitaire.games.freecell.solver.decide import decide, graph_from
from solitaire.games.freecell.solver.notation import spelled
from solitaire.games.freecell.solver.roaming import roam
from solitaire.search.best_first import Decision
from solitaire.search.grading import CasualGame, Standard, greedy_game
from solitaire.search.meter import Meter
from solitaire.search.shortening import Retry
from solitaire.search.solvers import BaseSolver

_TIDYING_WIDTH = 8
_SHORTENING_WIDTHS = (24, 80, 300, 1_000)
_ROAMING_BUDGETS = (400_000, 400_000, 400_000, 2_000_000)
"""These come round again and again. The largest is for proofs, and bounds the memory."""
_LONGEST_CASUAL_GAME = 90
_WHIM = 12
"""Luck adds less than this to the cost of each board that the casual player compares."""


class FreeCellSolver(BaseSolver):
    standard = Standard(games=24, easy=17, medium=1)
    budget = 400_000
    grading_budget = 20_000
    par_budget = 15_500

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        return _outcome(position, decide(board_of(position), budget or self.budget))

    def persevere(self, position: Position) -> Search[Outcome]:
        """Returns the verdict of a short plain search, or else of ever new roaming ones."""
        outcome, luck = (yield from self.solve(position, self.grading_budget)), random_words(0)
        budgets = cycle(_ROAMING_BUDGETS)
        while outcome.verdict is Verdict.UNKNOWN:
            outcome = yield from _outcome(position, roam(board_of(position), next(budgets), luck))
        return outcome

    def retries(self, line: Line) -> Iterator[Retry]:
        return (Retry(partial(_shorter_win, width)) for width in _SHORTENING_WIDTHS)

    def casual_game(self, position: Position) -> CasualGame:
        return partial(greedy_game, graph_from(board_of(position)), _WHIM, _LONGEST_CASUAL_GAME)


def _outcome(position: Position, search: Search[Decision]) -> Search[Outcome]:
    """Returns a search's verdict. A first win wanders, so one narrow sweep tries to better it."""
    verdict, path = (yield from search)[:2]  # Frees the boards that it saw.
    if verdict is not Verdict.WINNABLE:
        return Outcome(verdict)
    board = board_of(position)
    plays = plays_along(board, path)
    yield
    detours = sum(place != HOME for _, place in plays)
    tidier = yield from sweep(board, _TIDYING_WIDTH, detours - 1, Meter())
    if tidier.path:
        plays = min(plays, plays_along(board, tidier.path), key=len)
        yield
    return Outcome(verdict, spelled(position, plays))


def _shorter_win(width: int, position: Position, line: Line, meter: Meter) -> Search[Line | None]:
    board, detours = board_of(position), sum(move.target not in FOUNDATIONS for move in line)
    path = (yield from sweep(board, width, detours - 1, meter)).path
    return spelled(position, plays_along(board, path)) if path else None
