"""The network's features, in tables. Each feature is a row of the embedding.

A *stack* is a row of runs that are in order of rank, whatever their suits. A *seat* is a card at
the end of a stack, and a stack *wants* a seat of the rank above its head. A count that outgrows its
dimension is cut down to fit.
"""

from math import prod

from solitaire.core.cards import KING
from solitaire.games.spider.solver.weights import DEALS

ON_FLOOR, ON_HIDDEN, ON_PARENT, ON_HIGHER, ON_LOWER = range(5)
"""What a run lies on. Its parent is the next rank up, in another suit."""


class Table:
    def __init__(self, after: "Table | None", *sizes: int) -> None:
        self._start: int = after.end if after else 0
        self._sizes = sizes
        self.end: int = self._start + prod(sizes)

    def feature(self, *counts: int) -> int:
        index = 0
        for size, count in zip(self._sizes, counts, strict=True):
            index = index * size + (count if count < size else size - 1)
        return self._start + index


# The whole table has one feature from each of these. The first four go by the deals that are left.
STAGE = Table(None, 3, DEALS + 1, 2)
"""The mode, the deals, and whether a row is about to be dealt."""
SPACES = Table(STAGE, DEALS + 1, 5)
CLEARED = Table(SPACES, DEALS + 1, 9)
HIDDEN = Table(CLEARED, DEALS + 1, 12)
"""The hidden cards, in fours."""
JOINS = Table(HIDDEN, 8)
"""The pairs of runs in top stacks that would join."""

# Each run has these.
FOOTING = Table(JOINS, 5, KING)
"""What it lies on, and its highest rank."""
SPAN = Table(FOOTING, KING * (KING + 1) // 2)
"""Its highest rank and its lowest."""
COVER = Table(SPAN, 4, 3, 2)
"""For a run that is out of order: whether it buries a parent (1) or its own suit's (2) or is a
King's (3), the stacks beneath it, and whether any card there is hidden."""

# Each column has these.
DEPTH = Table(COVER, 6, 6, 2)
"""Its hidden cards, its stacks, and whether a King lies on another card."""
TOP = Table(DEPTH, KING, 3)
"""The rank on top, and how much lies under the top stack."""
BLANK = Table(TOP, 6)
"""In place of the others, the hidden cards of a column that is turning one up."""
DIG = Table(BLANK, 3, 4, 4)
"""Its hidden cards, its stacks, and the ranks that they want and no column has on top."""
LIFT = Table(DIG, 3, 4, 3, 2)
"""What the top stack lies on, its runs, whether it has a seat (1) or is a King's (2), and whether
a column is empty."""

# Each rank from 2 up has these.
NEAR = Table(LIFT, 3, 3, 3, 3)
"""Its seats and the wants for them among the top stacks, and among the second stacks."""
SUPPLY = Table(NEAR, 3, 7)
"""Its seats on top, and the unseen cards that could go on them."""
DEMAND = Table(SUPPLY, 3, 7)
"""The top stacks that want it, and its unseen cards."""
BALANCE = Table(DEMAND, 5, 5)
"""All its seats, and all the wants for them."""

# Each suit has these, which count its different ranks.
IN_SIGHT = Table(BALANCE, 2, KING + 1)
"""Whether a deal is left, and the ranks that are face up."""
ON_TOP = Table(IN_SIGHT, KING + 1)
"""The ranks in top stacks."""
IN_REACH = Table(ON_TOP, KING + 1)
"""The ranks in top stacks and second stacks."""

ROWS = IN_REACH.end
