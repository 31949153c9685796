"""Move preference in TriPeaks. Neither the face-down cards nor the stock's are known."""

from collections.abc import Sequence

from solitaire.core.advisor import Advisor
from solitaire.core.cards import Card
from solitaire.core.messages import Message, Text
from solitaire.core.moves import Line, Move
from solitaire.core.overlap import STOCK, WASTE
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.tripeaks.rules import RULES, are_neighbours


def free_cards(position: Position) -> list[Card]:
    return [position.piles[name][0] for name in RULES.free(position)]


def longest_run(top: Card, cards: Sequence[Card]) -> int:
    """Returns how many of these cards can be played on `top`, one after another."""
    nexts = {card.rank: card for card in cards if are_neighbours(card, top)}.values()
    return max((1 + longest_run(n, [c for c in cards if c != n]) for n in nexts), default=0)


def run_from(position: Position, move: Move) -> int:
    """Returns the length of the longest run that a move begins, among the cards in sight."""
    if move.action:
        return 0
    (card,) = position.piles[move.source]
    return 1 + longest_run(card, [other for other in free_cards(position) if other != card])


class TriPeaksAdvisor(Advisor):
    def merit(self, position: Position, move: Move) -> float:
        return 2 * run_from(position, move) + len(list(RULES.freed_by(position, move)))

    def is_progress(self, start: Position, position: Position) -> bool:
        return len(position.piles[WASTE]) > len(start.piles[WASTE])

    def hint(self, position: Position) -> Search[Line | None]:
        yield from ()
        return tuple(self.ranked_moves(position)[:1]) or None

    def narrate(self, position: Position, move: Move) -> Text:
        stock = position.piles[STOCK]
        return Message(
            "tripeaks.said.drawn",
            "Drew {card}. Left in the stock: {n}.",
            card=stock[-1].label,
            n=len(stock) - 1,
        )
