"""The exhaustive search: the only one that may call a position lost."""

from heapq import heappop, heappush

from solitaire.search import Search
from solitaire.solvers.crescent.board import BETWEEN, SHIFT, Board, Onward, Play, plays_of
from solitaire.solvers.crescent.deadlock import is_deadlocked
from solitaire.solvers.crescent.endgame import Endgame
from solitaire.solvers.crescent.tangles import TooTangledError

_MAX_SEEN_BYTES = 24_000_000
_MAX_WAITING = 30_000
_BOARDS_PER_SLICE = 16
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
        """True if the key is new."""
        index, entry = hash(key) % self._BUCKETS, key + self._END
        if self._END + entry in self._buckets[index]:
            return False
        self._buckets[index] += entry
        self.size += len(entry)
        return True


class Proof:
    """Visits every board that matters, nearest to the end first, in instalments."""

    def __init__(self, board: Board) -> None:
        self.win: list[Play] | None = None
        self._seen = _Seen()
        self._endgame = Endgame()
        self._waiting: list[bytes] = []
        self._gave_up = False
        self._reached = 0
        self._reach(board, b"")

    @property
    def is_lost(self) -> bool:
        return self.win is None and not self._waiting and not self._gave_up

    def advance(self, budget: int) -> Search[int]:
        """Reach about `budget` more boards, fewer if decided or out of room, and say how many."""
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
                if not self._reached % _BOARDS_PER_SLICE:
                    yield
            self._gave_up = self._seen.size > _MAX_SEEN_BYTES or len(self._waiting) > _MAX_WAITING
            yield
        return self._spent() - before

    def _spent(self) -> int:
        return self._reached + self._endgame.effort

    def _onward(self, board: Board) -> Search[list[Onward]]:
        if board.shifts:
            # Any move may change what a shift brings up, so none can be left out.
            plays = board.card_plays() + [SHIFT] * board.can_shift()
            return [(bytes(play), board.after(play)) for play in plays]
        if self._reached > _SMALL_SEARCH and (yield from self._endgame.has_hopeless_suit(board)):
            return []
        return (yield from self._endgame.leaps(board))

    def _reach(self, board: Board, path: bytes) -> None:
        self._reached += 1
        piles, stages, shifts = board
        if not any(piles):
            self.win = plays_of(path)
        elif self._seen.add(board.key()) and (shifts or not is_deadlocked(piles, stages)):
            heappush(self._waiting, _pack(board, path))


def _pack(board: Board, path: bytes) -> bytes:
    """As bytes, which sort in the order of search and which the garbage collector ignores."""
    order = bytes([board.shifts, board.cards_left()]) + len(path).to_bytes(3)
    return order + board.stages + BETWEEN.join([*board.piles, path])


def _unpack(packed: bytes) -> tuple[Board, bytes]:
    *piles, path = packed[9:].split(BETWEEN)
    return Board(tuple(piles), packed[5:9], packed[0]), path
