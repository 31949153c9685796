"""From a board to the sum of its features' rows. `tables` says what the features are.

Whatever rests on one column is worked out once, from the column beneath its top run.
"""

from collections.abc import Callable
from struct import Struct
from typing import NamedTuple

from solitaire.core.cards import KING
from solitaire.core.memo import Memo
from solitaire.games.spider.fair import tables
from solitaire.games.spider.fair.tables import ON_FLOOR, ON_HIDDEN, ON_HIGHER, ON_LOWER, ON_PARENT
from solitaire.games.spider.rules import COLUMNS, FOUNDATIONS
from solitaire.games.spider.solver.columns import EMPTY, EVERY_SUIT, Board, Column

# A tally has a lane for each rank, with four bits for each of these counts.
_LANE = 32
_SEATS, _WANTS, _SECOND_SEATS, _SECOND_WANTS, _ALL_SEATS, _ALL_WANTS = (16**n for n in range(6))
_UNSEEN_BELOW, _UNSEEN = 16**6, 16**7
_BURIED = sum(0xFF0000 << _LANE * rank for rank in range(KING + 2))
# The lanes after those of the ranks count a board's cards, hidden cards and empty columns.
_CARDS, _HIDDEN, _SPACE = (1 << _LANE * (KING + 2) + 8 * n for n in range(3))
_TALLY = Struct(f"<8x{KING - 1}I4xI")
"""Reads the lanes from the 2s to the Kings, and then the board's counts."""
_TALLY_BITS = 8 * _TALLY.size
_TALLY_MASK = (1 << _TALLY_BITS) - 1

# A column's sets of cards lie side by side, after the rank on top.
_SIGHT, _TOP, _REACH, _HEADS, _TAILS = range(16, 336, 64)
_SUIT_MASK = 0x3FFE | 0x3FFE << 64 | 0x3FFE << 128


class Knowledge(NamedTuple):
    """What stays the same until a card is seen."""

    suits: int
    deals: int
    unseen: tuple[int, ...]
    """How many cards of each rank are unseen."""


class Survey(NamedTuple):
    """What a column gives to a board, and what the next run on it needs to know."""

    total: int
    """The rows of its own features, above its tally."""
    sets: int = 0
    needs: int = 0
    """A bit for each rank that its stacks want, and bit 0."""
    shape: int = 0
    """All else that its `DIG` and `LIFT` rest on, clear of the bits of `needs`."""
    rows: int = 0
    """The rows of its runs alone."""
    tally: int = 0
    hidden: int = 0
    stacks: int = 0
    stack: tuple[int, int, int, int, int, int] = (0, 0, 0, 0, 0, 0)
    """The top stack's head, footing and runs, and the sets of its cards, heads and tails."""
    second: tuple[int, int] = (0, 0)
    """The tally and the cards of the stack beneath."""


