"""Klondike without the detail that cannot matter, packed into one integer.

A *root* is the face-up card that lies on a column's hidden cards, or on the table if it is no
King. Every other face-up card is *loose*. A run may always hop between twins, so a board does not
say where loose cards lie. It counts, for each pair of twins, the *seats* that they could take: the
uncovered cards of the rank above and the other colour or, for Kings, the empty columns.

A board is a sum with a term for each card's place, so that a move is an addition.
"""

from solitaire.cards import KING
from solitaire.games.klondike.rules import COLUMNS, FOUNDATIONS
from solitaire.position import STOCK, WASTE, Position
from solitaire.shuffle import random_words
from solitaire.solvers.klondike.cardsets import (
    BASES,
    BIT,
    CARDS,
    EVERYTHING,
    FIRST_TWINS,
    KINGS,
    RANK,
    WIDTH,
    CardSet,
    child,
    number,
    set_of,
)

Board = int

# Where each field starts. The seats come first: two bits a pair, then four for empty columns.
HOME = WIDTH + RANK
LOOSE = HOME + WIDTH
ROOTS = LOOSE + WIDTH
UNDEALT = ROOTS + WIDTH
LEVEL = UNDEALT + WIDTH
SCORE = LEVEL + 6

EMPTY_COLUMN = 1 << WIDTH
EMPTY_COLUMNS = 0b1111 * EMPTY_COLUMN

W: dict[str, int] = {}
POINT = 1 << SCORE + 20


def _seat(card: int) -> int:
    return EMPTY_COLUMN if BIT[card] & KINGS else BIT[card & ~1]


SEATS = [EMPTY_COLUMNS if BIT[card] & KINGS else 0b11 * _seat(card) for card in range(WIDTH)]
"""`board & SEATS[card]`: the card has somewhere to land."""
UNCOVERED = [SEATS[child(card)] if card in CARDS else 0 for card in range(WIDTH)]
"""`board & UNCOVERED[card]`: this face-up card is free, or what lies on it can hop to its twin."""

AT_HOME = [0] * WIDTH
"""The term of a card on its foundation."""
SEATED = [0] * WIDTH
"""The term of a loose card, which takes a seat and offers one."""
for _card, _word in zip(CARDS, random_words(0), strict=False):
    AT_HOME[_card] = (BIT[_card] << HOME) + ((_word & 0xFFFF) << SCORE) + W.get("home", 0) * POINT
    SEATED[_card] = (
        (BIT[_card] << LOOSE)
        + _seat(child(_card))
        - _seat(_card)
        + (_word >> 48 << SCORE)
        + W.get("loose", 0) * POINT
    )


def seated(board: Board) -> CardSet:
    """The cards that have somewhere to land."""
    pairs = ((board | board >> 1) & FIRST_TWINS) * 0b11
    return pairs | KINGS if board & EMPTY_COLUMNS else pairs


def is_won(board: Board) -> bool:
    return board >> HOME & EVERYTHING == EVERYTHING


class Layout:
    """What stays fixed during a search: the order of the stock and of the hidden cards."""

    def __init__(self, position: Position, draw: int) -> None:
        piles = position.piles
        self.draw = draw
        self.stock = [number(card) for card in piles[WASTE] + piles[STOCK][::-1]]
        self.turned = len(piles[WASTE])
        self.columns: list[list[int]] = []
        self.lifted = [0] * WIDTH
        """What a board gains when a root or an undealt card leaves its place."""
        self.start: Board = BASES << HOME

        for name in FOUNDATIONS:
            self.start += sum([AT_HOME[number(card)] for card in piles[name]])
        for card in self.stock:
            self._place(
                card, (BIT[card] << UNDEALT) + (W.get("ls", 1) << LEVEL) + W.get("stock", 0) * POINT
            )
        for name in COLUMNS:
            pile, hidden = piles[name], position.hidden[name]
            unmoved = hidden + 1 if hidden or (pile and pile[0].rank != KING) else 0
            self._add_column([number(card) for card in pile[:unmoved]])
            self.start += sum([SEATED[number(card)] for card in pile[unmoved:]])
        self.start += 1000 * POINT
        self.bottoms: CardSet = set_of(column[0] for column in self.columns if column)

    def _place(self, card: int, term: int) -> None:
        self.start += term
        self.lifted[card] = -term

    def _add_column(self, cards: list[int]) -> None:
        self.columns.append(cards)
        self.start += EMPTY_COLUMN
        beneath = EMPTY_COLUMN
        for depth, card in enumerate(cards):
            root = (BIT[card] << ROOTS) + _seat(child(card))
            w = (
                (
                    W.get("hid", 10)
                    + W.get("depth", 2) * depth
                    + W.get("low", 0) * (13 - (cards[depth - 1] >> 2))
                )
                if depth
                else W.get("last", 2)
            )
            self._place(card, root - beneath + (W.get("lr", 1) << LEVEL) + w * POINT)
            beneath = root

    def menu(self, undealt: CardSet, turned: int) -> CardSet:
        """The cards that drawing can bring to the top of a waste of `turned` cards."""
        cards = [BIT[card] for card in self.stock if undealt & BIT[card]]
        this_pass = sum(cards[turned - 1 :: self.draw]) if turned else 0
        return this_pass | sum(cards[self.draw - 1 :: self.draw]) | sum(cards[-1:])
