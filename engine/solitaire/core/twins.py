"""Telling a card from its twins by what lies around it, since the table shows no pile's number."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.cards import Card
from solitaire.core.messages import Message, Text
from solitaire.core.position import Position


class Place(NamedTuple):
    """Where a face-up card lies."""

    pile: str
    shown: Sequence[Card]
    """The face-up cards of its pile."""
    depth: int
    """How many of those lie beneath it."""
    hidden: int

    @property
    def card(self) -> Card:
        return self.shown[self.depth]

    @property
    def is_top(self) -> bool:
        return self.depth == len(self.shown) - 1


def places_of(face: Card, position: Position, piles: Sequence[str]) -> list[Place]:
    """Returns the places of every card with this face, in the order of the piles."""
    return [
        Place(name, position.face_up(name), depth, position.face_down(name))
        for name in piles
        for depth, card in enumerate(position.face_up(name))
        if card == face
    ]


def told_apart(own: Place, others: Sequence[Place], row: Sequence[Place]) -> Text:
    """Returns a card's name, with the shortest description that fits none of the other places.

    `row` has the card and all its twins from left to right, or nothing if piles lie in no row.
    """
    ways = (_on_top, _by_card_beneath, _by_card_above)
    for describe in ways if row else (*ways, _by_lowest_card, _by_length):
        if (text := describe(own)) and text not in map(describe, others):
            return text
    return _counted_off(own.card, row.index(own) + 1, len(row)) if row else own.card.label


def definite(card: Text) -> Text:
    return Message("card.definite", "the {card}", card=card)


def _on_top(place: Place) -> Text:
    return Message("card.on_top", "{card} (on top)", card=place.card.label) if place.is_top else ""


def _by_card_beneath(place: Place) -> Text:
    card = place.card.label
    if place.depth:
        other = definite(place.shown[place.depth - 1].label)
        return Message("card.on_card", "{card} (on {other})", card=card, other=other)
    if place.hidden:
        return Message("card.on_hidden", "{card} (on a hidden card)", card=card)
    if place.is_top:
        return Message("card.alone", "{card} (on its own)", card=card)
    return Message("card.at_bottom", "{card} (first in its pile)", card=card)


def _by_card_above(place: Place) -> Text:
    if place.is_top:
        return ""
    other = definite(place.shown[place.depth + 1].label)
    return Message("card.under_card", "{card} (under {other})", card=place.card.label, other=other)


def _by_lowest_card(place: Place) -> Text:
    return Message(
        "card.in_pile_from",
        "{card} (in the pile that starts with {other})",
        card=place.card.label,
        other=definite(place.shown[0].label),
    )


def _by_length(place: Place) -> Text:
    count = len(place.shown)
    return Message("card.in_pile_of", "{card} (in the pile of {n})", card=place.card.label, n=count)


def _counted_off(card: Card, number: int, count: int) -> Text:
    if number == 1:
        return Message("card.leftmost", "{card} (the leftmost one)", card=card.label)
    if number == count:
        return Message("card.rightmost", "{card} (the rightmost one)", card=card.label)
    return Message(
        "card.counted_off",
        "{card} (copy {n} of {count}, from the left)",
        card=card.label,
        n=number,
        count=count,
    )
