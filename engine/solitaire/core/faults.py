"""What can be wrong with the cards and moves that a record or a text spells out."""

from functools import reduce

from solitaire.core.cards import Card
from solitaire.core.messages import Message, Text, excerpt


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


def upside_down(pile: str) -> Message:
    return Message(
        "cause.upside_down",
        "{pile} has a face-down card on top: is it written the wrong way up?",
        pile=pile,
    )


def illegal_move(given: object) -> Message:
    return Message("cause.illegal_move", "{move} is not a legal move here", move=excerpt(given))


def at_move(number: int, cause: Text) -> Message:
    return Message("cause.at_move", "move {n}: {cause}", n=number, cause=cause)


def clauses(*faults: Message) -> Message:
    """Returns several faults joined into one cause."""
    return reduce(lambda a, b: Message("cause.several", "{first}; {next}", first=a, next=b), faults)
