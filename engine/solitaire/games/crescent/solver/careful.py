"""A careful player's game: one narrow sweep, in which luck settles the close choices."""

from itertools import islice
from typing import NamedTuple

from solitaire.core.memo import remember
from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import Board, Play, plays_of
from solitaire.games.crescent.solver.cost import MOVE_COST, SPLIT_COST
from solitaire.games.crescent.solver.sweeper import (
    MAX_SPLITS,
    Node,
    Option,
    Sweeper,
    builds_in,
    ways_from,
)
from solitaire.games.crescent.solver.transfers import Transfers
from solitaire.search.grading import Luck
from solitaire.search.meter import Meter

WIDTH = 2
"""How many lines a good player keeps in mind. The learned chance is for this width."""
WHIMS = 251
"""How many numbers a game's luck is. A pile's cards pick one, which is added to each transfer from
that pile. So with the same luck, games from like boards make like choices."""
_MAX_REMEMBERED = 500

_TRANSFERS = [Transfers(shifts, MOVE_COST) for shifts in range(3)] + 3 * [Transfers(3, MOVE_COST)]
"""These outlast a game, since the next one mostly meets the same piles. Costs are the same for
three shifts or more."""


class Stop(NamedTuple):
    """The best board of one phase."""

    cost: int
    cards_left: int


WON = Stop(0, 0)
Stops = tuple[Stop, ...]
"""A game in outline: a stop for each phase, until it is won or cannot go on."""


def draw_whims(luck: Luck) -> bytes:
    return b"".join([word.to_bytes(8) for word in islice(luck, WHIMS // 8 + 1)])[:WHIMS]


def play_carefully(board: Board, luck: Luck, width: int = WIDTH) -> Search[list[Play]]:
    """Returns a win, or else the plays to the fewest cards that the player saw a way to leave."""
    return CarefulGame(draw_whims(luck), width).play(board)


def wins_carefully(board: Board, luck: Luck) -> Search[bool]:
    return WON in (yield from CarefulGame(draw_whims(luck)).outline(board))


class CarefulGame(Sweeper):
    """One game's luck, with which any number of boards can be played."""

    def __init__(self, whims: bytes, width: int = WIDTH) -> None:
        super().__init__(_TRANSFERS, MOVE_COST)
        self._whims, self._width = whims, width
        self._stops: dict[object, Stops] = {}

    def play(self, board: Board) -> Search[list[Play]]:
        level, meter = [self._node(board, b"")], Meter()
        ends = level.copy()
        for shifts in range(board.shifts, -1, -1):
            best = yield from self._phase(level, self._transfers[shifts], self._width, meter)
            ends += best[: self._width]
            if not (shifts and best and _cards_left(best[0])):
                break
            level = yield from self._shifted(best, shifts, self._width, meter)
        return plays_of(min(ends, key=_cards_left)[-1])

    def cost_before_shift(self, board: Board) -> Search[int]:
        """Returns the cost of the best board that it comes to without a shift."""
        level, transfers = [self._node(board, b"")], self._transfers[board.shifts]
        (cost, *_, path), *_ = yield from self._phase(level, transfers, self._width, Meter())
        return cost - MOVE_COST * builds_in(path)

    def outline(self, board: Board) -> Search[Stops]:
        return self._outline([self._node(board, b"")], board.shifts, Meter())

    def _outline(self, level: list[Node], shifts: int, meter: Meter) -> Search[Stops]:
        # Games from the boards of one phase often come to the same shift, so the rest is known.
        least, *_ = level[0]
        key = shifts, *[(cost - least, piles) for cost, _, piles, *_ in level]
        if known := self._stops.get(key):
            return known
        best = yield from self._phase(level, self._transfers[shifts], self._width, meter)
        cost, *_, path = best[0]
        stops: Stops = (WON,)
        if cards_left := _cards_left(best[0]):
            stops = (Stop(cost - MOVE_COST * builds_in(path), cards_left),)
            if shifts and (level := (yield from self._shifted(best, shifts, self._width, meter))):
                stops += yield from self._outline(level, shifts - 1, meter)
        return remember(self._stops, key, stops, _MAX_REMEMBERED)

    def _add_options(self, node: Node, transfers: Transfers, options: list[Option]) -> None:
        cost, _, piles, _, _, splits, _ = node
        for source, target, choices in ways_from(node, transfers):
            rank = cost + self._whims[int.from_bytes(piles[source]) % WHIMS]
            for transfer in choices:
                change, _, is_split, _, _, _ = transfer
                if not is_split:
                    options.append((rank + change, node, source, target, transfer))
                elif splits < MAX_SPLITS:
                    options.append((rank + change + SPLIT_COST, node, source, target, transfer))


def _cards_left(node: Node) -> int:
    _, _, piles, *_ = node
    return sum(map(len, piles))
