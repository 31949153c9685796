"""A quick proof that a board is lost."""

from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.suits import GAPS, NEIGHBOUR_SETS, RANKS, WANTED

_SUIT = (1 << RANKS) - 1


def is_deadlocked(board: Board, loose: bytes = b"") -> bool:
    return bool(blocked_piles(board, loose))


def blocked_piles(board: Board, loose: bytes = b"") -> list[bytes]:
    """Returns the piles, cut down to cards that could never leave even in a more generous game.

    There a card vanishes if it is wanted now, if a neighbour has ever been on top, or if every card
    that lets its foundations meet has. Any real first move of a card has one of these reasons. The
    piles are shifted when nothing more can vanish. `loose` cards count as having been on top.
    """
    piles, stages, shifts = board
    free = shown = 0
    for card in loose:
        shown |= 1 << card
        free |= NEIGHBOUR_SETS[card]
    unmet = []
    for suit, stage in enumerate(stages):
        first = RANKS * suit
        free |= WANTED[stage] << first
        if gap := GAPS[stage]:
            unmet.append((gap << first, _SUIT << first))

    blocked = [pile for pile in piles if pile]
    while blocked:
        before, still_blocked = free, []
        for pile in blocked:
            while pile:
                card = pile[-1]
                shown |= 1 << card
                free |= NEIGHBOUR_SETS[card]
                if not free >> card & 1:
                    still_blocked.append(pile)
                    break
                pile = pile[:-1]
        blocked = still_blocked
        for gap, whole_suit in unmet:
            if shown & gap == gap:
                free |= whole_suit
        if free == before:
            if not shifts:
                break
            blocked, shifts = [pile[1:] + pile[:1] for pile in blocked], shifts - 1
    return blocked
