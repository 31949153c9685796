"""The fewest moves that send one more card home, found by A*.

From one move further along, the same search finds a way that is one move shorter. That is why
hints and advice, which are worked out afresh for every position, cannot go in circles.
"""

from heapq import heappop, heappush
from itertools import pairwise

from solitaire.core.memo import Memo
from solitaire.core.position import Position
from solitaire.core.search import Found, Search
from solitaire.core.solver import Verdict
from solitaire.games.freecell.solver.board import (
    GAP,
    HOME,
    PARENTS,
    WON,
    Board,
    Play,
    board_of,
    legal_plays,
    settled,
)
from solitaire.games.freecell.solver.cost import Costs
from solitaire.games.freecell.solver.decide import decide
from solitaire.games.freecell.solver.notation import spelled

_OUT_OF_REACH = 999
_CHARGE_FOR_A_LOSS = 100


def nearest_gain(position: Position, budget: int, look_ahead: int = 0) -> Search[Found]:
    """Returns the shortest line that sends a card home.

    With `look_ahead`, a search of that many boards must find a win after the line, and each suit
    has the budget to itself. A card that must stay can be sent home in countless ways, and trying
    those would leave nothing for the others.
    """
    start, cost = board_of(position), Costs().of
    cards = bytes(card for card in start[:4] if card not in WON)
    groups = [bytes([card]) for card in cards] if look_ahead or not cards else [cards]
    aims = [_Aim(start, wanted, budget) for wanted in groups]
    queue: list[tuple[int, int, Board, int, tuple[Play, ...]]]
    queue = sorted((aim.lower_bound(start), 0, start, n, ()) for n, aim in enumerate(aims))
    while queue and not all(aim.is_given_up for aim in aims):
        least, _, board, n, plays = heappop(queue)
        if not (aim := aims[n]).goes_on_from(board, len(plays), least):
            continue
        if plays and _goes_home(plays[-1]):
            if not look_ahead or (yield from aim.keeps_a_win(board, look_ahead)):
                return Found(spelled(position, plays))
            continue
        for after, card, place, _ in legal_plays(board):
            aim.budget -= 1
            is_shorter = len(plays) < aim.lengths.get(after, _OUT_OF_REACH) - 1
            if is_shorter and (place != HOME or card in aim.wanted):
                aim.lengths[after] = len(plays) + 1
                way = (*plays, (card, place))
                to_go = 0 if place == HOME else aim.lower_bound(after)
                heappush(queue, (len(way) + to_go, cost(after), after, n, way))
        yield
    return Found(None, exhausted=not any(aim.is_given_up for aim in aims))


def _goes_home(play: Play) -> bool:
    _, place = play
    return place == HOME


class _Aim:
    """The search for a path that sends home any one of some wanted cards."""

    def __init__(self, start: Board, wanted: bytes, budget: int) -> None:
        self.wanted, self.budget = wanted, budget
        self.lengths: dict[Board, int] = {start: 0}
        """The length of the shortest known path to each board."""
        self.is_given_up = False
        self._least = 0
        self._lost: set[Board] = set()
        self._runs = Memo(self._runs_above).__getitem__

    def goes_on_from(self, board: Board, length: int, least: int) -> bool:
        """Returns whether to go on from a board that a path of this length has reached.

        The search gives up only when the bound `least` rises, so it never cuts off the rest of a
        path.
        """
        if length > self.lengths[board]:
            return False
        self.is_given_up |= least > self._least and self.budget < 0
        self._least = least
        return not self.is_given_up

    def keeps_a_win(self, board: Board, look_ahead: int) -> Search[bool]:
        """Returns whether a search of `look_ahead` boards finds a win, and charges the budget.

        The charge depends on the board alone, and not on which boards were tried before it.
        """
        verdict = Verdict.UNWINNABLE
        if settled(board) not in self._lost:
            verdict, _, reached = yield from decide(board, look_ahead)
            if verdict is Verdict.UNWINNABLE:
                self._lost.update(reached)
        self.budget -= _CHARGE_FOR_A_LOSS if verdict is Verdict.UNWINNABLE else look_ahead
        return verdict is Verdict.WINNABLE

    def lower_bound(self, board: Board) -> int:
        """Returns a lower bound: a move for each run on a wanted card, and one to play it."""
        head, *columns = board.split(GAP)
        is_in_cell = any(card in self.wanted for card in head[4:])
        return 1 if is_in_cell else 1 + min(map(self._runs, columns), default=0)

    def _runs_above(self, column: bytes) -> int:
        depth = max(map(column.find, self.wanted))
        if depth < 0:
            return _OUT_OF_REACH
        above = column[depth + 1 :]
        return bool(above) + sum(under not in PARENTS[card] for under, card in pairwise(above))
