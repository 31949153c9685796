"""The rules of TriPeaks."""

from collections.abc import Iterator

from solitaire.core.cards import KING, Card
from solitaire.core.moves import Effect, Move
from solitaire.core.overlap import DRAW, STOCK, WASTE, Overlapping, slots_of
from solitaire.core.position import Position, roles_of
from solitaire.core.rules import Deal

ROWS = ((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
SLOTS = tuple(slots_of(ROWS))
PEAKS = SLOTS[: len(ROWS[0])]
PEAK_POINTS = 15


def are_neighbours(card: Card, other: Card) -> bool:
    return (card.rank - other.rank) % KING in (1, KING - 1)


class TriPeaks(Overlapping):
    roles = roles_of(stock=[STOCK], waste=[WASTE], slot=SLOTS)
    opening_score = 0

    def set_up(self, deal: Deal) -> Position:
        hidden = {name: 1 for name in SLOTS if self.covers[name]}
        return self.apply(Position.of(self.roles, self.dealt(deal), hidden, 0, True), DRAW)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        piles, free, top = position.piles, self.free(position), position.top(WASTE)
        if free and piles[STOCK]:
            yield DRAW
        yield from (
            Move(name, WASTE) for name in free if top and are_neighbours(piles[name][0], top)
        )

    def apply(self, position: Position, move: Move) -> Position:
        return super().apply(position, move)._replace(run=0 if move.action else position.run + 1)

    def effect(self, position: Position, move: Move) -> Effect:
        return super().effect(position, move)._replace(run=0 if move.action else position.run + 1)

    def score(self, score: int, move: Move, effect: Effect) -> int:
        return score + effect.run + PEAK_POINTS * (move.source in PEAKS)


RULES = TriPeaks(ROWS)
