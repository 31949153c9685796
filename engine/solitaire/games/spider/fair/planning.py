"""The search for the best plan, in which the network judges every board.

A plan may go on past a card that turns up, as if that card were of no use. That shows what else
the table offers, though only the moves up to the first such card are ever advised.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from solitaire.core.moves import Line
from solitaire.core.search import Search
from solitaire.games.spider.fair.judge import Judge
from solitaire.games.spider.solver.columns import EMPTY, Board, cost_of
from solitaire.games.spider.solver.moves import Change, Trail, changed, changes, filled, line_of

# A board's *worth* is its score, less a little for its cost and for the moves that led to it. These
# are in hundredths of a score.
FINE = 100
TIDINESS, MOVE, PUTTING_OFF = 26, 500, 15_000
MARGIN = 120_000
"""No move is tried from a board that is worth this much less than the best plan."""
BETTER = 2_000
"""A board is *stale* unless it is worth this much more than all those on the way to it."""
GAIN, DEPTH, PROMISE = 41, 3_000, 1_920
"""How far a move is put ahead for the cost that it saves, its depth, and its kind's promise."""
PERSISTENCE = 4
"""A search that has found no plan may look at this many times its boards."""
KINDS = 10 * 2 * 5 * 3 * 4
_BOARDS_PER_SLICE = 5
_NOTHING = -(10**9)


class Plan(NamedTuple):
    line: Line
    """The moves up to the first progress."""
    score: int
    """The score of the board that those moves lead to."""
    worth: int
    """The worth of the board where the whole plan ends."""


class _Node(NamedTuple):
    board: Board
    trail: Trail
    key: int
    cost: int
    depth: int
    peak: int
    """The highest worth on the way here."""
    first: tuple[Trail, int] | None
    """The trail and the score of the first board on the way here that made progress."""


def deal_worth(judge: Judge, board: Board) -> int:
    """Returns the worth of dealing on this board at once."""
    return FINE * judge.score(board, key_of(board), True) - TIDINESS * cost_of(board)


def key_of(board: Board) -> int:
    return sum([column.key for column in board])


class Planning:
    """One search, which takes the most promising move first."""

    def __init__(self, judge: Judge, promises: Sequence[int], start: Board) -> None:
        self._judge, self._promises, self._start = judge, promises, start
        self._cards = sum([column.size for column in start])
        self._seen = {key_of(start)}
        self._waiting: list[tuple[int, int, int, _Node, Change]] = []
        self._most = _NOTHING
        self._best: tuple[Trail, int] | None = None

    def run(self, boards: int) -> Search[Plan | None]:
        start, waiting = self._start, self._waiting
        self._visit(_Node(start, None, key_of(start), cost_of(start), 0, _NOTHING, None), None)
        for count in range(1, PERSISTENCE * boards):
            if not waiting or (self._best and count >= boards):
                break
            _, key, cost, (board, trail, _, _, depth, peak, first), change = heappop(waiting)
            after, trail = changed(board, change), (trail, board, change)
            self._visit(_Node(after, trail, key, cost, depth + 1, peak, first), change)
            if not count % _BOARDS_PER_SLICE:
                yield
        return self._best and Plan(line_of(self._best[0]), self._best[1], self._most)

    @property
    def is_exhausted(self) -> bool:
        return not self._waiting

    def _visit(self, node: _Node, change: Change | None) -> None:
        board, trail, key, cost, depth, peak, first = node
        score = self._judge.score(board, key, False)
        worth = FINE * score - TIDINESS * cost - MOVE * depth
        if not first and self._is_progress(board, change):
            first = trail, score
        if worth > self._most:
            if first:
                self._most, self._best = worth, first
            elif self._judge.deals:
                self._try_dealing(node)
        if not key and not self._judge.deals:
            self._waiting.clear()
        elif worth > self._most - MARGIN:
            is_stale = worth <= peak + BETTER
            node = _Node(board, trail, key, cost, depth, peak if is_stale else worth, first)
            self._offer_moves(node, change, worth + DEPTH * depth, is_stale)

    def _is_progress(self, board: Board, change: Change | None) -> bool:
        if not change:
            return _has_blank(board)
        rest = change[3]
        return (rest.size > 0 and not rest.high) or sum([c.size for c in board]) < self._cards

    def _try_dealing(self, node: _Node) -> None:
        board, moves = node.board, node.depth + node.board.count(EMPTY) + 1
        ready, trail = filled(board, node.trail, self._judge.columns)
        if ready is board or not _has_blank(ready):
            worth = deal_worth(self._judge, ready) - MOVE * moves - PUTTING_OFF
            if worth > self._most:
                score = self._judge.score(ready, key_of(ready), True)
                self._most, self._best = worth, ((trail, ready, None), score)

    def _offer_moves(self, node: _Node, last: Change | None, base: int, is_stale: bool) -> None:
        """Puts a board's moves in the queue. docs/solvers/spider.md says what a move's kind is."""
        board, _, key, cost, _, _, _ = node
        seen, waiting, promises = self._seen, self._waiting, self._promises
        seats = wants = mates = 0
        for column in board:
            seats |= 1 << column.low
            wants |= 2 << column.high
            mates |= 2 << column.high + 16 * column.suit
        roles = [2 if last else 0] * len(board)
        if last:
            roles[last[0]], roles[last[1]] = 0, 1
        first_kind = 60 * is_stale + (0 if last else 9 * 120)
        for change in changes(board, self._judge.columns):
            source, target, _, rest, grown = change
            old, top = board[source], board[target]
            after = key - old.key - top.key + rest.key + grown.key
            if after in seen:
                continue
            seen.add(after)
            kind = first_kind + 360 * roles[source] + 120 * roles[target]
            kind += 0 if top is EMPTY else 4 if top.suit == old.suit else 8
            if not rest.high:
                kind += 0 if rest is EMPTY else 12
            elif rest is old.below and rest.low == old.high + 1:
                kind += 24 + (seats >> rest.high & 2) + (mates >> rest.low + 16 * rest.suit & 1)
            else:
                kind += (seats >> rest.high & 2) + (wants >> rest.low & 1)
                kind += 36 if rest is old.below else 48
            gain = old.cost + top.cost - rest.cost - grown.cost
            priority = base + PROMISE * promises[kind] + GAIN * gain
            heappush(waiting, (-priority, after, cost - gain, node, change))


def _has_blank(board: Board) -> bool:
    return any(column.size and not column.high for column in board)
