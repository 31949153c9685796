"""Fair advice in Crescent. Nothing is hidden, so it follows a win wherever one is found."""

from solitaire.core.advisor import Advisor
from solitaire.core.fair import Advice, FairPlayer, Observation
from solitaire.core.moves import Line, Move
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.games.crescent.fair.outlook import outlook
from solitaire.games.crescent.fair.routes import is_lasting, is_progress, route, tidiest
from solitaire.games.crescent.rules import PILES
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.decide import Decision, decide
from solitaire.games.crescent.solver.notation import spelled

BUDGET = 30_000
"""Boards, for one plan."""
_FIRST_LOOK = 2_500
_CHANCES = {Verdict.WINNABLE: 0.98, Verdict.UNWINNABLE: 0.0}
"""As measured by following the advice. None is stated with neither a win nor a proof, nor for a
win that took long to find, since the next search may miss it."""
_LONG_SHOT = 0.05


class CrescentPlayer(FairPlayer):
    def __init__(self, advisor: Advisor) -> None:
        self._advisor = advisor

    def advise(self, observation: Observation) -> Search[Advice]:
        position = observation.canonical
        board = Board.of(position)
        if not board.cards_left():
            return Advice((), 1.0)
        verdict, plays, spent = yield from _plan(board)
        is_narrow = verdict is Verdict.WINNABLE and spent > _FIRST_LOOK
        chance = None if is_narrow else _CHANCES.get(verdict)
        if not plays:
            return Advice((yield from self._advisor.hint(position)) or (), chance)
        line = spelled(position, plays)
        return Advice(line[: _length_to_progress(line)], chance)

    def weigh(self, observation: Observation, move: Move) -> Search[float]:
        """High if the advice finds a win after the move, and low if it finds none."""
        board = Board.of(self._advisor.rules.apply(observation.canonical, move))
        if not board.cards_left():
            return 1.0
        verdict, _, _ = yield from _plan(board)
        return _CHANCES.get(verdict, _LONG_SHOT)

    def estimate(self, observation: Observation) -> Search[float]:
        return outlook(Board.of(observation.canonical))


def _plan(board: Board) -> Search[Decision]:
    """Plays that include progress, or none if the instant hint has to lead.

    They begin with a lasting play, or else with a step that every arrangement of the board agrees
    on. Whether the instant hint leads is the same for them all too, and it never circles.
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
