"""A board's cost, which says how far it seems from a win.

`python -m training freecell-cost` tunes the weights.
"""

from itertools import pairwise

from solitaire.core.cards import KING
from solitaire.core.memo import Memo
from solitaire.games.freecell.solver.board import GAP, PARENTS, RANK, Board

MOVE = 8  # Each move that has been made. It sets the scale of the others.
CARD = 5  # Each card in a column.
COLUMN = 10  # Each column in use.
BREAK = 7  # Each card that does not continue a run.
OVER_LOWER = 7  # Such a card again, if a lower one lies under it.
OVER_OWN_SUIT = 2  # Each card that lies over a lower one of its suit.
OVER_WANTED = 3  # Each card that lies over one that a foundation wants next.
FULL_CELLS = (0, 10, 20, 34, 56)  # The cells, by how many are full.


def _column_cost(column: bytes) -> int:
    lowest = column[0] & RANK
    cost = COLUMN + CARD * len(column) + KING - lowest
    for depth, (under, card) in enumerate(pairwise(column), 1):
        rank = card & RANK
        if under not in PARENTS[card]:
            cost += BREAK + OVER_LOWER * (rank > lowest)
        if any(card - rank < other < card for other in column[:depth]):
            cost += OVER_OWN_SUIT
        lowest = min(lowest, rank)
    return cost


class Costs:
    """The cost function of one search. The columns that it remembers are freed with it."""

    def __init__(self) -> None:
        self._of_column = Memo(_column_cost).__getitem__

    def of(self, board: Board) -> int:
        head, *columns = board.split(GAP)
        cost = FULL_CELLS[len(head) - 4] + sum(map(self._of_column, columns))
        ended = board + GAP
        for card in head[:4]:
            if (at := ended.find(card, len(head))) > 0:
                cost += OVER_WANTED * (ended.find(GAP, at) - at - 1)
        return cost
