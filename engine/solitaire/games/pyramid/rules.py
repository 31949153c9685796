"""The rules of Pyramid."""

from collections.abc import Iterator
from itertools import combinations

from solitaire.core.cards import KING, Card
from solitaire.core.moves import Move
from solitaire.core.overlap import DRAW, STOCK, WASTE, Overlapping, slots_of
from solitaire.core.position import Position, roles_of
from solitaire.core.rules import Deal

DISCARD = "f1"
ROWS = tuple(range(6 - row, 7 + row, 2) for row in range(7))
SLOTS = tuple(slots_of(ROWS))
PASSES = 3


def is_pair(card: Card, other: Card) -> bool:
    return card.rank + other.rank == KING


class Pyramid(Overlapping):
    roles = roles_of(stock=[STOCK], waste=[WASTE], slot=SLOTS, discard=[DISCARD])

    def set_up(self, deal: Deal) -> Position:
        piles = self.dealt(deal)
        return Position.of(self.roles, piles, {}, PASSES - 1, True, is_stock_open=True)

    def in_play(self, position: Position) -> dict[str, Card]:
        """Returns the cards that can be played, by their piles, in the order of the notation."""
        piles = position.piles
        return {
            name: piles[name][-1] for name in (STOCK, WASTE, *self.free(position)) if piles[name]
        }

    def legal_moves(self, position: Position) -> Iterator[Move]:
        if self.is_won(position):
            return
        cards = self.in_play(position)
        if STOCK in cards or (WASTE in cards and position.redeals):
            yield DRAW
        yield from (Move(name, DISCARD) for name, card in cards.items() if card.rank == KING)
        for first, second in combinations(cards, 2):
            if is_pair(cards[first], cards[second]):
                yield Move(first, second, discard=DISCARD)

    def between(self, position: Position, source: str, target: str) -> Move:
        if DISCARD in (source, target):
            return Move(source, target)
        first, second = sorted((source, target), key=list(self.roles).index)
        return Move(first, second, discard=DISCARD)

    def apply(self, position: Position, move: Move) -> Position:
        if not move.action or position.piles[STOCK]:
            return super().apply(position, move)
        turned = position.replacing({STOCK: position.piles[WASTE][::-1], WASTE: ()})
        return turned._replace(redeals=position.redeals - 1, is_stock_secret=False)

    def lifts(self, position: Position, pile: str) -> int:
        if pile in (STOCK, WASTE):
            return min(1, len(position.piles[pile]))
        return super().lifts(position, pile)


RULES = Pyramid(ROWS)
