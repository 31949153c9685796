"""Where every card lies."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from solitaire.cards import Card, Pile

Move = str
"""`SOURCE-TARGET`, or a word such as `draw`."""

Line = tuple[Move, ...]

STOCK, WASTE = "s", "w"


def ends(move: Move) -> tuple[str, str]:
    """A card move's source and target. The target of a word such as `draw` is empty."""
    source, _, target = move.partition("-")
    return source, target


class Position(NamedTuple):
    """Never changed in place: a move makes a new one, which shares the untouched piles."""

    piles: Mapping[str, Pile]
    hidden: Mapping[str, int]
    """How many cards lie face down at the bottom of a pile. The stock is always face down."""
    redeals: int = 0
    """Shifts, or whatever else the game rations."""

    def top(self, name: str) -> Card | None:
        pile = self.piles[name]
        return pile[-1] if pile else None

    def face_down(self, name: str) -> int:
        return len(self.piles[name]) if name == STOCK else self.hidden.get(name, 0)

    def face_up(self, name: str) -> Pile:
        return self.piles[name][self.face_down(name) :]

    def replacing(self, piles: Mapping[str, Pile]) -> Position:
        return Position({**self.piles, **piles}, self.hidden, self.redeals)

    def moving(self, source: str, target: str, count: int = 1) -> Position:
        """Carry `count` cards across, and turn up a hidden card that this uncovers."""
        piles = {**self.piles}
        piles[target] += piles[source][-count:]
        piles[source] = rest = piles[source][:-count]
        hidden = self.hidden
        if rest and hidden.get(source) == len(rest):
            hidden = {**hidden, source: len(rest) - 1}
        return Position(piles, hidden, self.redeals)

    def key(self) -> bytes:
        """Equal exactly when two positions of a game are. Bytes hash well in Pyodide too."""
        counts = bytes([self.redeals, *self.hidden.values()])
        return counts + b"\xff".join(map(bytes, self.piles.values()))
