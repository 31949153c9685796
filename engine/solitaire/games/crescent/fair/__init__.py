"""Fair advice in Crescent. Nothing is hidden, so it follows a win wherever one is found."""

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.games.crescent.fair.routes import is_lasting, is_progress, route
from solitaire.games.crescent.rules import PILES
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.decide import Decision, decide
from solitaire.games.crescent.solver.notation import spelled
from solitaire.games.crescent.solver.tidying import tidiest
from solitaire.search.players import Follower, Plan

BUDGET = 30_000
"""The boards that one plan may take."""
_FIRST_LOOK = 2_500
"""A win that takes more boards than this to find is narrow, and no chance is stated for it."""


class CrescentPlayer(Follower):
    chance_with_a_win = 0.98

    def plan(self, position: Position) -> Search[Plan]:
        verdict, plays, spent = yield from _plan(Board.of(position))
        line = spelled(position, plays)
        is_narrow = verdict is Verdict.WINNABLE and spent > _FIRST_LOOK
        return Plan(verdict, line and line[: _length_to_progress(line)], is_narrow)

    def verdict(self, position: Position) -> Search[Verdict]:
        return (yield from _plan(Board.of(position))).verdict


def _plan(board: Board) -> Search[Decision]:
    """Returns a verdict, with plays that include progress or none if the instant hint must lead.

    The plays begin with a lasting one, or else head for a goal that all arrangements of the board
    share. Whether the instant hint leads is the same for them all too, and it never circles.
    """
    tidy = yield from tidiest(board)
    if tidy != board:
        # A plan of the board's own spares the player any needless tidying.
        own = yield from decide(board, _FIRST_LOOK if tidy else BUDGET)
        if own.verdict is Verdict.WINNABLE and is_lasting(board, own.plays[0]):
            return own
    if tidy is None:
        verdict = Verdict.UNWINNABLE if own.verdict is Verdict.UNWINNABLE else Verdict.UNKNOWN
        return Decision(verdict, [], own.spent)
    verdict, plays, spent = yield from decide(tidy, BUDGET)
    if not any(map(is_progress, plays)):
        plays = []
    elif tidy != board or not is_lasting(board, plays[0]):
        plays = yield from route(board, tidy, plays)
    return Decision(verdict, plays, spent)


def _length_to_progress(line: Line) -> int:
    return next(
        number
        for number, move in enumerate(line, 1)
        if move.action or (move.source in PILES and move.target not in PILES)
    )
