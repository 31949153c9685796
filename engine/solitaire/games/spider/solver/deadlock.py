"""A quick proof that, after the last deal, nothing but shuffling is left.

A lost game can have millions of positions, since every card that lies on the next rank up may
change places with its like. None of those moves changes which ranks are on top. So this follows
only the ranks on top, and how far each column has been dug, and allows more than the rules do.
docs/solvers/spider.md has the argument.
"""

from collections.abc import Iterable

from solitaire.core.cards import ACE, KING, Suit
from solitaire.core.position import Position
from solitaire.games.spider.rules import STOCK
from solitaire.games.spider.solver.columns import EMPTY, Board, Column, Columns
from solitaire.games.spider.solver.weights import SEEING

BUDGET = 200


def is_deadlocked(position: Position, *, is_blind: bool) -> bool:
    """Returns whether it is proved that no column can be emptied and no run cleared.

    If `is_blind`, the proof must also show that no card can be turned up.
    """
    if position.piles[STOCK]:
        return False
    board = Columns(SEEING.last).board_of(position, is_blind=is_blind)
    met: set[Column] = set()
    seen: set[tuple[Column, ...]] = set()
    due = [(board, [column.low for column in board])]
    while due:
        board, tops = due.pop()
        dug = _without_loose_runs(board, tops, met)
        if dug in seen:
            continue
        seen.add(dug)
        if len(seen) > BUDGET or not all(column.high for column in dug):
            return False
        for place, column in enumerate(dug):
            if column.high + 1 in tops:
                after = [*tops, column.below.low]
                after.remove(column.high + 1)
                due.append(([*dug[:place], column.below, *dug[place + 1 :]], after))
    return not any(_might_clear(suit, met) for suit in Suit)


def _without_loose_runs(board: Board, tops: list[int], met: set[Column]) -> tuple[Column, ...]:
    """Returns the columns without the top runs that can go from one card to another of its rank.

    Such a move leaves the ranks on top as they were. Each column on the way is added to `met`.
    """
    dug = []
    for top in board:
        met.add(column := top)
        while column is not EMPTY and column.below.low == column.high + 1 in tops:
            met.add(column := column.below)
        dug.append(column)
    return tuple(dug)


def _might_clear(suit: Suit, met: Iterable[Column]) -> bool:
    """Returns whether each rank is within reach, and is joined to the next or can take a card."""
    tops = {column.low for column in met}
    runs = [range(column.low, column.high + 1) for column in met if column.suit == suit]
    return all(
        any(rank in run and (rank == ACE or rank - 1 in run or rank in tops) for run in runs)
        for rank in range(ACE, KING + 1)
    )
