"""Fair advice in FreeCell. Nothing is hidden, so it is the nearest gain that keeps a win."""

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Outcome, Verdict
from solitaire.games.freecell.solver.board import board_of, plays_along
from solitaire.games.freecell.solver.decide import decide
from solitaire.games.freecell.solver.gains import nearest_gain
from solitaire.games.freecell.solver.notation import spelled
from solitaire.search.players import Follower

_LOOK_AHEAD = 8_000


class FreeCellPlayer(Follower):
    chance_with_a_win = 0.99
    budget = 100_000
    plan_budget = 15_000

    def decide(self, position: Position) -> Search[Outcome]:
        """Returns the verdict and a win's first move, and spares the tidying that `solve` does."""
        board = board_of(position)
        verdict, path, _ = yield from decide(board, self.budget)
        if verdict is not Verdict.WINNABLE:
            return Outcome(verdict)
        return Outcome(verdict, spelled(position, plays_along(board, path[:1])[:1]))

    def nearest_progress(self, position: Position) -> Search[Line]:
        return (yield from nearest_gain(position, self.plan_budget, _LOOK_AHEAD)).line or ()
