"""One attempt at a win: a search from each deal to the next, from the best boards before it."""

from heapq import heapify, heappop, heappush, nsmallest
from operator import itemgetter
from typing import NamedTuple

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.spider.rules import COLUMNS, STOCK
from solitaire.games.spider.solver.columns import Board, Columns, cost_of, run_of
from solitaire.games.spider.solver.moves import Change, Trail, changed, changes, filled, line_of
from solitaire.games.spider.solver.weights import DEALS, Scale
from solitaire.search.meter import Meter

PATIENCE = 8
"""A sweep ends once it has gone this many moves deeper without finding a better board."""
PER_SWEEP = 90
"""A sweep takes one board from each depth for each so many boards of effort."""
KEPT = 7
"""One in this many of a phase's boards is dealt on."""
LAST_PHASE = 3
"""The last phase has to finish the game, and gets this many shares."""

Waiting = tuple[int, int, Trail, Board, Change | None]
"""A board's cost and key, and the trail, board and change that make it."""
Reached = tuple[int, Board, Trail]
"""A board's cost, the board and its trail. The cost includes the moves that led to it."""


class Attempt(NamedTuple):
    line: Line | None
    is_exhausted: bool
    """Whether no board was left to look at, so that a larger attempt would fare no better."""


def attempt(position: Position, scale: Scale, effort: int, meter: Meter) -> Search[Attempt]:
    """Tries once for a win, looking at about `effort` boards in each phase."""
    stock = [run_of(card) for card in reversed(position.piles[STOCK])]
    rows = [stock[n : n + len(COLUMNS)] for n in range(0, len(stock), len(COLUMNS))]
    columns = Columns(scale.at(len(rows)))
    board = columns.board_of(position)
    starts: list[Reached] = [(cost_of(board), board, None)]
    is_exhausted = not rows
    while True:
        share = effort * LAST_PHASE if not rows else effort // 2 if len(rows) == DEALS else effort
        phase = Phase(columns, starts, is_last=not rows)
        yield from phase.explore(min(share, meter.left), effort, meter)
        if phase.win:
            return Attempt(line_of(phase.win), False)
        if not rows or meter.left <= 0:
            return Attempt(None, is_exhausted and not any(phase.waiting))
        ends = nsmallest(effort // KEPT + 1, phase.reached, key=itemgetter(0))
        row, before, starts = rows.pop(0), columns, []
        columns = Columns(scale.at(len(rows)))
        for cost, board, trail in ends:
            ready, way = filled(board, trail, before)
            dealt = columns.dealt(ready, row)
            starts.append((cost - cost_of(board) + cost_of(dealt), dealt, (way, ready, None)))
            if meter.step(0):
                yield


class Phase:
    """The search between two deals.

    Boards wait in a heap for each depth, and a sweep takes the best few from each in turn.

    The first sweep is a narrow beam, and each later one widens it without repeating any work.
    """

    def __init__(self, columns: Columns, starts: list[Reached], *, is_last: bool) -> None:
        self._columns, self._is_last = columns, is_last
        first: dict[int, Waiting] = {}
        for cost, board, trail in starts:
            key = sum([column.key for column in board])
            first.setdefault(key, (cost, key, trail, board, None))
        self._cheapest = {key: cost for cost, key, _, _, _ in first.values()}
        self.waiting = [list(first.values())]
        heapify(self.waiting[0])
        self.reached: list[Reached] = []
        self.win: Trail = None

    def explore(self, budget: int, effort: int, meter: Meter) -> Search[None]:
        waiting, reached, width = self.waiting, self.reached, max(1, effort // PER_SWEEP)
        while any(waiting):
            best, stale, depth = None, 0, 0
            while stale < PATIENCE and depth < len(waiting):
                if heap := waiting[depth]:
                    cost, _, _, _, _ = heap[0]
                    is_better = best is None or cost < best
                    best, stale = (cost, 0) if is_better else (best, stale + 1)
                    if depth + 1 == len(waiting):
                        waiting.append([])
                for _ in range(min(width, len(heap))):
                    self._expand(heappop(heap), waiting[depth + 1])
                    if meter.step():
                        yield
                    if self.win or len(reached) >= budget:
                        return
                depth += 1

    def _expand(self, entry: Waiting, onward: list[Waiting]) -> None:
        cost, key, trail, board, change = entry
        if change:
            board, trail = changed(board, change), (trail, board, change)
        self.reached.append((cost, board, trail))
        if not key and self._is_last:
            self.win = trail
        cheapest = self._cheapest
        cost += self._columns.weights.move
        for change in changes(board, self._columns):
            source, target, _, rest, grown = change
            old, top = board[source], board[target]
            after = key - old.key - top.key + rest.key + grown.key
            price = cost - old.cost - top.cost + rest.cost + grown.cost
            if after not in cheapest or price < cheapest[after]:
                cheapest[after] = price
                heappush(onward, (price, after, trail, board, change))
