"""The FreeCell solver. docs/solvers/freecell.md explains the method."""

from collections.abc import Iterator
from functools import partial

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Outcome, Verdict
from solitaire.games.freecell.rules import FOUNDATIONS
from solitaire.games.freecell.solver.beam import sweep
from solitaire.games.freecell.solver.board import HOME, Board, board_of, plays_along
from solitaire.games.freecell.solver.cost import MOVE
from solitaire.games.freecell.solver.decide import decide, graph_from
from solitaire.games.freecell.solver.notation import spelled
from solitaire.search.grading import CasualGame, Standard, greedy_game
from solitaire.search.meter import Meter
from solitaire.search.shortening import Retry
from solitaire.search.solvers import BaseSolver

_TIDYING_WIDTH = 8
_SHORTENING_WIDTHS = (24, 80, 300, 1_000)
_RESCUE_WIDTH = 2_000
_LONGEST_WIN = 150
_LAST_BUDGET = 2_000_000
_LONGEST_CASUAL_GAME = 90
_WHIM = 12
"""Luck adds less than this to the cost of each board that the casual player compares."""


def _persevere(board: Board, budget: int) -> Search[tuple[Verdict, list[Board]]]:
    """Returns a verdict and a path from three more searches, for a caller that counts seconds.

    What traps one order of search seldom traps another.
    """
    for search in (
        decide(board, budget, MOVE // 2),
        sweep(board, _RESCUE_WIDTH, _LONGEST_WIN, Meter()),
        decide(board, _LAST_BUDGET),
    ):
        verdict, path = (yield from search)[:2]  # Frees the boards that it saw.
        if verdict is not Verdict.UNKNOWN:
            break
    return verdict, path


class FreeCellSolver(BaseSolver):
    standard = Standard(games=24, easy=17, medium=1)
    budget = 400_000
    grading_budget = 20_000
    par_budget = 15_500

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        """Returns the verdict. A first win wanders, so one narrow sweep tries to better it."""
        board = board_of(position)
        verdict, path = (yield from decide(board, budget or self.budget))[:2]
        if verdict is Verdict.UNKNOWN and budget is None:
            verdict, path = yield from _persevere(board, self.budget)
        if verdict is not Verdict.WINNABLE:
            return Outcome(verdict)
        plays = plays_along(board, path)
        yield
        detours = sum(place != HOME for _, place in plays)
        tidier = yield from sweep(board, _TIDYING_WIDTH, detours - 1, Meter())
        if tidier.path:
            plays = min(plays, plays_along(board, tidier.path), key=len)
            yield
        return Outcome(verdict, spelled(position, plays))

    def retries(self, line: Line) -> Iterator[Retry]:
        return (Retry(partial(_shorter_win, width)) for width in _SHORTENING_WIDTHS)

    def casual_game(self, position: Position) -> CasualGame:
        return partial(greedy_game, graph_from(board_of(position)), _WHIM, _LONGEST_CASUAL_GAME)


def _shorter_win(width: int, position: Position, line: Line, meter: Meter) -> Search[Line | None]:
    board, detours = board_of(position), sum(move.target not in FOUNDATIONS for move in line)
    path = (yield from sweep(board, width, detours - 1, meter)).path
    return spelled(position, plays_along(board, path)) if path else None
