"""Columns as chains of runs, each made once, so that a move costs two look-ups.

A run is one number: its suit, its highest rank and its lowest, four bits each. A face-down card is
a run of its own that is not joined to the card above it. So uncovering it is all that turns it up.
"""

from collections.abc import Iterable

from solitaire.core.cards import ACE, KING, Card
from solitaire.core.position import Position
from solitaire.games.spider.rules import COLUMNS
from solitaire.games.spider.solver.weights import Weights

UNKNOWN = 0
"""The run of a card that a fair player cannot see. It neither moves nor takes a card."""
_ON_HIDDEN = 1 << 10
_SERIAL = 1 << 11
EVERY_SUIT = 0x0001_0001_0001_0001
_KEY_MASK = 2**58 - 1


def run_of(card: Card) -> int:
    return card.suit << 8 | card.rank << 4 | card.rank


class Column:
    """A top run, and the column under it. The empty column has a `key` of zero."""

    __slots__ = (
        "below",
        "cards",
        "code",
        "cost",
        "high",
        "key",
        "low",
        "run",
        "serial",
        "size",
        "suit",
    )
    below: "Column"
    code: int
    """The run, and whether it lies on a hidden card."""
    run: int
    suit: int
    high: int
    low: int
    cards: int
    """The cards that the column holds, with a bit for each and sixteen bits to a suit."""
    cost: int
    key: int
    """A hash of the cards. A board's is the sum of its columns', whatever their order."""
    serial: int
    size: int


EMPTY = Column()
EMPTY.code = EMPTY.run = EMPTY.suit = EMPTY.high = EMPTY.low = 0
EMPTY.cards = EMPTY.cost = EMPTY.key = EMPTY.serial = EMPTY.size = 0

Board = list[Column]


def cost_of(board: Board) -> int:
    return sum([column.cost for column in board])


class Columns:
    """Every column that a search has met, priced by one set of weights."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._made: dict[int, Column] = {}
        self._adopted = {EMPTY: EMPTY}

    def board_of(self, position: Position, *, is_blind: bool = False) -> Board:
        board = []
        for name in COLUMNS:
            column, hidden = EMPTY, position.hidden[name]
            for depth, card in enumerate(position.piles[name]):
                run = UNKNOWN if is_blind and depth < hidden else run_of(card)
                if 0 < depth <= hidden:
                    column = self._laid(column, run | _ON_HIDDEN)
                else:
                    column = self.put(column, run)
            board.append(column)
        return board

    def put(self, column: Column, run: int) -> Column:
        """Returns the column with a run on top. It joins the top run if it can, and a full run
        leaves.
        """
        if column.low == (run >> 4 & 15) + 1 and column.suit == run >> 8:
            if column.high == KING and run & 15 == ACE:
                return column.below
            column, run = column.below, column.code & ~15 | run & 15
        return self._made.get(column.serial | run) or self._make(column, run)

    def split(self, column: Column, rank: int) -> tuple[Column, int]:
        """Returns what is left once the cards from this rank down are lifted, and their run."""
        rest = self._laid(column.below, column.code & ~15 | rank + 1)
        return rest, column.run & ~0xF0 | rank << 4

    def dealt(self, board: Board, row: Iterable[int]) -> Board:
        """Returns a board of the previous phase in these columns, with a row dealt on it."""
        columns = [self._adopted.get(column) or self._adopt(column) for column in board]
        for place, run in enumerate(row):
            columns[place] = self.put(columns[place], run)
        return columns

    def _adopt(self, column: Column) -> Column:
        below = self._adopted.get(column.below) or self._adopt(column.below)
        own = self._adopted[column] = self._laid(below, column.code)
        return own

    def _laid(self, below: Column, code: int) -> Column:
        return self._made.get(below.serial | code) or self._make(below, code)

    def _make(self, below: Column, code: int) -> Column:
        column = self._made[below.serial | code] = Column()
        column.below, column.code, column.run = below, code, code & ~_ON_HIDDEN
        column.serial = len(self._made) * _SERIAL
        column.suit = suit = code >> 8 & 3
        column.high = high = code >> 4 & 15
        column.low = low = code & 15
        column.cards = below.cards | (2 << high) - (1 << low) << 16 * suit
        column.size = below.size + high - low + 1
        mixed = (below.key + code + 1) * 0x1E3779B97F4A7C15 & _KEY_MASK
        column.key = mixed ^ mixed >> 29 | 1

        weights, joins = self.weights, high - low
        cost = weights.card * (joins + 1) - weights.length * joins * joins
        if below is EMPTY:
            cost += weights.king_on_floor if high == KING else weights.floor
        elif below.low == high + 1:
            cost += weights.off_suit
        else:
            cost += weights.on_higher if below.low > high else weights.on_lower
            if high == KING:
                cost += weights.stranded_king
            elif high and (landings := below.cards >> high + 1 & EVERY_SUIT):
                cost += weights.over_landing + weights.over_join * (landings >> 16 * suit & 1)
        column.cost = below.cost + cost + (weights.on_hidden if code & _ON_HIDDEN else 0)
        return column
