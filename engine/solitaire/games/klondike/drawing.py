"""Which cards drawing brings up, and how to speak of those that have not been shown."""

from collections.abc import Iterator, Sequence

from solitaire.core.cards import Card
from solitaire.core.claims import Claim
from solitaire.core.messages import Message
from solitaire.core.names import Names
from solitaire.core.position import Position
from solitaire.games.klondike.rules import DRAW, STOCK, WASTE, Klondike


def drawn(rules: Klondike, position: Position) -> Iterator[Position]:
    """Yields the position, and those that drawing alone leads to, until they repeat."""
    sizes = set()
    while (size := len(position.piles[WASTE])) not in sizes:
        sizes.add(size)
        yield position
        if rules.can_draw(position):
            position = rules.apply(position, DRAW)


def in_reach(rules: Klondike, position: Position) -> set[Card]:
    """Returns the cards that drawing alone brings to the top of the waste."""
    return {top for each in drawn(rules, position) if (top := each.top(WASTE))}


def next_pass(rules: Klondike, position: Position) -> set[Card]:
    """Returns the cards that come up in a fresh pass, if one is left and nothing is taken."""
    cards = position.piles[WASTE] + position.piles[STOCK][::-1]
    return (
        {*cards[rules.draw - 1 :: rules.draw], *cards[-1:]} if rules.turns_left(position) else set()
    )


class Discreet(Claim):
    """A claim that is told as a vaguer one until its cards have been shown.

    `implied` has the cards that it gives away without naming them.
    """

    def __init__(self, exact: Claim, vague: Claim, implied: Sequence[Card] = ()) -> None:
        super().__init__(exact.id, exact.english, later=exact.later)
        self.values = exact.values
        self.exact, self.vague, self._implied = exact, vague, implied

    def text(self, names: Names) -> Message:
        is_shown = all(map(names.knows, (*self.cards, *self._implied)))
        return (self.exact if is_shown else self.vague).text(names)
