"""The beam search, which finds wins and proves nothing."""

from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board, Play, plays_of
from solitaire.games.crescent.solver.cost import MOVE_COST, SPLIT_COST, STAGE_COSTS
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from solitaire.games.crescent.solver.steps import Step, Steps
from solitaire.games.crescent.solver.suits import NEIGHBOURS, RANKS, WANTED
from solitaire.search.meter import Meter

# These are plain tuples because they are quick to make, and the garbage collector drops them.
_Node = tuple[int, int, tuple[bytes, ...], bytes, bytes, int, bytes]
"""Cost, fingerprint, piles, top cards, stages, runs split in a row, and the path to here."""

_Option = tuple[int, _Node, int, int, Step]
"""A step's rank, and what it takes to make it, if it is chosen: node, source, target, step."""

_MAX_SPLITS = 2
"""Every other step uses up a card or a run, so this limit makes each phase end by itself."""
_SHIFTED_PER_WIDTH = 3
_REVISIT_COST = 250
_VISIT_SLOTS = 1_000_003
_MAX_REMEMBERED = 6_000

_NO_CARD = b"\xff"
_NEXT_UP = [above for _, above in NEIGHBOURS]
_WANTS = [bytes([wanted >> club & 1 for club in range(RANKS)]) for wanted in WANTED]
_FIRST = itemgetter(0)


class Beam:
    """Sweeps from one board to the end of the game, each steering clear of those before it."""

    def __init__(self, start: Board, move_cost: int = MOVE_COST) -> None:
        self.win: list[Play] | None = None
        """The last sweep's."""
        self.furthest = start.cards_left(), b""
        """The fewest cards that the last sweep left, and its path to there."""
        self._start, self._move_cost = start, move_cost
        self._steps = [Steps(shifts, move_cost) for shifts in range(start.shifts + 1)]
        self._visits = bytearray(_VISIT_SLOTS)

    def sweep(self, width: int, meter: Meter) -> Search[None]:
        """Looks for a win, and leaves what it finds in `win` and `furthest`."""
        self.win, self.furthest = None, (self._start.cards_left(), b"")
        level = [self._node(self._start, b"")]
        for shifts in range(self._start.shifts, -1, -1):
            best = yield from self._phase(level, self._steps[shifts], width, meter)
            ends = [(sum(map(len, node[2])), node[-1]) for node in best[:width]]
            self.furthest = min([self.furthest, *ends], key=_FIRST)
            if not shifts or not best:
                break
            level = yield from self._shifted(best, shifts, width, meter)

    def close(self) -> None:
        """Free the tables now. They refer to themselves, so would wait for the collector."""
        for steps in self._steps:
            steps.forget()

    def _phase(
        self, level: list[_Node], steps: Steps, width: int, meter: Meter
    ) -> Search[list[_Node]]:
        """Play on until a shift is needed. Returns the best boards met, or none if all is over."""
        seen = {node[1] for node in level}
        best: list[_Node] = []
        while level:
            options: list[_Option] = []
            for node in level:
                if not any(node[2]):
                    self.win = plays_of(node[-1])
                if self.win is not None or meter.left <= 0:
                    return []
                self._add_options(node, steps, options)
                if meter.step():
                    yield
            best += level
            best.sort(key=_FIRST)
            del best[_SHIFTED_PER_WIDTH * width :]
            options.sort(key=_FIRST)
            level = list(islice(_unseen(options, seen), width))
            if len(steps) > _MAX_REMEMBERED:
                yield
                steps.forget()
                yield
        return best

    def _add_options(self, node: _Node, steps: Steps, options: list[_Option]) -> None:
        """The inner loop."""
        cost, fingerprint, piles, tops, stages, splits, _ = node
        visits, slot = self._visits, fingerprint % _VISIT_SLOTS
        visits[slot] = (visits[slot] + 1) % 256

        clubs, diamonds, hearts, spades = stages
        wants = _WANTS[clubs] + _WANTS[diamonds] + _WANTS[hearts] + _WANTS[spades]
        builds, ways = steps.builds, []
        for number, pile in enumerate(piles):
            if pile:
                card = pile[-1]
                if wants[card]:
                    ways.append((number, HOME, steps.homes[pile, stages[card // RANKS]]))
                other = tops.find(_NEXT_UP[card])
                while other >= 0:
                    ways.append((number, other, builds[pile, piles[other]]))
                    ways.append((other, number, builds[piles[other], pile]))
                    other = tops.find(_NEXT_UP[card], other + 1)

        for source, target, choices in ways:
            for step in choices:
                rank = cost + step[0] + _REVISIT_COST * visits[(slot + step[1]) % _VISIT_SLOTS]
                if not step[3]:
                    options.append((rank, node, source, target, step))
                elif splits < _MAX_SPLITS:
                    options.append((rank + SPLIT_COST, node, source, target, step))

    def _shifted(
        self, nodes: list[_Node], shifts: int, width: int, meter: Meter
    ) -> Search[list[_Node]]:
        """The best boards that a shift makes of these."""
        level = []
        for _, _, piles, _, stages, _, path in nodes:
            board = Board(piles, stages, shifts)
            if board.can_shift():
                board = board.after(SHIFT)
                if board.shifts or not is_deadlocked(board):
                    level.append(self._node(board, path + bytes(SHIFT)))
            if meter.step(0):  # These boards were counted before the shift.
                yield
        return sorted(level, key=_FIRST)[:width]

    def _node(self, board: Board, path: bytes) -> _Node:
        piles, stages, shifts = board
        costs, fingerprints = zip(*[self._steps[shifts].piles[pile] for pile in piles], strict=True)
        cost = sum(costs) + sum([STAGE_COSTS[stage] for stage in stages])
        cost += self._move_cost * (len(path) // 2 - path[1::2].count(HOME))
        tops = b"".join([pile[-1:] or _NO_CARD for pile in piles])
        return cost, sum(fingerprints), piles, tops, stages, 0, path


def _unseen(options: list[_Option], seen: set[int]) -> Iterator[_Node]:
    """Make the steps that lead to new boards, as they are asked for."""
    for _, node, source, target, step in options:
        fingerprint = node[1] + step[1]
        if fingerprint in seen:
            continue
        seen.add(fingerprint)
        cost, _, old_piles, old_tops, stages, splits, path = node
        change, _, count, is_split, rest, built = step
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
