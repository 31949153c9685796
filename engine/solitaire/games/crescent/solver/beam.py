"""The beam search, which finds wins and proves nothing."""

from operator import attrgetter
from typing import NamedTuple

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import Board, Play, plays_of
from solitaire.games.crescent.solver.cost import MOVE_COST, SPLIT_COST
from solitaire.games.crescent.solver.sweeper import MAX_SPLITS, Node, Option, Sweeper, ways_from
from solitaire.games.crescent.solver.transfers import Transfers
from solitaire.search.meter import Meter

_REVISIT_COST = 250
_VISIT_SLOTS = 1_000_003


class Furthest(NamedTuple):
    """The fewest cards that a sweep left, and its path to there."""

    cards_left: int
    path: bytes


class Beam(Sweeper):
    """A series of sweeps from one board, each of which steers clear of those before it."""

    def __init__(self, start: Board, move_cost: int = MOVE_COST) -> None:
        super().__init__([Transfers(n, move_cost) for n in range(start.shifts + 1)], move_cost)
        self.win: list[Play] | None = None
        """The win that the last sweep found, if any."""
        self.furthest = Furthest(start.cards_left(), b"")
        """The nearest that the last sweep came to a win."""
        self._start = start
        self._visits = bytearray(_VISIT_SLOTS)

    def sweep(self, width: int, meter: Meter) -> Search[None]:
        """Looks for a win, and leaves what it finds in `win` and `furthest`."""
        self.win, self.furthest = None, Furthest(self._start.cards_left(), b"")
        level = [self._node(self._start, b"")]
        for shifts in range(self._start.shifts, -1, -1):
            best = yield from self._phase(level, self._transfers[shifts], width, meter)
            ends = [Furthest(sum(map(len, piles)), path) for _, _, piles, *_, path in best[:width]]
            self.furthest = min([self.furthest, *ends], key=attrgetter("cards_left"))
            if not self.furthest.cards_left:
                self.win = plays_of(self.furthest.path)
            if self.win is not None or not shifts or not best:
                break
            level = yield from self._shifted(best, shifts, width, meter)

    def close(self) -> None:
        """Frees the memos now. They refer to themselves, so they would wait for the collector."""
        for transfers in self._transfers:
            transfers.forget()

    def _add_options(self, node: Node, transfers: Transfers, options: list[Option]) -> None:
        cost, fingerprint, _, _, _, splits, _ = node
        visits, slot = self._visits, fingerprint % _VISIT_SLOTS
        visits[slot] = (visits[slot] + 1) % 256
        for source, target, choices in ways_from(node, transfers):
            for transfer in choices:
                change, print_change, is_split, _, _, _ = transfer
                rank = cost + change + _REVISIT_COST * visits[(slot + print_change) % _VISIT_SLOTS]
                if not is_split:
                    options.append((rank, node, source, target, transfer))
                elif splits < MAX_SPLITS:
                    options.append((rank + SPLIT_COST, node, source, target, transfer))
