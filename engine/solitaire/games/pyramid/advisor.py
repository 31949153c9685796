"""Move preference in Pyramid. In the first pass, the stock's cards below the top are not known."""

from collections.abc import Iterator

from solitaire.core.advisor import Advisor
from solitaire.core.messages import Message, Text
from solitaire.core.moves import Move
from solitaire.core.overlap import STOCK, WASTE
from solitaire.core.position import Position
from solitaire.games.pyramid.rules import DISCARD, RULES, SLOTS


class PyramidAdvisor(Advisor):
    def merit(self, position: Position, move: Move) -> float:
        """Returns most for a King, then for each card of the pyramid, then for each that is freed.

        A pair that takes no card of the pyramid is worth less than a draw.
        """
        if move.action:
            return 0
        if move.target == DISCARD:
            return 30 + (move.source in SLOTS)
        taken = (move.source in SLOTS) + (move.target in SLOTS)
        return 6 * taken + len(list(RULES.freed_by(position, move))) if taken else -1

    def is_progress(self, start: Position, position: Position) -> bool:
        return len(position.piles[DISCARD]) > len(start.piles[DISCARD])

    def safe_moves(self, position: Position) -> Iterator[Move]:
        return (move for move in self.ranked_moves(position) if move.target == DISCARD)

    def narrate(self, position: Position, move: Move) -> Text:
        stock, waste = position.piles[STOCK], position.piles[WASTE]
        if not stock:
            return Message(
                "pyramid.said.turned",
                "The waste is turned over. The stock shows {card}.",
                card=waste[0].label,
            )
        if len(stock) == 1:
            return Message(
                "pyramid.said.last", "{card} to the waste. The stock is empty.", card=stock[0].label
            )
        return Message(
            "pyramid.said.drawn",
            "{card} to the waste. The stock shows {next}.",
            card=stock[-1].label,
            next=stock[-2].label,
        )
