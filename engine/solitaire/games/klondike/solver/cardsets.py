"""Sets of cards as integers: four bits a rank, with the two cards of a colour side by side.

Within this package a card is the number of its bit. Rank 0 holds no cards: it stands for the
empty foundations, so that Aces need no special case.
"""

from collections.abc import Iterable
from functools import cache

from solitaire.core.cards import DECK, KING, Card

CardSet = int

RANK = 4
"""The distance in bits from a card to the next of its suit."""
WIDTH = RANK * (KING + 1)

BASES: CardSet = 0b1111
EVERYTHING: CardSet = (1 << WIDTH) - 1
KINGS: CardSet = BASES << RANK * KING
_CLUBS: CardSet = EVERYTHING // BASES
_BLACK: CardSet = _CLUBS * 0b0011
_FIRST_SIBLINGS: CardSet = _CLUBS * 0b0101

BIT = [1 << card for card in range(WIDTH + RANK)]


def number(card: Card) -> int:
    return RANK * card.rank + (0, 2, 3, 1)[card.suit]


CARDS = {number(card): card for card in DECK}


def set_of(cards: Iterable[int]) -> CardSet:
    return sum([BIT[card] for card in cards])


def members(cards: CardSet) -> list[int]:
    """Returns the cards of a set, from the highest rank down."""
    result = []
    while cards:
        result.append(card := cards.bit_length() - 1)
        cards ^= BIT[card]
    return result


def sibling(card: int) -> int:
    """Returns the other card of the same rank and colour."""
    return card ^ 1


def parents(card: int) -> tuple[int, int]:
    """Returns the two cards that a card can be built on."""
    parent = (card ^ 2) + RANK
    return parent, sibling(parent)


def child(card: int) -> int:
    """Returns one of the two cards that can be built on a card."""
    return (card ^ 2) - RANK


def siblings(cards: CardSet) -> CardSet:
    return (cards & _FIRST_SIBLINGS) << 1 | cards >> 1 & _FIRST_SIBLINGS


def with_siblings(cards: CardSet) -> CardSet:
    return ((cards | cards >> 1) & _FIRST_SIBLINGS) * 0b11


def _recoloured(cards: CardSet) -> CardSet:
    return (cards & _BLACK) << 2 | cards >> 2 & _BLACK


def children(cards: CardSet) -> CardSet:
    """Returns the cards that can be built on any of these."""
    return _recoloured(with_siblings(cards)) >> RANK


def due(home: CardSet) -> CardSet:
    """Returns the cards that the foundations take next."""
    return home << RANK & ~home & EVERYTHING


@cache
def safe(home: CardSet) -> CardSet:
    """Returns the cards that can go home now, and never have to come back."""
    return due(home) & spare(home)


@cache
def spare(home: CardSet) -> CardSet:
    """Returns the cards that no child needs as a parent, since the child could as well go home.

    Rank r is spare once the other colour has reached r - 2, and the sibling's suit r - 3.
    """
    other_colour_ready = _recoloured(home & siblings(home)) << 2 * RANK | (1 << 2 * RANK) - 1
    sibling_ready = siblings(home) << 3 * RANK | (1 << 3 * RANK) - 1
    return other_colour_ready & sibling_ready
