"""Positions: where every card lies."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from solitaire.core.cards import Card, Pile
from solitaire.core.moves import Move


class Role(StrEnum):
    """The purpose of a pile."""

    STOCK = "stock"
    WASTE = "waste"
    CELL = "cell"
    COLUMN = "column"
    FOUNDATION = "foundation"
    SLOT = "slot"
    """The place of one card, which other slots may lie over. It takes no card."""
    DISCARD = "discard"
    """Where cards go that have left the game. Unlike a foundation, it need not be filled."""


def roles_of(**names: Iterable[str]) -> Mapping[str, Role]:
    """Returns each pile's role, in order, as in `roles_of(stock=["s"], column=["t1", "t2"])`."""
    return MappingProxyType({name: Role(role) for role in names for name in names[role]})


class Position(NamedTuple):
    """The place of every card, face-down ones too. It is immutable, and prints a line per pile."""

    piles: Mapping[str, Pile]
    """Each pile's cards by its name, from bottom to top."""
    hidden: Mapping[str, int]
    """The number of cards that lie face down at the bottom of each column."""
    redeals: int
    """The number of rationed moves that are left, such as turns of the waste or shifts."""
    roles: Mapping[str, Role]
    is_stock_secret: bool = False
    """The stock's cards have not been seen, and cannot be without a cost."""
    is_stock_open: bool = False
    """The stock's top card shows."""
    run: int = 0
    """How many cards have been played since the last draw, in a game that scores that."""

    @staticmethod
    def of(
        roles: Mapping[str, Role],
        piles: Mapping[str, Pile],
        hidden: Mapping[str, int] | None = None,
        redeals: int = 0,
        is_stock_secret: bool = False,
        is_stock_open: bool = False,
        run: int = 0,
    ) -> Position:
        """Returns a position with these piles. Those that are not given are empty."""
        every_pile = MappingProxyType({name: piles.get(name, ()) for name in roles})
        counts = MappingProxyType(dict(hidden or {}))
        roles = MappingProxyType(dict(roles))
        return Position(every_pile, counts, redeals, roles, is_stock_secret, is_stock_open, run)

    @property
    def card_count(self) -> int:
        return sum(map(len, self.piles.values()))

    def top(self, name: str) -> Card | None:
        """Returns a pile's top card, or None if it is empty."""
        pile = self.piles[name]
        return pile[-1] if pile else None

    def face_down(self, name: str) -> int:
        """Returns how many of a pile's cards cannot be seen."""
        if self.roles[name] is Role.STOCK:
            return max(len(self.piles[name]) - self.is_stock_open, 0)
        return self.hidden.get(name, 0)

    def face_up(self, name: str) -> Pile:
        """Returns the cards of a pile that can be seen, from bottom to top."""
        return self.piles[name][self.face_down(name) :]

    def unknown(self) -> Mapping[str, int]:
        """Returns how many of each pile's bottom cards a player cannot know, even from memory."""
        if not self.is_stock_secret:
            return self.hidden
        stocks = (name for name, role in self.roles.items() if role is Role.STOCK)
        return {**self.hidden, **{name: self.face_down(name) for name in stocks}}

    def replacing(self, changes: Mapping[str, Pile]) -> Position:
        piles = self.piles.copy()  # type: ignore[attr-defined]  # The quickest way to unfreeze.
        piles.update(changes)
        return Position(MappingProxyType(piles), *self[1:])

    def moving(self, move: Move) -> Position:
        """Returns the position with a move's cards moved, and any uncovered card turned up."""
        source, target, count, _, _, discard = move
        piles, hidden = self.piles.copy(), self.hidden  # type: ignore[attr-defined]
        piles[target] += piles[source][-count:]
        if discard:
            piles[discard] += piles[target][-2:]
            piles[target] = piles[target][:-2]
        piles[source] = rest = piles[source][:-count]
        if rest and hidden.get(source) == len(rest):
            hidden = MappingProxyType({**hidden, source: len(rest) - 1})
        return Position(MappingProxyType(piles), hidden, *self[2:])

    def key(self) -> bytes:
        """Returns bytes that are equal exactly when two positions of a game are.

        The stock's secrecy and the run are left out. Bytes hash well in Pyodide too.
        """
        counts = bytes([self.redeals, *self.hidden.values()])
        return counts + b"\xff".join(map(bytes, self.piles.values()))

    def __hash__(self) -> int:
        return hash(self.key())

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        mappings = map(dict, (self.roles, self.piles, self.hidden))
        return Position.of, (*mappings, self.redeals, *self[4:])

    def as_text(self, redeals: str = "redeals") -> str:
        """Returns a line for each pile, with `##` for a face-down card."""
        rows = [f"{name:>4}  {' '.join(self._faces(name)) or '-'}" for name in self.piles]
        return "\n".join([*rows, f"{redeals} left: {self.redeals}"] if self.redeals else rows)

    def __repr__(self) -> str:
        return self.as_text()

    def _repr_html_(self) -> str:
        """Returns an HTML table, which notebooks show."""

        def cell(face: str) -> str:
            colour = ' style="color:#c62828"' if face[-1] in "DH" else ""
            return f"<td{colour}>{face.translate(_SYMBOLS)}</td>"

        rows = [f"<tr><th>{n}</th>{''.join(map(cell, self._faces(n)))}</tr>" for n in self.piles]
        caption = f"<caption>redeals left: {self.redeals}</caption>" if self.redeals else ""
        return f"<table>{caption}{''.join(rows)}</table>"

    def _faces(self, name: str) -> list[str]:
        return ["##"] * self.face_down(name) + [str(card) for card in self.face_up(name)]


_SYMBOLS = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})
