"""Which of Pyramid's rules a refused move broke."""

from solitaire.core.cards import KING
from solitaire.core.messages import Message, Text
from solitaire.core.overlap import STOCK
from solitaire.core.overlap_table import what_covers
from solitaire.core.position import Position
from solitaire.core.teaching import Attempt
from solitaire.games.pyramid.rules import DISCARD, RULES


def objection(position: Position, attempt: Attempt) -> Text:
    source, _, target = attempt
    card, other = position.top(source), position.top(target) if target else None
    if source == DISCARD:
        return Message("pyramid.objection.discard", "Those cards have left the game for good.")
    if not card:
        is_spent = source == STOCK and not position.redeals
        return Message("pyramid.objection.passes", "That was the last pass.") if is_spent else ""
    if covered := what_covers(RULES, position, source) or what_covers(RULES, position, target):
        return covered
    if card.rank == KING:
        return Message("pyramid.objection.king", "A King needs no partner. Tap it.")
    if other and target != DISCARD:
        return Message(
            "pyramid.objection.sum",
            "{first} and {second} make {sum}. A pair makes 13.",
            first=card.rank,
            second=other.rank,
            sum=card.rank + other.rank,
        )
    return Message(
        "pyramid.objection.partner",
        "The {card} needs a free card worth {n} to make 13.",
        card=card.label,
        n=KING - card.rank,
    )
