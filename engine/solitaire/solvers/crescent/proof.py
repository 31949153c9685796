"""The exhaustive search: the only one that may call a position lost."""

from collections.abc import Iterator
from heapq import heappop, heappush

from solitaire.cards import ACE, KING
from solitaire.search import Search
from solitaire.solvers.crescent.board import HOME, SHIFT, Board, Play, plays_of
from solitaire.solvers.crescent.deadlock import is_deadlocked
from solitaire.solvers.crescent.suits import RANKS, SHOWN

MAX_SEEN_BYTES = 24_000_000
MAX_WAITING = 40_000

_BOARDS_PER_SLICE = 32
_ANY_SUIT = 4
_BETWEEN = b"\xff"
_ONE_WAY = [down <= up and (up == KING or down == ACE) for up, down in SHOWN]
"""The stages at which one foundation is complete and the other takes all that is left."""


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
        self._waiting: list[bytes] = []
        self._reach(board, _ANY_SUIT, b"")

    @property
    def is_lost(self) -> bool:
        return self.win is None and not self._waiting

    def advance(self, budget: int) -> Search[int]:
        """Reach about `budget` more boards, fewer if decided or out of room, and say how many."""
        spent = 0
        while spent < budget and self._waiting and self.win is None and self._has_room():
            board, suit, path = _unpack(heappop(self._waiting))
            for play, next_suit in _plays_to_try(board, suit):
                self._reach(board.after(play), next_suit, path + bytes(play))
                spent += 1
                if not spent % _BOARDS_PER_SLICE:
                    yield
        return spent

    def _has_room(self) -> bool:
        return self._seen.size < MAX_SEEN_BYTES and len(self._waiting) < MAX_WAITING

    def _reach(self, board: Board, suit: int, path: bytes) -> None:
        piles, stages, shifts = board
        # The piles' order is irrelevant, and the cards on them determine the stages.
        key = bytes([shifts, suit]) + _BETWEEN.join(sorted(filter(None, piles)))
        if not any(piles):
            self.win = plays_of(path)
        elif self._seen.add(key):
            # A move within one suit's cards seldom makes a deadlock, so it is not worth the test.
            if not shifts and suit == _ANY_SUIT and is_deadlocked(piles, stages):
                return
            heappush(self._waiting, _pack(board, suit, path))


def _plays_to_try(board: Board, suit: int) -> Iterator[tuple[Play, int]]:
    """Each move that need be tried, with the suit to which the next move can be confined."""
    plays = board.card_plays()
    if board.shifts:
        # Any move may change what a shift brings up, so none can be left out.
        for play in [*plays, SHIFT] if board.can_shift() else plays:
            yield play, _ANY_SUIT
        return

    piles = board.piles
    for source, target in plays:
        # This card can only shelter others that could follow it home instead.
        if target == HOME and _ONE_WAY[board.stages[piles[source][-1] // RANKS]]:
            yield (source, target), _ANY_SUIT
            return
    for source, target in plays:
        pile = piles[source]
        moved = pile[-1] // RANKS
        if suit in (moved, _ANY_SUIT):
            # Other suits cannot notice such a move, so it can wait until its own suit goes on.
            private = target != HOME and len(pile) > 1 and pile[-2] // RANKS == moved
            yield (source, target), moved if private else _ANY_SUIT


def _pack(board: Board, suit: int, path: bytes) -> bytes:
    """As bytes, which sort in the order of search and which the garbage collector ignores."""
    head = bytes([board.shifts, board.cards_left(), *divmod(len(path), 256), suit])
    return head + board.stages + _BETWEEN.join([*board.piles, path])


def _unpack(packed: bytes) -> tuple[Board, int, bytes]:
    *piles, path = packed[9:].split(_BETWEEN)
    return Board(tuple(piles), packed[5:9], packed[0]), packed[4], path
