"""The beam search, which finds wins and proves nothing."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from solitaire.search import Search
from solitaire.solvers.crescent.board import SHIFT, Board, Play
from solitaire.solvers.crescent.suits import NEIGHBOURS


@lru_cache(20_000)
def _cost(pile: bytes) -> int:
    breaks = sum([upper not in NEIGHBOURS[lower] for lower, upper in pairwise(pile)])
    return 4 * len(pile) + 3 * breaks if pile else 2


def sweep(start: Board, width: int, budget: int) -> Search[tuple[list[Play] | None, int]]:
    """A win, if this width finds one, and the number of boards expanded."""
    spent = 0
    heap: list[tuple[int, int, Board, tuple[Play, ...]]] = [(0, 0, start, ())]
    for _ in range(start.shifts + 1):
        seen = set()
        shifted: list[tuple[int, int, Board, tuple[Play, ...]]] = []
        best, stale = 10**6, 0
        while heap and stale < 8:
            level = [heappop(heap) for _ in range(min(width, len(heap)))]
            best, stale = min(best, level[0][0] or best), 0 if level[0][0] < best else stale + 1
            heap = []
            for _, _, board, path in level:
                if not any(board.piles):
                    return list(path), spent
                if spent == budget:
                    return None, spent
                spent += 1
                for play in board.card_plays() + [SHIFT] * board.can_shift():
                    after = board.after(play)
                    if (key := (after.shifts, *sorted(after.piles))) not in seen:
                        seen.add(key)
                        entry = sum(map(_cost, after.piles)), len(seen), after, (*path, play)
                        heappush(shifted if play == SHIFT else heap, entry)
                yield
        heap = shifted
    return None, spent
