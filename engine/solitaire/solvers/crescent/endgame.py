"""What an exhaustive search may skip once no shifts are left."""

from solitaire.cards import ACE, KING
from solitaire.search import Search
from solitaire.solvers.crescent.board import HOME, Board, Onward, run_length
from solitaire.solvers.crescent.deadlock import is_deadlocked
from solitaire.solvers.crescent.suits import ADVANCES, RANKS, SHOWN
from solitaire.solvers.crescent.tangles import Runs, Tangles, TooTangledError

_SAFE = [
    advances if down <= up and (up == KING or down == ACE) else {}
    for advances, (up, down) in zip(ADVANCES, SHOWN, strict=True)
]
"""Once one foundation is complete, the card that the other wants can only shelter cards that
could follow it home instead."""

_OTHER_SUITS = [bytes([c for c in range(4 * RANKS) if c // RANKS != suit]) for suit in range(4)]
_EFFORT_PER_SUIT = 3_000
_MAX_REMEMBERED = 15_000


class Endgame:
    def __init__(self) -> None:
        self._suit_boards = 0
        self._tangles = Tangles()
        self._hopeless: dict[bytes, bool] = {}

    @property
    def effort(self) -> int:
        """The work so far, in boards. A suit's board is expanded too, so counts as several."""
        return 4 * self._suit_boards + self._tangles.effort

    def leaps(self, board: Board) -> Search[list[Onward]]:
        """Each move for good that need be tried, with the rearranging that prepares it."""
        for source, pile in enumerate(board.piles):
            if pile and pile[-1] % RANKS in _SAFE[board.stages[pile[-1] // RANKS]]:
                return [(bytes((source, HOME)), board.after((source, HOME)))]

        # All leaps start from the standard arrangement, so that equal boards have equal children.
        tidy, tidying, suits = list(board.piles), b"", []
        for suit, (numbers, runs) in _top_runs(board).items():
            path, standard = yield from self._tangles.standard(runs)
            _replace_runs(tidy, numbers, runs, standard)
            tidying += _on_piles(path, numbers)
            suits.append((suit, numbers, standard))

        leaps = []
        for suit, numbers, runs in suits:
            for path, after, stage in (yield from self._tangles.exits(runs, board.stages[suit])):
                piles, stages = tidy.copy(), bytearray(board.stages)
                _replace_runs(piles, numbers, runs, after)
                stages[suit] = stage
                path = tidying + _on_piles(path, numbers)
                leaps.append((path, Board(tuple(piles), bytes(stages), 0)))
        return leaps

    def has_hopeless_suit(self, board: Board) -> Search[bool]:
        """Whether some suit could not get home even if the other three were taken away."""
        if len(self._hopeless) > _MAX_REMEMBERED:
            self._hopeless.clear()
            yield
        for others in _OTHER_SUITS:
            piles = tuple([pile.translate(None, others) for pile in board.piles])
            alone = Board(piles, board.stages, 0)
            try:
                if (yield from self._is_hopeless(alone, self.effort + _EFFORT_PER_SUIT)):
                    return True
            except TooTangledError:
                self._hopeless[alone.key()] = False
        return False

    def _is_hopeless(self, board: Board, limit: int) -> Search[bool]:
        """False when in doubt. Leaps cannot be taken back, so the recursion ends."""
        key = board.key()
        if key not in self._hopeless:
            if self.effort >= limit or not any(board.piles):
                return False
            self._suit_boards += 1
            yield
            hopeless = True
            if not is_deadlocked(board.piles, board.stages):
                for _, after in (yield from self.leaps(board)):
                    if not (yield from self._is_hopeless(after, limit)):
                        hopeless = False
                        break
            self._hopeless[key] = hopeless
        return self._hopeless[key]


def _top_runs(board: Board) -> dict[int, tuple[bytes, Runs]]:
    """By suit: the numbers of the piles that show it, and their top runs."""
    found: dict[int, tuple[bytes, Runs]] = {}
    for number, pile in enumerate(board.piles):
        if pile:
            numbers, runs = found.get(pile[-1] // RANKS, (b"", ()))
            found[pile[-1] // RANKS] = numbers + bytes([number]), (*runs, pile[-run_length(pile) :])
    return found


def _replace_runs(piles: list[bytes], numbers: bytes, old: Runs, new: Runs) -> None:
    for number, old_run, new_run in zip(numbers, old, new, strict=True):
        piles[number] = piles[number][: -len(old_run)] + new_run


def _on_piles(path: bytes, numbers: bytes) -> bytes:
    """A path among runs as one among their piles. HOME stays as it is."""
    return path.translate(numbers.ljust(256, bytes([HOME])))
