"""Klondike without the detail that cannot matter, packed into one integer.

A *root* is the face-up card that lies on a column's hidden cards, or that was the last of them.
Every other face-up card is *loose*. A run may always hop between *siblings*, the two cards of one
rank and colour, so a board does not say where loose cards lie. It counts, for each pair of
siblings, the *seats* that they could take: the uncovered cards of the rank above and the other
colour or, for Kings, the empty columns.

A board is a sum with a term for each card's place, so that a move is an addition.
"""

from solitaire.core.cards import KING
from solitaire.core.position import Position
from solitaire.games.klondike.rules import COLUMNS, FOUNDATIONS, STOCK, UNLIMITED, WASTE
from solitaire.games.klondike.solver.cardsets import (
    BASES,
    BIT,
    CARDS,
    EVERYTHING,
    KINGS,
    RANK,
    WIDTH,
    CardSet,
    child,
    number,
    parents,
    set_of,
    sibling,
    with_siblings,
)

Board = int

# Where each field starts. The seats come first: two bits a pair, then four for empty columns.
HOME = WIDTH + 4
LOOSE = HOME + WIDTH
ROOTS = LOOSE + WIDTH
UNDEALT = ROOTS + WIDTH
"""The cards in the stock and the waste."""
UNMOVED = UNDEALT + WIDTH
"""How many cards are hidden, roots or undealt. No move raises it."""
UNMOVED_MASK = 0b111111
COST = UNMOVED + UNMOVED_MASK.bit_length()
"""How far from won the board looks. It orders the search, and proves nothing."""
COST_BITS = 12

EMPTY_COLUMN = 1 << WIDTH
EMPTY_COLUMNS = 0b1111 * EMPTY_COLUMN

_LOOSE_COST = 10


def _burial_cost(card: int, beneath: list[int]) -> int:
    """Returns the cost of a card lying on others, which is higher if it needs them to leave."""
    if not beneath:
        return 0
    hides_lower_of_suit = any(other < card and (card - other) % RANK == 0 for other in beneath)
    hides_parent = any(parent in beneath for parent in parents(card))
    return 8 + 3 * len(beneath) + 16 * hides_lower_of_suit + 8 * hides_parent


def _seat_for(card: int) -> int:
    return EMPTY_COLUMN if BIT[card] & KINGS else BIT[min(card, sibling(card))]


SEATS = [EMPTY_COLUMNS if BIT[card] & KINGS else 0b11 * _seat_for(card) for card in range(WIDTH)]
"""`board & SEATS[card]` is true if the card has somewhere to land."""
UNCOVERED = {card: SEATS[child(card)] for card in CARDS}
"""`board & UNCOVERED[card]` is true if a face-up card is free, or its run can hop to its sibling.
"""

AT_HOME = {card: BIT[card] << HOME for card in CARDS}
"""The term of a card on its foundation."""
SEATED = {
    card: (_LOOSE_COST << COST) + (BIT[card] << LOOSE) + _seat_for(child(card)) - _seat_for(card)
    for card in CARDS
}
"""The term of a loose card, which takes a seat and offers one."""

_WON = EVERYTHING << HOME


def landing(board: Board) -> CardSet:
    """Returns the cards that have somewhere to land."""
    cards = with_siblings(board)
    return cards | KINGS if board & EMPTY_COLUMNS else cards


def is_won(board: Board) -> bool:
    return board & _WON == _WON


class Origin:
    """A position as a board, with what boards leave out: the order of the unmoved cards."""

    def __init__(self, position: Position, draw: int, turns_left: int = UNLIMITED) -> None:
        piles = position.piles
        self.draw, self.turns_left = draw, turns_left
        self.stock = tuple(number(card) for card in piles[WASTE] + piles[STOCK][::-1])
        """The waste and then the stock, in the order of drawing."""
        self.ordered = len(self.stock) if draw > 1 else 0
        """How many undealt cards keep their order. With unlimited passes, draw one reaches any."""
        self.turned = len(piles[WASTE])
        self.bottoms: CardSet = 0
        """The unmoved cards that are the lowest of their columns."""
        self.beneath: dict[int, CardSet] = {}
        """What each unmoved card of a column lies on: one card, or none."""
        self.unmoved: dict[int, int] = {}
        """The term of a root or an undealt card: what the board loses when it first moves."""

        self.start: Board = (BASES << HOME) + len(COLUMNS) * EMPTY_COLUMN
        for name in FOUNDATIONS:
            self.start += sum([AT_HOME[number(card)] for card in piles[name]])
        for card in self.stock:
            self.unmoved[card] = (1 << UNMOVED) + (BIT[card] << UNDEALT)
        for name in COLUMNS:
            pile, hidden = piles[name], position.hidden[name]
            first_loose = hidden + 1 if hidden or (pile and pile[0].rank != KING) else 0
            self._stack([number(card) for card in pile[:first_loose]])
            self.start += sum([SEATED[number(card)] for card in pile[first_loose:]])
        self.start += sum(self.unmoved.values())

    def _stack(self, column: list[int]) -> None:
        """Records the terms of a column's unmoved cards.

        Each term cancels the one beneath, so that taking a card away turns the next one up.
        """
        self.bottoms |= set_of(column[:1])
        beneath = EMPTY_COLUMN
        for depth, card in enumerate(column):
            as_root = (BIT[card] << ROOTS) + _seat_for(child(card))
            cost = _burial_cost(card, column[:depth])
            self.unmoved[card] = (cost << COST) + (1 << UNMOVED) + as_root - beneath
            self.beneath[card] = set_of(column[depth - 1 : depth])
            beneath = as_root
