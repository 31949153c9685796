"""The beam search, which finds wins and proves nothing."""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter, itemgetter
from typing import NamedTuple

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board, Play, plays_of
from solitaire.games.crescent.solver.cost import MOVE_COST, SPLIT_COST, STAGE_COSTS
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from solitaire.games.crescent.solver.suits import NEIGHBOURS, RANKS, WANTED
from solitaire.games.crescent.solver.transfers import Transfer, Transfers
from solitaire.search.meter import Meter

# These are plain tuples because they are quick to make, and the garbage collector drops them.
_Node = tuple[int, int, tuple[bytes, ...], bytes, bytes, int, bytes]
"""A board's cost, fingerprint, piles, top cards, stages, runs split in a row, and path.

The fingerprint is a hash that ignores the order of the piles.
"""

Option = tuple[int, _Node, int, int, Transfer]
"""A transfer that may be chosen: its rank, then its node, source, target and the transfer."""

MAX_SPLITS = 2
"""Every other transfer uses up a card or a run, so this limit makes each phase end by itself."""
SHIFTED_PER_WIDTH = 3
_VISIT_SLOTS = 1_000_003
_MAX_REMEMBERED = 6_000

_NO_CARD = b"\xff"
_NEXT_UP = [above for _, above in NEIGHBOURS]
_WANTS = [bytes([wanted >> club & 1 for club in range(RANKS)]) for wanted in WANTED]
_COST = _RANK = itemgetter(0)


class Furthest(NamedTuple):
    """The fewest cards that a sweep left, and its path to there."""

    cards_left: int
    path: bytes


