"""The prunings of the exhaustive search. docs/solvers/crescent.md shows why they are sound."""

from collections.abc import Iterator
from itertools import product
from math import prod

from solitaire.core.cards import ACE, KING
from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board, Onward
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from solitaire.games.crescent.solver.suits import ADVANCES, RANKS, SHOWN
from solitaire.games.crescent.solver.tangles import (
    Runs,
    Tangles,
    TooTangledError,
    on_piles,
    replace_runs,
    top_runs,
)

_SAFE = [
    advances if down <= up and (up == KING or down == ACE) else {}
    for advances, (up, down) in zip(ADVANCES, SHOWN, strict=True)
]
"""The cards that go home at once, by stage.

Once one foundation is complete, the card that the other wants can only shelter cards that could
follow it home instead.
"""

_OTHER_SUITS = [bytes([c for c in range(4 * RANKS) if c // RANKS != suit]) for suit in range(4)]
_EFFORT_PER_SUIT = 500
_MAX_REMEMBERED = 15_000
_MAX_SHIFTS = 5_000


class Endgame:
    def __init__(self) -> None:
        self._suit_boards = 0
        self._tangles = Tangles()
        self._hopeless: dict[bytes, bool] = {}

    @property
    def effort(self) -> int:
        """The work so far, in boards. A suit's board is expanded too, so counts as several."""
        return 4 * self._suit_boards + self._tangles.meter.spent

    def lasting_paths(self, board: Board) -> Search[list[Onward]]:
        """Returns each lasting play that need be tried, with the rearranging that prepares it."""
        for source, pile in enumerate(() if board.shifts else board.piles):
            if pile and pile[-1] % RANKS in _SAFE[board.stages[pile[-1] // RANKS]]:
                return [(bytes((source, HOME)), board.after((source, HOME)))]

        # All paths start from the standard arrangement, so that equal boards have equal children.
        tidy, tidying, suits = list(board.piles), b"", []
        for suit, (numbers, runs) in top_runs(board).items():
            path, standard = yield from self._tangles.standard(runs)
            replace_runs(tidy, numbers, runs, standard)
            tidying += on_piles(path, numbers)
            suits.append((suit, numbers, standard))

        onward = []
        for suit, numbers, runs in suits:
            for path, after, stage in (yield from self._tangles.exits(runs, board.stages[suit])):
                piles, stages = tidy.copy(), bytearray(board.stages)
                replace_runs(piles, numbers, runs, after)
                stages[suit] = stage
                path = tidying + on_piles(path, numbers)
                onward.append((path, Board(tuple(piles), bytes(stages), board.shifts)))
        return onward

    def shifts(self, board: Board) -> Search[Iterator[Onward]]:
        """Returns a shift from each arrangement of the top runs, or none if all are deadlocked."""
        if not board.can_shift():
            return iter(())
        suits, bases, loose = top_runs(board).values(), list(board.piles), b""
        for numbers, runs in suits:
            replace_runs(bases, numbers, runs, tuple([run[:1] for run in runs]))
            loose += b"".join([run[1:] for run in runs])
        if is_deadlocked(board._replace(piles=tuple(bases)).after(SHIFT), loose):
            return iter(())
        choices = []
        for _, runs in suits:
            choices.append((yield from self._tangles.every(runs)).items())
        if prod(map(len, choices)) > _MAX_SHIFTS:
            raise TooTangledError

        def shifted(chosen: tuple[tuple[Runs, bytes], ...]) -> Onward:
            piles, path = list(board.piles), b""
            for (numbers, runs), (arranged, way) in zip(suits, chosen, strict=True):
                replace_runs(piles, numbers, runs, arranged)
                path += on_piles(way, numbers)
            return path + bytes(SHIFT), board._replace(piles=tuple(piles)).after(SHIFT)

        return map(shifted, product(*choices))

    def has_hopeless_suit(self, board: Board) -> Search[bool]:
        """Returns whether some suit could not get home even with the other three taken away."""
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
        """Returns whether a board of one suit is proved lost before the effort reaches `limit`.

        Lasting plays cannot be taken back, so the recursion ends.
        """
        key = board.key()
        if key not in self._hopeless:
            if self.effort >= limit or not any(board.piles):
                return False
            self._suit_boards += 1
            yield
            hopeless = True
            if not is_deadlocked(board):
                for _, after in (yield from self.lasting_paths(board)):
                    if not (yield from self._is_hopeless(after, limit)):
                        hopeless = False
                        break
            self._hopeless[key] = hopeless
        return self._hopeless[key]
