"""Cards and their notation."""

from __future__ import annotations

import re
from enum import IntEnum

from solitaire.text import InputError, excerpt, tr

RANKS = "A23456789TJQK"
ACE, KING = 1, 13


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "CDHS"[self]


class Card(int):
    """A card is its number, 13 * suit + rank - 1, so that piles hash and pack at C speed.

    Twins from two decks are equal; only `deck` tells them apart.
    """

    rank: int
    suit: Suit
    red: bool
    deck: int

    def __new__(cls, rank: int, suit: Suit, deck: int = 0) -> Card:
        card = super().__new__(cls, 13 * suit + rank - 1)
        card.rank, card.suit, card.deck = rank, suit, deck
        card.red = suit in (Suit.DIAMONDS, Suit.HEARTS)
        return card

    def __bool__(self) -> bool:
        return True  # The Ace of clubs is number 0, and is still a card.

    def __repr__(self) -> str:
        return RANKS[self.rank - 1] + self.suit.letter

    @property
    def name(self) -> str:
        """As it is spoken: "10 of hearts"."""
        named = {ACE: tr("Ace"), 11: tr("Jack"), 12: tr("Queen"), KING: tr("King")}
        suit = (tr("clubs"), tr("diamonds"), tr("hearts"), tr("spades"))[self.suit]
        return tr("{rank} of {suit}", rank=named.get(self.rank, self.rank), suit=suit)


Pile = tuple[Card, ...]
"""Cards from bottom to top."""


def full_deck(deck: int = 0) -> Pile:
    return tuple(Card(rank, suit, deck) for suit in Suit for rank in range(ACE, KING + 1))


DECK = full_deck()
_BY_NOTATION = {str(card): card for card in DECK}
# Keyboards add an invisible variation selector to a suit symbol.
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def parse_card(text: str) -> Card:
    """Read `TH`, and also `th`, `10H` or `10♥`."""
    card = _BY_NOTATION.get(text.translate(_SUIT_SYMBOLS).upper().replace("10", "T"))
    if card is None:
        raise InputError(tr("{text} is not a card", text=excerpt(text)))
    return card


def parse_pile(text: str) -> Pile:
    return tuple(parse_card(word) for word in re.findall(r"[^\s,]+", text))


def spell(pile: Pile) -> str:
    return " ".join(map(str, pile))