class Beam:
    """A series of sweeps from one board, each of which steers clear of those before it."""

    revisit_cost = 250
    """What a board costs for each earlier visit."""

    def __init__(self, start: Board, move_cost: int = MOVE_COST) -> None:
        self.win: list[Play] | None = None
        """The win that the last sweep found, if any."""
        self.furthest = Furthest(start.cards_left(), b"")
        """The nearest that the last sweep came to a win."""
        self._start, self._move_cost = start, move_cost
        self._transfers = [Transfers(shifts, move_cost) for shifts in range(start.shifts + 1)]
        self._visits = bytearray(_VISIT_SLOTS)

    def sweep(self, width: int, meter: Meter) -> Search[None]:
        """Looks for a win, and leaves what it finds in `win` and `furthest`."""
        self.win, self.furthest = None, Furthest(self._start.cards_left(), b"")
        level = [self._node(self._start, b"")]
        for shifts in range(self._start.shifts, -1, -1):
            best = yield from self._phase(level, self._transfers[shifts], width, meter)
            ends = [Furthest(sum(map(len, piles)), path) for _, _, piles, *_, path in best[:width]]
            self.furthest = min([self.furthest, *ends], key=attrgetter("cards_left"))
            if not shifts or not best:
                break
            level = yield from self._shifted(best, shifts, width, meter)

    def close(self) -> None:
        """Frees the memos now. They refer to themselves, so they would wait for the collector."""
        for transfers in self._transfers:
            transfers.forget()

    def _phase(
        self, level: list[_Node], transfers: Transfers, width: int, meter: Meter
    ) -> Search[list[_Node]]:
        """Searches up to the next shift, and returns the best boards seen.

        It returns none if it has won, or if the budget is spent.
        """
        seen = {fingerprint for _, fingerprint, _, _, _, _, _ in level}
        best: list[_Node] = []
        while level:
            options: list[Option] = []
            for node in level:
                _, _, piles, _, _, _, path = node
                if not any(piles):
                    self.win = plays_of(path)
                if self.win is not None or meter.left <= 0:
                    return []
                self._add_options(node, transfers, options)
                if meter.step():
                    yield
            best += level
            best.sort(key=_COST)
            del best[SHIFTED_PER_WIDTH * width :]
            self._sort(options)
            level = list(islice(_unseen(options, seen), width))
            if len(transfers) > _MAX_REMEMBERED:
                yield
                transfers.forget()
                yield
        return best

    def _sort(self, options: list[Option]) -> None:
        options.sort(key=_RANK)

    def _add_options(self, node: _Node, transfers: Transfers, options: list[Option]) -> None:
        """Adds each transfer from a node to `options`. This is the inner loop."""
        cost, fingerprint, piles, tops, stages, splits, _ = node
        visits, slot = self._visits, fingerprint % _VISIT_SLOTS
        visits[slot] = (visits[slot] + 1) % 256

        # Each way is a source and a target, with the transfers between them.
        clubs, diamonds, hearts, spades = stages
        wants = _WANTS[clubs] + _WANTS[diamonds] + _WANTS[hearts] + _WANTS[spades]
        builds, revisit_cost, ways = transfers.builds, self.revisit_cost, []
        for number, pile in enumerate(piles):
            if pile:
                card = pile[-1]
                if wants[card]:
                    ways.append((number, HOME, transfers.homes[pile, stages[card // RANKS]]))
                other = tops.find(_NEXT_UP[card])
                while other >= 0:
                    ways.append((number, other, builds[pile, piles[other]]))
                    ways.append((other, number, builds[piles[other], pile]))
                    other = tops.find(_NEXT_UP[card], other + 1)

        for source, target, choices in ways:
            for transfer in choices:
                change, print_change, is_split, _, _, _ = transfer
                rank = cost + change + revisit_cost * visits[(slot + print_change) % _VISIT_SLOTS]
                if not is_split:
                    options.append((rank, node, source, target, transfer))
                elif splits < MAX_SPLITS:
                    options.append((rank + SPLIT_COST, node, source, target, transfer))

    def _shifted(
        self, nodes: list[_Node], shifts: int, width: int, meter: Meter
    ) -> Search[list[_Node]]:
        """Shifts these boards, and returns the best results."""
        level = []
        for _, _, piles, _, stages, _, path in nodes:
            board = Board(piles, stages, shifts)
            if board.can_shift():
                board = board.after(SHIFT)
                if board.shifts or not is_deadlocked(board):
                    level.append(self._node(board, path + bytes(SHIFT)))
            if meter.step(0):  # These boards were counted before the shift.
                yield
        return sorted(level, key=_COST)[:width]

    def _node(self, board: Board, path: bytes) -> _Node:
        piles, stages, shifts = board
        appraised = self._transfers[shifts].piles
        costs, fingerprints = zip(*[appraised[pile] for pile in piles], strict=True)
        cost = sum(costs) + sum([STAGE_COSTS[stage] for stage in stages])
        cost += self._move_cost * (len(path) // 2 - path[1::2].count(HOME))
        tops = b"".join([pile[-1:] or _NO_CARD for pile in piles])
        return cost, sum(fingerprints), piles, tops, stages, 0, path


def _unseen(options: list[Option], seen: set[int]) -> Iterator[_Node]:
    """Yields the nodes that the options lead to, in their order, skipping boards already seen."""
    for _, node, source, target, transfer in options:
        cost, fingerprint, old_piles, old_tops, stages, splits, path = node
        change, print_change, is_split, count, rest, built = transfer
        fingerprint += print_change
        if fingerprint in seen:
            continue
        seen.add(fingerprint)
        piles, tops = list(old_piles), bytearray(old_tops)
        piles[source] = rest
        tops[source] = (rest or _NO_CARD)[-1]
        if target == HOME:
            suit = old_tops[source] // RANKS
            stages = stages[:suit] + built + stages[suit + 1 :]
        else:
            piles[target] = built
            tops[target] = built[-1]
        splits = splits + 1 if is_split else 0
        path += bytes((source, target)) * count
        yield cost + change, fingerprint, tuple(piles), bytes(tops), stages, splits, path
