"""Spider's fair player: its advice, and its chances."""

import pkgutil
from functools import partial

from solitaire.core.fair import Advice, FairPlayer, Observation
from solitaire.core.memo import remember
from solitaire.core.moves import Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.spider.advisor import SpiderAdvisor
from solitaire.games.spider.fair.judge import Judge, Judges, knowledge_of
from solitaire.games.spider.fair.learned import BLEND_SCALE, NO_PLAN, Learned
from solitaire.games.spider.fair.planning import FINE, Plan, Planning, deal_worth, key_of
from solitaire.games.spider.fair.steadying import steady_line
from solitaire.games.spider.rules import Spider
from solitaire.search.network import ODDS, chance_of

EFFORTS = (450, 40)
"""The boards that a search looks at. Where one effort would go in circles, the next is tried."""
GLIMPSE, WEIGHING = 16, 150
"""The boards that are looked at for a chance, and to compare a move with the best."""
SETTLED = 5 * ODDS
"""Where a score is this far from 0 the game is as good as over, and gets a third of the effort."""
MOST_REMEMBERED = 500
_FILES = {1: "suits-2.weights", 2: "suits-2.weights", 4: "suits-4.weights"}


def weights_of(rules: Spider) -> bytes:
    return pkgutil.get_data(__name__, _FILES[rules.suits]) or b""


class SpiderPlayer(FairPlayer):
    def __init__(self, advisor: SpiderAdvisor) -> None:
        self._advisor, self._rules = advisor, advisor.rules
        self._learned = Learned(weights_of(self._rules))
        self._judges = Judges(self._learned.network)
        self._plans: dict[tuple[bytes, int], Plan | None] = {}

    def advise(self, observation: Observation) -> Search[Advice]:
        chance = yield from self.estimate(observation)
        position, judge = observation.canonical, self._judge(observation)
        if self._rules.is_won(position):
            return Advice((), chance)
        for effort in EFFORTS:
            plan_from = partial(self._plan, judge, effort=effort)
            if not (yield from plan_from(position)):
                break
            if line := (yield from steady_line(self._rules, position, plan_from)):
                return Advice(line, chance)
        return Advice((yield from self._advisor.hint(position)) or (), chance)

    def estimate(self, observation: Observation) -> Search[float]:
        if self._rules.is_won(observation.canonical):
            return 1.0
        return chance_of((yield from self._log_odds(observation)))

    def weigh(self, observation: Observation, move: Move) -> Search[float]:
        """Returns the estimate, less what the best plan after the move falls short of the best."""
        position, judge = observation.canonical, self._judge(observation)
        after = self._rules.apply(position, move)
        if not move.action and self._rules.is_won(after):
            return 1.0
        log_odds = yield from self._log_odds(observation)
        if self._can_go_back(position, after):
            return chance_of(log_odds)
        if shortfall := (yield from self._shortfall(judge, position, move, after)):
            advised = yield from self._plan(judge, position, EFFORTS[0])
            if advised and advised.line[0] != move:
                log_odds -= shortfall / (FINE * ODDS)
        return chance_of(log_odds)

    def _can_go_back(self, position: Position, after: Position) -> bool:
        """Returns whether one move restores the position, so that nothing can have been lost."""
        rules = self._rules
        return any(rules.apply(after, move) == position for move in rules.legal_moves(after))

    def _shortfall(
        self, judge: Judge, position: Position, move: Move, after: Position
    ) -> Search[int]:
        if not (best := (yield from self._plan(judge, position, WEIGHING))):
            return 0
        if move.action:
            worth = deal_worth(judge, judge.columns.board_of(position, is_blind=True))
        elif plan := (yield from self._plan(judge, _face_down(position, after), WEIGHING)):
            worth = plan.worth
        else:
            return FINE * max(best.score - NO_PLAN * ODDS, 0)
        return max(best.worth - worth, 0)

    def _judge(self, observation: Observation) -> Judge:
        return self._judges.judge_for(knowledge_of(observation, self._rules.suits))

    def _log_odds(self, observation: Observation) -> Search[float]:
        judge = self._judge(observation)
        board = judge.columns.board_of(observation.canonical, is_blind=True)
        planning = Planning(judge, self._learned.promises, board)
        plan = yield from planning.run(GLIMPSE if judge.deals else 2 * GLIMPSE)
        if not plan and planning.is_exhausted:
            return -20
        here = judge.score(board, key_of(board), False)
        # Among many empty columns, a short search can miss even the last run of a game.
        is_nearly_won = here > SETTLED and not observation.unseen
        ahead = plan.score if plan else here if is_nearly_won else NO_PLAN * ODDS
        of_plan, of_start, shift = self._learned.blend(self._rules.suits, judge.deals)
        return (of_plan * ahead + of_start * here + shift * ODDS) / (BLEND_SCALE * ODDS)

    def _plan(self, judge: Judge, position: Position, effort: int) -> Search[Plan | None]:
        key = position.key(), effort
        if key in self._plans:
            return self._plans[key]
        board = judge.columns.board_of(position, is_blind=True)
        boards = effort if judge.deals else 2 * effort
        if abs(judge.score(board, key_of(board), False)) > SETTLED:
            boards //= 3
        plan = yield from Planning(judge, self._learned.promises, board).run(boards)
        return remember(self._plans, key, plan, MOST_REMEMBERED)


def _face_down(position: Position, after: Position) -> Position:
    """Returns the position after a move, with any card that it turned up still face down."""
    return after._replace(hidden=position.hidden)
