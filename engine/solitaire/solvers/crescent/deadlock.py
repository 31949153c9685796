"""A quick proof that a board with no shifts left is lost."""

from collections.abc import Iterable

from solitaire.solvers.crescent.suits import NEIGHBOURS, RANKS, SHOWN, WANTED

_SUIT = (1 << RANKS) - 1
_NEIGHBOUR_SETS = [1 << below | 1 << above for below, above in NEIGHBOURS]
_GAPS = [sum(1 << club for club in range(up, down - 1)) for up, down in SHOWN]
"""For each stage, the clubs that must go home before the foundations meet."""


def is_deadlocked(piles: Iterable[bytes], stages: Iterable[int]) -> bool:
    """Whether some card could never leave its pile, even in a more generous game.

    There a card vanishes if it is wanted now, if a neighbour has ever been on top, or if every card
    that lets its foundations meet has. Any real first move of a card has one of these reasons.
    """
    free = shown = 0
    unmet = []
    for suit, stage in enumerate(stages):
        first = RANKS * suit
        free |= WANTED[stage] << first
        if gap := _GAPS[stage]:
            unmet.append((gap << first, _SUIT << first))

    blocked = [pile for pile in piles if pile]
    before = -1
    while blocked and free != before:
        before = free
        still_blocked = []
        for pile in blocked:
            while pile:
                card = pile[-1]
                shown |= 1 << card
                free |= _NEIGHBOUR_SETS[card]
                if not free >> card & 1:
                    still_blocked.append(pile)
                    break
                pile = pile[:-1]
        blocked = still_blocked
        for gap, whole_suit in unmet:
            if shown & gap == gap:
                free |= whole_suit
    return bool(blocked)
