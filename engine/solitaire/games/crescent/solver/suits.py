"""A suit's two foundations as one number, its stage, which makes crossings needless.

The foundations first close in on each other. Once they have met, crossings make room for any one
card. Both then show that card's rank, and grow apart from it until the suit is done.
"""

from solitaire.core.cards import ACE, KING

RANKS = 13
"""A card is the number 13 * suit + rank - 1. A set of cards is an integer with those bits."""

MET = 0
"""The one stage for all the ways in which the foundations can have met."""

SHOWN = [(ACE, ACE + 1)] + [
    (up, down) for up in range(ACE, KING + 1) for down in range(ACE, KING + 1) if down != up + 1
]
"""The ranks on the Ace side and on the King side, by stage."""

_STAGES = {shown: stage for stage, shown in enumerate(SHOWN)}


def stage_of(up: int, down: int) -> int:
    return MET if down == up + 1 else _STAGES[up, down]


def _advances(stage: int) -> dict[int, int]:
    if stage == MET:
        return {rank - 1: stage_of(rank, rank) for rank in range(ACE, KING + 1)}
    up, down = SHOWN[stage]
    climbing = {up: stage_of(up + 1, down)} if up < KING else {}
    descending = {down - 2: stage_of(up, down - 1)} if down > ACE else {}
    return climbing | descending


ADVANCES = [_advances(stage) for stage in range(len(SHOWN))]
"""The clubs that can go home, with the stage to which each leads, by stage."""

WANTED = [sum(1 << card for card in advances) for advances in ADVANCES]
"""The same clubs as a set. Shift it by 13 * suit for another suit."""

GAPS = [sum(1 << club for club in range(up, down - 1)) for up, down in SHOWN]
"""The clubs that must go home before the foundations meet, by stage."""

NEIGHBOURS = [
    (card - card % RANKS + (card - 1) % RANKS, card - card % RANKS + (card + 1) % RANKS)
    for card in range(4 * RANKS)
]
NEIGHBOUR_SETS = [1 << below | 1 << above for below, above in NEIGHBOURS]
