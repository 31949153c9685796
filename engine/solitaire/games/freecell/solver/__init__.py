"""The FreeCell solver. docs/solvers/freecell.md explains the method."""

from collections.abc import Iterator

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Grade, Improvements, Outcome, Solver, Verdict
from solitaire.games.freecell.rules import FOUNDATIONS
from solitaire.games.freecell.solver import grading
from solitaire.games.freecell.solver.beam import sweep
from solitaire.games.freecell.solver.board import HOME, Board, board_of, plays_along
from solitaire.games.freecell.solver.cost import MOVE
from solitaire.games.freecell.solver.decide import decide
from solitaire.games.freecell.solver.notation import spelled

_TIDYING_WIDTH = 8
_SHORTENING_WIDTHS = (24, 80, 300, 1_000)
_RESCUE_WIDTH = 2_000
_LONGEST_WIN = 150
_LAST_BUDGET = 2_000_000


def _persevere(board: Board, budget: int) -> Search[tuple[Verdict, list[Board]]]:
    """For a caller that counts seconds. What traps one order of search seldom traps another."""
    for search in (
        decide(board, budget, MOVE // 2),
        sweep(board, _RESCUE_WIDTH, _LONGEST_WIN),
        decide(board, _LAST_BUDGET),
    ):
        verdict, path = (yield from search)[:2]
        if verdict is not Verdict.UNKNOWN:
            break
    return verdict, path


class FreeCellSolver(Solver):
    can_grade = True
    budget = 400_000
    grading_budget = 20_000

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        """Hints follow the first win, which wanders, so one narrow beam tries to better it."""
        board = board_of(position)
        verdict, path = (yield from decide(board, budget or self.budget))[:2]
        if verdict is Verdict.UNKNOWN and budget is None:
            verdict, path = yield from _persevere(board, self.budget)
        if verdict is not Verdict.WINNABLE:
            return Outcome(verdict)
        plays = plays_along(board, path)
        yield
        tidier = yield from sweep(board, _TIDYING_WIDTH, sum(to != HOME for _, to in plays) - 1)
        if tidier.path:
            plays = min(plays, plays_along(board, tidier.path), key=len)
            yield
        return Outcome(verdict, spelled(position, plays))

    def shortened(self, position: Position, line: Line) -> Improvements:
        board = board_of(position)
        for width in _SHORTENING_WIDTHS:
            detours = sum(move.target not in FOUNDATIONS for move in line)
            found = yield from sweep(board, width, detours - 1)
            if found.path and len(plays := plays_along(board, found.path)) < len(line):
                line = spelled(position, plays)
                yield line

    def level(self, position: Position, wanted: Grade | None = None) -> Search[Grade | None]:
        return grading.level(board_of(position), wanted)

    def wins_casually(self, position: Position, luck: Iterator[int]) -> Search[bool]:
        return grading.wins_casually(board_of(position), luck)
