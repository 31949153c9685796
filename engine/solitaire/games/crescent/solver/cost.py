"""A board's cost, which says how far it seems from a win.

The cost is a sum over piles and suits, so a move updates it cheaply. The weights were fitted
together, and mean little one by one. `python -m training crescent-cost` fits them.
"""

from solitaire.core.cards import ACE, KING
from solitaire.games.crescent.solver.suits import MET, NEIGHBOURS, RANKS, SHOWN

# A break is a card that lies on one that is not its neighbour. A run is a stretch with no break.
# These weights are for no shifts left, one, two, and three or more.
EMPTY = (667, 506, 615, 665)  # The pile is gone.
CARD = (416, 312, 365, 363)  # Each card.
LONE_CARD = (329, 243, 264, 337)  # The pile is one card.
ONE_RUN = (352, 127, 98, -26)  # The pile has no break.
LONE_TOP = (-214, -336, -297, -565)  # Its top run is one card.
BREAK = (94, 206, 243, 214)  # Each break.
BREAKS_SQUARED = (9, 6, 21, 16)  # Breaks are worse together.
LOWEST_BREAK = (0, -317, -363, -582)  # A break that the next shift undoes.
SECOND_BREAK = (0, 0, -191, -368)  # A break that the shift after that undoes.
RING = (0, 304, 254, 236)  # The top and bottom cards are neighbours.
ZIGZAG = (705, 505, 293, 43)  # A run turns back, as in 5 6 5.

LENGTH_SQUARED = 29
CORNER = -465  # A King and an Ace of one suit touch.
BREAK_IN_SUIT = 214
NEAR_MISS = 411  # Instead, if the two cards are two ranks apart.

# These weights are for a suit. Its two foundations build toward each other, meet, and go on.
GAP_OPEN = -440  # They have not met yet.
GAP_SQUARED = -9  # The ranks between them, squared.
GAP_OF_ONE = 247  # One rank lies between them.
MEETING = -303  # They have just met, so any card of the suit plays.
LEFT_SQUARED = 8  # They have passed each other: the cards that they still want, squared.
FEWER_LEFT = -94  # Each card that the fuller one still wants.
ONE_COMPLETE = 946  # Instead, if it wants none.
BOTH_COMPLETE = 46

MOVE_COST = 150
"""The cost of each move from pile to pile on the way to a board, which keeps lines short."""

SPLIT_COST = 134
"""A handicap for a transfer that moves only part of a run."""


def pile_cost(pile: bytes, shifts: int) -> int:
    phase, length = min(shifts, 3), len(pile)
    if not length:
        return EMPTY[phase]
    cost = CARD[phase] * length + LENGTH_SQUARED * length**2
    breaks = last_break = 0
    for height in range(1, length):
        lower, upper = pile[height - 1], pile[height]
        if upper in NEIGHBOURS[lower]:
            if abs(upper - lower) > 1:
                cost += CORNER
            if height > 1 and pile[height - 2] == upper:
                cost += ZIGZAG[phase]
        else:
            breaks, last_break = breaks + 1, height
            if height <= 2:
                cost += (LOWEST_BREAK if height == 1 else SECOND_BREAK)[phase]
            if upper // RANKS == lower // RANKS:
                cost += NEAR_MISS if abs(upper - lower) == 2 else BREAK_IN_SUIT
    cost += BREAK[phase] * breaks + BREAKS_SQUARED[phase] * breaks**2
    if not breaks:
        cost += ONE_RUN[phase]
    if last_break == length - 1:
        cost += LONE_TOP[phase]
    if length == 1:
        cost += LONE_CARD[phase]
    elif length > 2 and pile[0] in NEIGHBOURS[pile[-1]]:
        cost += RING[phase]
    return cost


def stage_cost(stage: int) -> int:
    if stage == MET:
        return MEETING
    up, down = SHOWN[stage]
    if up < down:
        gap = down - up - 1
        return GAP_OPEN + GAP_SQUARED * gap**2 + GAP_OF_ONE * (gap == 1)
    fewer, more = sorted((KING - up, down - ACE))
    if not more:
        return BOTH_COMPLETE
    return LEFT_SQUARED * (fewer + more) ** 2 + (FEWER_LEFT * fewer if fewer else ONE_COMPLETE)


STAGE_COSTS = [stage_cost(stage) for stage in range(len(SHOWN))]
"""A lookup of `stage_cost`."""