class Surveyor:
    def __init__(self, row: Callable[[int], int]) -> None:
        self._rows: Memo[tuple[tables.Table, *tuple[int, ...]], int] = Memo(
            lambda key: row(key[0].feature(*key[1:]))
        )
        self.surveys = Memo(self._survey)
        self._digs, self._ranks = Memo(self._dig), Memo(self._rank)

    def summing(self, known: Knowledge) -> Callable[[Board, bool], int]:
        """Returns a function that sums a board's rows, and is told whether a deal comes next."""
        suits, deals, unseen = known
        rows, surveys, digs, rank_rows = (
            self._rows,
            self.surveys,
            self._digs,
            self._ranks.__getitem__,
        )
        start = sum(
            unseen[rank - 1] * _UNSEEN_BELOW + unseen[rank] * _UNSEEN << _LANE * rank
            for rank in range(2, KING + 1)
        )
        stages = [rows[tables.STAGE, suits // 2, deals, is_deal] for is_deal in (0, 1)]
        counts_rows = Memo[int, int](lambda counts: self._counts(deals, counts))
        suit_rows = Memo[int, int](lambda sets: self._suit(deals, sets))
        shifts = range(_SIGHT, _SIGHT + 16 * suits, 16)

        def total_of(board: Board, is_deal: bool) -> int:
            total, sets = start, 0
            each = [surveys[column] for column in board]
            for survey in each:
                total += survey[0]
                sets |= survey[1]
            *lanes, counts = _TALLY.unpack((total & _TALLY_MASK).to_bytes(_TALLY.size, "little"))
            total = sum(map(rank_rows, lanes), total >> _TALLY_BITS)
            lacking = ~sets & 0xFFFE | (counts > 0xFFFF)
            for survey in each:
                total += digs[survey[2] & lacking | survey[3]]
            for shift in shifts:
                total += suit_rows[sets >> shift & _SUIT_MASK]
            joins = (sets >> _HEADS & sets >> _TAILS).bit_count()
            return total + counts_rows[counts] + rows[tables.JOINS, joins] + stages[is_deal]

        return total_of

    def _survey(self, column: Column) -> Survey:
        if column is EMPTY:
            return Survey(_SPACE)
        if column.high:
            return self._survey_of_run(column)
        own, size = self._rows[tables.BLANK, column.size - 1], column.size
        return Survey((own << _TALLY_BITS) + size * (_CARDS + _HIDDEN), hidden=size)

    def _survey_of_run(self, column: Column) -> Survey:
        below, high, low, row = column.below, column.high, column.low, self._rows
        _, _, needs, _, rows, tally, hidden, stacks, stack, second = self.surveys[below]
        footing, tally = _footing(column), tally & _BURIED
        rows += row[tables.FOOTING, footing, high - 1]
        rows += row[tables.SPAN, high * (high - 1) // 2 + low - 1]
        if footing > ON_PARENT:
            rows += row[tables.COVER, _cover(column), stacks - 1, hidden > 0]
        if footing == ON_PARENT:
            tally -= _ALL_SEATS << _LANE * below.low
        else:
            seat, want = _SECOND_SEATS << _LANE * below.low, _SECOND_WANTS << _LANE * (stack[0] + 1)
            second, stack = (seat + want, stack[3]), (high, min(footing, 2), 0, 0, 0, 0)
            stacks += 1
            tally += _ALL_WANTS << _LANE * (high + 1)
            needs |= 1 if (high, footing) == (KING, ON_FLOOR) else 1 | 2 << high
        head, base, runs, cards, heads, tails = stack
        shift = 16 * column.suit
        cards |= (2 << high) - (1 << low) << shift
        heads, tails = heads | 2 << shift + high, tails | 1 << shift + low
        tally += (_ALL_SEATS + _SEATS << _LANE * low) + (_WANTS << _LANE * (head + 1)) + second[0]
        own = rows + row[tables.DEPTH, hidden, stacks - 1, needs >> KING + 1]
        own += row[tables.TOP, low - 1, stacks - 1 + (hidden > 0)]
        return Survey(
            (own << _TALLY_BITS) + tally + column.size * _CARDS + hidden * _HIDDEN,
            1 << low
            | column.cards << _SIGHT
            | cards << _TOP
            | (cards | second[1]) << _REACH
            | heads << _HEADS
            | tails << _TAILS,
            needs,
            head << 16 | base << 20 | min(runs, 3) << 22 | min(hidden, 2) << 24 | stacks << 26,
            rows,
            tally,
            hidden,
            stacks,
            (head, base, runs + 1, cards, heads, tails),
            second,
        )

    def _dig(self, key: int) -> int:
        """Returns a column's `DIG` and `LIFT`, from its shape and the needs that are not met."""
        if not (stacks := key >> 26):
            return 0
        head, missing = key >> 16 & 15, (key & 0xFFFE).bit_count()
        seat = 2 if head == KING else ~key >> head + 1 & 1
        dig = self._rows[tables.DIG, key >> 24 & 3, stacks - 1, missing]
        return dig + self._rows[tables.LIFT, key >> 20 & 3, key >> 22 & 3, seat, key & 1]

    def _rank(self, lane: int) -> int:
        seats, wants, rows = lane & 15, lane >> 4 & 15, self._rows
        return (
            rows[tables.NEAR, seats, wants, lane >> 8 & 15, lane >> 12 & 15]
            + rows[tables.BALANCE, lane >> 16 & 15, lane >> 20 & 15]
            + rows[tables.SUPPLY, seats, lane >> 24 & 15]
            + rows[tables.DEMAND, wants, lane >> 28]
        )

    def _suit(self, deals: int, sets: int) -> int:
        return (
            self._rows[tables.IN_SIGHT, deals, (sets & 0xFFFF).bit_count()]
            + self._rows[tables.ON_TOP, (sets >> 64 & 0xFFFF).bit_count()]
            + self._rows[tables.IN_REACH, (sets >> 128).bit_count()]
        )

    def _counts(self, deals: int, counts: int) -> int:
        cards, hidden, spaces = counts.to_bytes(3, "little")
        cleared = len(FOUNDATIONS) - (cards + deals * len(COLUMNS)) // KING
        return (
            self._rows[tables.SPACES, deals, spaces]
            + self._rows[tables.CLEARED, deals, max(cleared, 0)]
            + self._rows[tables.HIDDEN, deals, (hidden + 3) // 4]
        )


def _footing(column: Column) -> int:
    under = column.below.low
    if not under:
        return ON_FLOOR if column.below is EMPTY else ON_HIDDEN
    if under == column.high + 1:
        return ON_PARENT
    return ON_HIGHER if under > column.high else ON_LOWER


def _cover(column: Column) -> int:
    if column.high == KING:
        return 3
    parents = column.below.cards >> column.high + 1 & EVERY_SUIT
    return (parents > 0) + (parents >> 16 * column.suit & 1)
