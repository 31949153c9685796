"""A position cut down to what a search needs, and its moves."""

from __future__ import annotations

from typing import NamedTuple

from solitaire.core.cards import Suit
from solitaire.core.position import Position
from solitaire.games.crescent.rules import PILES, foundation_ranks
from solitaire.games.crescent.solver.suits import ADVANCES, NEIGHBOURS, RANKS, stage_of

Play = tuple[int, int]
"""A move as its source and target: two pile numbers, or a pile number and HOME."""

HOME = len(PILES)
SHIFT: Play = (HOME, HOME)

BETWEEN = b"\xff"
"""The byte that separates piles. It is no card, and no pile's number."""


def plays_of(path: bytes) -> list[Play]:
    """Returns the plays of a path, which a search keeps as bytes, two to a play."""
    return list(zip(path[::2], path[1::2], strict=True))


def run_length(pile: bytes) -> int:
    """Returns how many of a pile's top cards form a chain of neighbours, which can move in turn."""
    length = 1
    while length < len(pile) and pile[-length] in NEIGHBOURS[pile[-length - 1]]:
        length += 1
    return length


class Board(NamedTuple):
    piles: tuple[bytes, ...]
    stages: bytes
    """The stage of each suit's foundations."""
    shifts: int

    @staticmethod
    def of(position: Position) -> Board:
        return Board(
            tuple([bytes(position.piles[name]) for name in PILES]),
            bytes([stage_of(*foundation_ranks(position, suit)) for suit in Suit]),
            position.redeals,
        )

    def key(self) -> bytes:
        """Returns the board's identity. The piles' order is irrelevant, and they fix the stages."""
        return bytes([self.shifts]) + BETWEEN.join(sorted(filter(None, self.piles)))

    def cards_left(self) -> int:
        return sum(map(len, self.piles))

    def can_shift(self) -> bool:
        return self.shifts > 0 and max(map(len, self.piles)) > 1

    def card_plays(self) -> list[Play]:
        """Returns every legal play but the shift."""
        plays = []
        showing: dict[int, list[int]] = {}
        for number, pile in enumerate(self.piles):
            if pile:
                card = pile[-1]
                if card % RANKS in ADVANCES[self.stages[card // RANKS]]:
                    plays.append((number, HOME))
                for neighbour in NEIGHBOURS[card]:
                    for other in showing.get(neighbour, ()):
                        plays += (number, other), (other, number)
                showing.setdefault(card, []).append(number)
        return plays

    def after(self, play: Play) -> Board:
        if play == SHIFT:
            shifted = tuple([pile[1:] + pile[:1] for pile in self.piles])
            return Board(shifted, self.stages, self.shifts - 1)
        source, target = play
        piles, stages = list(self.piles), self.stages
        pile = piles[source]
        piles[source] = pile[:-1]
        if target == HOME:
            suit, club = divmod(pile[-1], RANKS)
            stages = stages[:suit] + bytes([ADVANCES[stages[suit]][club]]) + stages[suit + 1 :]
        else:
            piles[target] += pile[-1:]
        return Board(tuple(piles), stages, self.shifts)


Onward = tuple[bytes, Board]
"""A path, and the board that it leads to."""
