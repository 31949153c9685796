"""The steps of a sweep, which the solver's beam and the careful player share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board
from solitaire.games.crescent.solver.cost import STAGE_COSTS
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from solitaire.games.crescent.solver.suits import NEIGHBOURS, RANKS, WANTED
from solitaire.games.crescent.solver.transfers import Transfer, Transfers
from solitaire.search.meter import Meter

# These are plain tuples because they are quick to make, and the garbage collector drops them.
Node = tuple[int, int, tuple[bytes, ...], bytes, bytes, int, bytes]
"""A board's cost, fingerprint, piles, top cards, stages, runs split in a row, and path.

The fingerprint is a hash that ignores the order of the piles.
"""

Option = tuple[int, Node, int, int, Transfer]
"""A transfer that may be chosen: its rank, then its node, source, target and the transfer."""

MAX_SPLITS = 2
"""Every other transfer uses up a card or a run, so this limit makes each phase end by itself."""
SHIFTED_PER_WIDTH = 3
_MAX_REMEMBERED = 6_000

_NO_CARD = b"\xff"
_NEXT_UP = [above for _, above in NEIGHBOURS]
_WANTS = [bytes([wanted >> club & 1 for club in range(RANKS)]) for wanted in WANTED]
_COST = _RANK = itemgetter(0)


class Sweeper(ABC):
    """Goes through phases and shifts. A subclass says how the options are ranked."""

    def __init__(self, transfers: Sequence[Transfers], move_cost: int) -> None:
        self._transfers = transfers
        """The transfers for each number of shifts left."""
        self._move_cost = move_cost

    @abstractmethod
    def _add_options(self, node: Node, transfers: Transfers, options: list[Option]) -> None:
        """Adds each transfer from a node to `options`. This is the inner loop."""

    def _phase(
        self, level: list[Node], transfers: Transfers, width: int, meter: Meter
    ) -> Search[list[Node]]:
        """Searches up to the next shift, and returns the best boards seen.

        A won board is returned alone. There are none if the budget is spent.
        """
        seen = {fingerprint for _, fingerprint, _, _, _, _, _ in level}
        best: list[Node] = []
        while level:
            options: list[Option] = []
            for node in level:
                _, _, piles, _, _, _, _ = node
                if not any(piles):
                    return [node]
                if meter.left <= 0:
                    return []
                self._add_options(node, transfers, options)
                if meter.step():
                    yield
            best += level
            best.sort(key=_COST)
            del best[SHIFTED_PER_WIDTH * width :]
            options.sort(key=_RANK)
            level = list(islice(_unseen(options, seen), width))
            if len(transfers) > _MAX_REMEMBERED:
                yield
                transfers.forget()
                yield
        return best

    def _shifted(
        self, nodes: list[Node], shifts: int, width: int, meter: Meter
    ) -> Search[list[Node]]:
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

    def _node(self, board: Board, path: bytes) -> Node:
        piles, stages, shifts = board
        appraised = self._transfers[shifts].piles
        costs, fingerprints = zip(*[appraised[pile] for pile in piles], strict=True)
        cost = sum(costs) + sum([STAGE_COSTS[stage] for stage in stages])
        cost += self._move_cost * builds_in(path)
        tops = b"".join([pile[-1:] or _NO_CARD for pile in piles])
        return cost, sum(fingerprints), piles, tops, stages, 0, path


def ways_from(node: Node, transfers: Transfers) -> list[tuple[int, int, tuple[Transfer, ...]]]:
    """Returns each source and target between which cards can move, with their transfers."""
    _, _, piles, tops, stages, _, _ = node
    clubs, diamonds, hearts, spades = stages
    wants = _WANTS[clubs] + _WANTS[diamonds] + _WANTS[hearts] + _WANTS[spades]
    builds, ways = transfers.builds, []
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
    return ways


def builds_in(path: bytes) -> int:
    """Returns how many of a path's plays go from pile to pile."""
    return len(path) // 2 - path[1::2].count(HOME)


def _unseen(options: list[Option], seen: set[int]) -> Iterator[Node]:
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
