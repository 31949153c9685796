"""Cards and their notation."""

from __future__ import annotations

import re
from enum import IntEnum

from solitaire.core.messages import InputError, Message, excerpt
from solitaire.core.plain_text import plain

RANKS = "A23456789TJQK"
ACE, KING = 1, 13

RANK_LABELS = (
    Message("rank.A", "Ace"),
    Message("rank.2", "2"),
    Message("rank.3", "3"),
    Message("rank.4", "4"),
    Message("rank.5", "5"),
    Message("rank.6", "6"),
    Message("rank.7", "7"),
    Message("rank.8", "8"),
    Message("rank.9", "9"),
    Message("rank.T", "10"),
    Message("rank.J", "Jack"),
    Message("rank.Q", "Queen"),
    Message("rank.K", "King"),
)
_SUIT_LABELS = (
    Message("suit.C", "clubs"),
    Message("suit.D", "diamonds"),
    Message("suit.H", "hearts"),
    Message("suit.S", "spades"),
)


class Suit(IntEnum):
    """A suit. It prints as its name, such as `hearts`."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def letter(self) -> str:
        return "CDHS"[self]

    @property
    def label(self) -> Message:
        """Returns the suit's name, as a message that the page can translate."""
        return _SUIT_LABELS[self]


class Card(int):
    """A playing card. It prints in notation, such as `TH` for the ten of hearts.

    A card is also its number, 13 * suit + rank - 1, so that piles hash and pack at C speed.
    Twins from two decks are equal; only `deck` tells them apart.
    """

    rank: int
    """The rank, from 1 for the Ace to 13 for the King."""
    suit: Suit
    red: bool
    deck: int

    def __new__(cls, rank: int, suit: Suit, deck: int = 0) -> Card:
        if not ACE <= rank <= KING:
            raise ValueError(f"a rank is from {ACE} to {KING}, not {rank}")
        card = super().__new__(cls, 13 * suit + rank - 1)
        red = suit in (Suit.DIAMONDS, Suit.HEARTS)
        vars(card).update(rank=rank, suit=Suit(suit), red=red, deck=deck)
        return card

    @staticmethod
    def parse(text: str) -> Card:
        """Returns the card that `TH`, `th`, `10H`, `10♥` or `H10` names.

        A rank may be its number.
        """
        card = find_card(text)
        if card is None:
            raise InputError(not_a_card(text))
        return card

    def __setattr__(self, name: str, value: object = None) -> None:
        raise AttributeError("a card cannot be changed")

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[type[Card], tuple[int, Suit, int]]:
        return Card, (self.rank, self.suit, self.deck)

    def __bool__(self) -> bool:
        return True  # The Ace of clubs is number 0, and is still a card.

    def __repr__(self) -> str:
        return _NOTATION[self]

    def __format__(self, spec: str) -> str:
        return format(repr(self), spec)

    @property
    def label(self) -> Message:
        """Returns the card's name, as a message that the page can translate."""
        return _LABELS[self]

    @property
    def name(self) -> str:
        """Returns the card's name in English, such as "10 of hearts"."""
        return str(self.label)


Pile = tuple[Card, ...]
"""Cards from bottom to top."""


def full_deck(deck: int = 0) -> Pile:
    return tuple(Card(rank, suit, deck) for suit in Suit for rank in range(ACE, KING + 1))


DECK = full_deck()
_NOTATION = [RANKS[card.rank - 1] + card.suit.letter for card in DECK]
_LABELS = [
    Message("card.name", "{rank} of {suit}", rank=RANK_LABELS[card.rank - 1], suit=card.suit.label)
    for card in DECK
]
_BY_SPELLING = {
    spelling: card
    for card in DECK
    for rank in (RANKS[card.rank - 1], str(card.rank))
    for spelling in (rank + card.suit.letter, card.suit.letter + rank)
}
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", " ")


def not_a_card(text: str) -> Message:
    return Message("cause.not_a_card", "{text} is not a card", text=excerpt(text))


def find_card(text: str) -> Card | None:
    """Returns the card that the text names, as `Card.parse` does, or None."""
    return _BY_SPELLING.get(text) or _BY_SPELLING.get(
        plain(text).strip().translate(_SUIT_SYMBOLS).upper()
    )


def parse_pile(text: str) -> Pile:
    return tuple(Card.parse(word) for word in re.findall(r"[^\s,]+", text))


def spell(pile: Pile) -> str:
    return " ".join(map(str, pile))
