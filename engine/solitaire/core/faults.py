"""What can be wrong with a deal whose cards are spelled out, in a record or in text."""

from functools import reduce

from solitaire.core.cards import Card
from solitaire.core.messages import Message


def missing_card(card: Card) -> Message:
    return Message("cause.card_missing", "{card} is missing", card=str(card))


def wrong_pile_size(pile: str, cards: int, size: int) -> Message:
    return Message(
        "cause.wrong_pile_size",
        ("{pile} has {n} card instead of {size}", "{pile} has {n} cards instead of {size}"),
        pile=pile,
        n=cards,
        size=size,
    )


def clauses(*faults: Message) -> Message:
    """Several faults as one cause."""
    return reduce(lambda a, b: Message("cause.several", "{first}; {next}", first=a, next=b), faults)
