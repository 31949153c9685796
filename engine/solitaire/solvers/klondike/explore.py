"""The search: best first within each level of progress, and each level in turn."""

from heapq import heappop, heappush

from solitaire.search import Search
from solitaire.solvers.klondike.board import LEVEL, Board, is_won
from solitaire.solvers.klondike.cardsets import EVERYTHING, WIDTH
from solitaire.solvers.klondike.moves import Moves, Node

_SHARDS = 61
_INDEX_BITS = 24
_INDEX = (1 << _INDEX_BITS) - 1
_SLICE = 16


class Exploration:
    def __init__(self, moves: Moves) -> None:
        self.moves = moves
        self.path: list[Node] | None = None
        self.exhausted = False
        self.states = 0
        self._seen: list[dict[Board, int]] = [{} for _ in range(_SHARDS)]
        self._trail: list[int] = []
        start = moves.settled(moves.layout.start)
        self._level = start >> LEVEL & 63
        self._open: list[list[int]] = [[] for _ in range(self._level + 1)]
        self._open[-1].append((start << WIDTH | moves.first_menu) << _INDEX_BITS)

    def run(self, budget: int) -> Search[None]:
        seen, trail, levels = self._seen, self._trail, self._open
        successors, settled = self.moves.successors, self.moves.settled
        level = self._level
        while self.states < budget:
            while not levels[level]:
                level -= 1
                if level < 0:
                    if not any(levels):
                        self.exhausted = True
                        return
                    level = len(levels) - 1
            entry = heappop(levels[level])
            self._level = level = level - 1 if level else len(levels) - 1
            index = len(trail)
            trail.append(entry)
            board = entry >> WIDTH + _INDEX_BITS
            if is_won(board):
                self.path = self._path_to(index)
                return
            for after, menu in successors(board, entry >> _INDEX_BITS & EVERYTHING):
                after = settled(after)
                shard = seen[after % _SHARDS]
                tried = shard.get(after)
                if tried is None:
                    shard[after] = menu
                elif menu := menu & ~tried:
                    shard[after] = tried | menu
                else:
                    continue
                self.states += 1
                heappush(
                    levels[after >> LEVEL & 63], (after << WIDTH | menu) << _INDEX_BITS | index
                )
            if not index % _SLICE:
                yield

    def _path_to(self, index: int) -> list[Node]:
        path = []
        while True:
            entry = self._trail[index]
            path.append((entry >> WIDTH + _INDEX_BITS, entry >> _INDEX_BITS & EVERYTHING))
            if not index:
                return path[::-1]
            index = entry & _INDEX
