"""Whether a pyramid has partners enough, which takes no knowledge of the stock's order."""

from solitaire.core.cards import KING
from solitaire.core.memo import Memo
from solitaire.core.overlap import STOCK, WASTE
from solitaire.core.position import Position
from solitaire.games.pyramid.rules import RULES
from solitaire.search.timed import Slots

SLOTS = Slots(RULES)
ONE = [1 << 4 * rank for rank in range(KING + 1)]
"""One card of each rank, in a count that has four bits for each."""
_SPARE = [15 * one for one in ONE]


class Partners:
    """Plays an easier game, in which every card of the stock and the waste is at hand.

    A pyramid that cannot be cleared in this game cannot be in the real one.
    """

    def __init__(self, position: Position) -> None:
        self.ranks = SLOTS.ranks(position)
        self._kings = sum(bit for bit, rank in self.ranks.items() if rank == KING)
        self.plays = Memo(self._plays)
        """For the cards that are left: what each pair of them leaves, and what each card leaves,
        with the rank that it needs."""
        self._known: dict[tuple[int, int], bool] = {}

    def without_kings(self, left: int) -> int:
        while kings := left & self._kings and sum(SLOTS.free[left]) & self._kings:
            left ^= kings
        return left

    def _plays(self, left: int) -> tuple[list[int], list[tuple[int, int]]]:
        free, ranks = SLOTS.free[left], self.ranks
        pairs = [a | b for a in free for b in free if a < b and ranks[a] + ranks[b] == KING]
        return (
            [self.without_kings(left ^ pair) for pair in pairs],
            [(self.without_kings(left ^ bit), KING - ranks[bit]) for bit in reversed(free)],
        )

    def suffice_in(self, position: Position) -> bool:
        """Returns whether there are partners enough in a position of this game, now or later."""
        cards = position.piles[STOCK] + position.piles[WASTE]
        spares = sum(ONE[card.rank] for card in cards if card.rank != KING)
        return self.suffice(self.without_kings(sum(SLOTS.ranks(position))), spares)

    def suffice(self, left: int, spares: int) -> bool:
        """Returns whether these cards can be cleared with this count of spares. No King is free."""
        known = self._known.get((left, spares))
        if known is None:
            known = self._known[left, spares] = not left or self._has_a_way(left, spares)
        return known

    def _has_a_way(self, left: int, spares: int) -> bool:
        pairs, singles = self.plays[left]
        for after in pairs:
            if self.suffice(after, spares):
                return True
        for after, rank in singles:
            if spares & _SPARE[rank] and self.suffice(after, spares - ONE[rank]):
                return True
        return False
