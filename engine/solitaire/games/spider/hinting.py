"""The instant hint in Spider, which goes by what can be seen and never goes in circles."""

from functools import partial

from solitaire.core.advisor import Advisor
from solitaire.core.memo import remember
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Found, Search
from solitaire.games.spider.rules import STOCK
from solitaire.games.spider.solver.blind import best_plan
from solitaire.games.spider.solver.deadlock import is_deadlocked
from solitaire.games.spider.solver.sweep import attempt
from solitaire.games.spider.solver.weights import BLIND, SEEING
from solitaire.search.meter import Meter
from solitaire.search.replanning import replan_until_progress

EFFORTS = (120, 190, 60, 1)
"""The efforts of a hint's searches. The last one searches nothing: it fills any empty columns and
deals, which cannot loop."""
LAST_EFFORTS = (1_500, 10_000)
WAY_ON_BUDGET, STUCK_BUDGET = 1_000, 4_000
LONGEST_PLAN = 60
MOST_REMEMBERED = 500


class Hinter:
    def __init__(self, advisor: Advisor) -> None:
        self._advisor, self._rules = advisor, advisor.rules
        self._plans: dict[tuple[bytes, int], Line] = {}

    def hint(self, position: Position) -> Search[Line | None]:
        """Returns moves up to progress, each of which is the hint where it is made.

        An effort whose plans go in circles gives way to the next, and the last to the shortest way
        on. Along the line returned no later effort is ever needed, so hints cannot loop.
        """
        if self._rules.is_won(position):
            return None
        for effort in EFFORTS:
            line = yield from replan_until_progress(
                self._advisor, position, partial(self._next_move, effort), most_moves=LONGEST_PLAN
            )
            if line:
                return line
        return (yield from self._shortest_way_on(position, WAY_ON_BUDGET)).line

    def is_stuck(self, position: Position) -> Search[bool]:
        # Ten cards can always be spread over the ten columns, so the stock can always be dealt.
        if position.piles[STOCK] or self._rules.is_won(position):
            return False
        if (yield from self._plan(position, EFFORTS[0])):
            return False
        return (yield from self._shortest_way_on(position, STUCK_BUDGET)).exhausted

    def _shortest_way_on(self, position: Position, budget: int) -> Search[Found]:
        if is_deadlocked(position, is_blind=True):
            return Found(None, exhausted=True)
        is_progress = partial(self._advisor.is_progress, position)
        return (yield from self._advisor.search(position, is_progress, budget))

    def _next_move(self, effort: int, position: Position) -> Search[Line]:
        return (yield from self._plan(position, effort))[:1]

    def _plan(self, position: Position, effort: int) -> Search[Line]:
        """Returns the best plan. If this effort finds none, much larger ones are tried."""
        for each in (effort, *LAST_EFFORTS):
            line = yield from self._remembered(position, each)
            if line or is_deadlocked(position, is_blind=True):
                break
        return line

    def _remembered(self, position: Position, effort: int) -> Search[Line]:
        key = position.key(), effort
        if (line := self._plans.get(key)) is None:
            line = yield from best_plan(position, BLIND, effort)
            remember(self._plans, key, line, MOST_REMEMBERED)
        return line

    def win(self, position: Position, effort: int) -> Search[Line | None]:
        """Returns a win if one attempt finds it. It peeks, so every card must be in sight."""
        return (yield from attempt(position, SEEING.hurried(2), effort, Meter(3 * effort))).line
