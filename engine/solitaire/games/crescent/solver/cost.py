"""How far a board seems from a win: a sum over its piles and suits, so a move updates it cheaply.

The weights were fitted together (see docs/solvers/crescent.md), and mean little one by one.
"""

from solitaire.core.cards import ACE, KING
from solitaire.games.crescent.solver.suits import MET, NEIGHBOURS, RANKS, SHOWN

# A break is a card that lies on one that is not its neighbour. A run is a stretch with no break.
# These weights are for no shifts left, one, two, and three or more.
_EMPTY = (667, 506, 615, 665)  # The pile is gone.
_CARD = (416, 312, 365, 363)  # Each card.
_LONE_CARD = (329, 243, 264, 337)  # The pile is one card.
_ONE_RUN = (352, 127, 98, -26)  # The pile has no break.
_LONE_TOP = (-214, -336, -297, -565)  # Its top run is one card.
_BREAK = (94, 206, 243, 214)  # Each break.
_BREAKS_SQUARED = (9, 6, 21, 16)  # Breaks are worse together.
_LOWEST_BREAK = (0, -317, -363, -582)  # A break that the next shift undoes.
_SECOND_BREAK = (0, 0, -191, -368)  # A break that the shift after that undoes.
_RING = (0, 304, 254, 236)  # The top and bottom cards are neighbours.
_ZIGZAG = (705, 505, 293, 43)  # A run turns back, as in 5 6 5.

_LENGTH_SQUARED = 29
_CORNER = -465  # A King and an Ace of one suit touch.
_BREAK_IN_SUIT = 214
_NEAR_MISS = 411  # Instead, if the two cards are two ranks apart.

MOVE_COST = 150
"""For each move from pile to pile on the way to a board, which keeps lines short."""

SPLIT_COST = 134
"""A handicap for a step that moves only part of a run."""


def pile_cost(pile: bytes, shifts: int) -> int:
    phase, length = min(shifts, 3), len(pile)
    if not length:
        return _EMPTY[phase]
    cost = _CARD[phase] * length + _LENGTH_SQUARED * length**2
    breaks = last_break = 0
    for height in range(1, length):
        lower, upper = pile[height - 1], pile[height]
        if upper in NEIGHBOURS[lower]:
            if abs(upper - lower) > 1:
                cost += _CORNER
            if height > 1 and pile[height - 2] == upper:
                cost += _ZIGZAG[phase]
        else:
            breaks, last_break = breaks + 1, height
            if height <= 2:
                cost += (_LOWEST_BREAK if height == 1 else _SECOND_BREAK)[phase]
            if upper // RANKS == lower // RANKS:
                cost += _NEAR_MISS if abs(upper - lower) == 2 else _BREAK_IN_SUIT
    cost += _BREAK[phase] * breaks + _BREAKS_SQUARED[phase] * breaks**2
    if not breaks:
        cost += _ONE_RUN[phase]
    if last_break == length - 1:
        cost += _LONE_TOP[phase]
    if length == 1:
        cost += _LONE_CARD[phase]
    elif length > 2 and pile[0] in NEIGHBOURS[pile[-1]]:
        cost += _RING[phase]
    return cost


def _stage_cost(stage: int) -> int:
    if stage == MET:
        return -303
    up, down = SHOWN[stage]
    if up < down:
        gap = down - up - 1
        return -440 - 9 * gap**2 + 247 * (gap == 1)
    fewer, more = sorted((KING - up, down - ACE))
    if not more:
        return 46
    return 8 * (fewer + more) ** 2 + (-94 * fewer if fewer else 946)


STAGE_COSTS = [_stage_cost(stage) for stage in range(len(SHOWN))]
