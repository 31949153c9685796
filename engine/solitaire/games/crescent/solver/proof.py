"""The exhaustive search: the only one that may call a position lost."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import chain

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import BETWEEN, Board, Onward, Play, plays_of
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from solitaire.games.crescent.solver.endgame import Endgame
from solitaire.games.crescent.solver.tangles import TooTangledError
from solitaire.search.meter import Meter

_MAX_SEEN_BYTES = 24_000_000
_MAX_WAITING = 30_000
_SMALL_SEARCH = 500
"""A suit alone has more freedom, so a cramped board is quicker to search whole."""


class _Seen:
    """An exact set of keys, packed into a fixed number of strings.

    It takes half the memory of a `set`, and neither growing nor freeing it makes a long pause.
    """

    _BUCKETS = 8192
    _END = b"\xfe"

    def __init__(self) -> None:
        self._buckets = [self._END] * self._BUCKETS
        self.size = 0

    def add(self, key: bytes) -> bool:
        """Adds a key, and returns whether it was new."""
        index, entry = hash(key) % self._BUCKETS, key + self._END
        if self._END + entry in self._buckets[index]:
            return False
        self._buckets[index] += entry
        self.size += len(entry)
        return True


class Proof:
    """A search of every board that matters, nearest to the end first, which can be resumed."""

    def __init__(self, board: Board) -> None:
        self.win: list[Play] | None = None
        self._seen = _Seen()
        self._endgame = Endgame()
        self._waiting: list[bytes] = []
        self._gave_up = False
        self._meter = Meter()
        self._meter.step()
        self._reach(board, b"")

    @property
    def is_lost(self) -> bool:
        return self.win is None and not self._waiting and not self._gave_up

    def advance(self, budget: int) -> Search[int]:
        """Searches about `budget` more boards, and returns how many it did.

        It stops sooner if the position is decided, or if there is no more room.
        """
        before = self._spent()
        while self._waiting and self.win is None and not self._gave_up:
            if self._spent() - before >= budget:
                break
            board, path = _unpack(heappop(self._waiting))
            try:
                onward = yield from self._onward(board)
            except TooTangledError:
                self._gave_up = True
                break
            for plays, after in onward:
                self._reach(after, path + plays)
                if self._meter.step():
                    yield
            self._gave_up = self._seen.size > _MAX_SEEN_BYTES or len(self._waiting) > _MAX_WAITING
            yield
        return self._spent() - before

    def _spent(self) -> int:
        return self._meter.spent + self._endgame.effort

    def _onward(self, board: Board) -> Search[Iterable[Onward]]:
        if board.shifts:
            shifts = yield from self._endgame.shifts(board)
            return chain(shifts, (yield from self._endgame.lasting_paths(board)))
        if self._meter.spent > _SMALL_SEARCH and (
            yield from self._endgame.has_hopeless_suit(board)
        ):
            return []
        return (yield from self._endgame.lasting_paths(board))

    def _reach(self, board: Board, path: bytes) -> None:
        if not any(board.piles):
            self.win = plays_of(path)
        elif self._seen.add(board.key()) and not is_deadlocked(board):
            heappush(self._waiting, _pack(board, path))


def _pack(board: Board, path: bytes) -> bytes:
    """Returns bytes that sort in the order of search, and that the garbage collector ignores."""
    order = bytes([board.shifts, board.cards_left()]) + len(path).to_bytes(3)
    return order + board.stages + BETWEEN.join([*board.piles, path])


def _unpack(packed: bytes) -> tuple[Board, bytes]:
    *piles, path = packed[9:].split(BETWEEN)
    return Board(tuple(piles), packed[5:9], packed[0]), path
