"""Fair advice in FreeCell. Nothing is hidden, so it is the nearest gain that keeps a win."""

from solitaire.core.advisor import Advisor
from solitaire.core.fair import Advice, FairPlayer, Observation
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.games.freecell.rules import FOUNDATIONS
from solitaire.games.freecell.solver.board import WON, board_of, plays_along
from solitaire.games.freecell.solver.decide import decide
from solitaire.games.freecell.solver.gains import nearest_gain
from solitaire.games.freecell.solver.notation import spelled

BUDGET = 100_000
"""Boards, for a verdict."""
PLAN_BUDGET, LOOK_AHEAD = 15_000, 8_000
_GLANCE = 3_000
_CHANCES = {Verdict.WINNABLE: 0.99, Verdict.UNWINNABLE: 0.0}
"""As measured by following the advice. With no win in sight and no proof, none is stated."""
_LONG_SHOT = 0.05


class FreeCellPlayer(FairPlayer):
    def __init__(self, advisor: Advisor) -> None:
        self._advisor = advisor

    def advise(self, observation: Observation) -> Search[Advice]:
        position = observation.canonical
        board = board_of(position)
        if board == WON:
            return Advice((), 1.0)
        verdict = (yield from decide(board, BUDGET)).verdict
        if verdict is not Verdict.UNWINNABLE:
            line, _ = yield from nearest_gain(position, PLAN_BUDGET, LOOK_AHEAD)
            if line := line or (yield from _led_by_solver(position)):
                return Advice(line, _CHANCES[Verdict.WINNABLE])
        line = yield from self._advisor.hint(position)
        return Advice(line or (), _CHANCES.get(verdict))

    def weigh(self, observation: Observation, move: Move) -> Search[float]:
        """High if a win is found after the move, and low if none is."""
        verdict, _, _ = yield from decide(board_of(observation.canonical.moving(move)), BUDGET)
        return _CHANCES.get(verdict, _LONG_SHOT)

    def estimate(self, observation: Observation) -> Search[float]:
        """The longer a win takes to find the lower it is, down to a half where a glance ends."""
        verdict, _, reached = yield from decide(board_of(observation.canonical), _GLANCE)
        return (
            0.0
            if verdict is Verdict.UNWINNABLE
            else round(1 - min(len(reached) / _GLANCE, 1) / 2, 3)
        )


def _led_by_solver(position: Position) -> Search[Line | None]:
    """For a gain that lies too deep: the solver is asked anew for each move, as a player would.

    So the line is the same from any point along it. One that comes round in a circle is dropped.
    """
    line: Line = ()
    seen = set()
    while (board := board_of(position)) not in seen:
        seen.add(board)
        verdict, path, _ = yield from decide(board, BUDGET)
        if verdict is not Verdict.WINNABLE:
            break
        line += spelled(position, plays_along(board, path[:1])[:1])
        if line[-1].target in FOUNDATIONS:
            return line
        position = position.moving(line[-1])
    return None
