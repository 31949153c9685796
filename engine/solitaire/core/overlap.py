"""The rules that games share whose cards lie in overlapping rows, which are to be cleared."""

from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType

from solitaire.core.cards import Pile
from solitaire.core.moves import Effect, Move
from solitaire.core.position import Position
from solitaire.core.rules import Deal, Rules

STOCK, WASTE = "s", "w"
DRAW = Move.named("draw")

Rows = Sequence[Sequence[int]]
"""The place of each slot from the left, in half cards, for each row from the back to the front."""


def slots_of(rows: Rows) -> dict[str, tuple[int, int]]:
    """Returns each slot's row and place by its name. They are numbered row by row."""
    places = [(row, place) for row, places in enumerate(rows) for place in places]
    return {f"t{number}": place for number, place in enumerate(places, 1)}


class Overlapping(Rules):
    """A card is free once no card of the next row lies over it, and then turns face up."""

    actions = (DRAW,)

    def __init__(self, rows: Rows) -> None:
        self.rows, slots = rows, slots_of(rows)
        self.pile_sizes = (1,) * len(slots)
        self.covers = {
            name: tuple(n for n, (r, p) in slots.items() if r == row + 1 and abs(p - place) == 1)
            for name, (row, place) in slots.items()
        }

    @cached_property
    def buried(self) -> dict[str, set[str]]:
        """The slots that cannot come free while each slot has its card."""
        found: dict[str, set[str]] = {}
        for name, under in self.beneath.items():
            found[name] = set(under).union(*(found[other] for other in under))
        return found

    def count_buried(self, position: Position, pile: str) -> int:
        return sum(len(position.piles[name]) for name in self.buried.get(pile, ()))

    def dealt(self, deal: Deal) -> dict[str, Pile]:
        return {STOCK: deal.stock[::-1], **dict(zip(self.tableau, deal.tableau, strict=True))}

    def free(self, position: Position) -> list[str]:
        """Returns the slots that have a free card."""
        piles = position.piles
        return [
            name
            for name, over in self.covers.items()
            if piles[name] and not (over and (piles[over[0]] or piles[over[-1]]))
        ]

    def apply(self, position: Position, move: Move) -> Position:
        if move.action:
            stock, waste = position.piles[STOCK], position.piles[WASTE]
            return position.replacing({STOCK: stock[:-1], WASTE: waste + stock[-1:]})
        after = position.moving(move)
        if turned := position.hidden and self._turned_by(position, move):
            return after._replace(hidden=MappingProxyType({**position.hidden, **turned}))
        return after

    def _turned_by(self, position: Position, move: Move) -> dict[str, int]:
        return {name: 0 for name in self.freed_by(position, move) if position.hidden.get(name)}

    def effect(self, position: Position, move: Move) -> Effect:
        if move.action:
            stock = position.piles[STOCK]
            return Effect(dealt=stock[-1:], is_redeal=not stock)
        turned = tuple(position.piles[name][0] for name in self._turned_by(position, move))
        return super().effect(position, move)._replace(turned_up=turned)

    def lifts(self, position: Position, pile: str) -> int:
        is_free = pile in self.covers and not self.covering(position, pile)
        return len(position.piles[pile]) if is_free else 0

    def cards_left(self, position: Position) -> int:
        piles = position.piles
        return sum([len(piles[name]) for name in self.tableau])

    def home(self, position: Position) -> int:
        """Returns how many cards have been cleared from the rows."""
        return len(self.tableau) - self.cards_left(position)

    def is_won(self, position: Position) -> bool:
        return not any(map(position.piles.__getitem__, self.tableau))
