"""The bookkeeping that Crescent's table does for the player."""

from solitaire.core.cards import ACE, DECK, KING, Suit
from solitaire.core.position import Position
from solitaire.core.table import Crossing, PileNote
from solitaire.games.crescent.rules import ACE_SIDE, KING_SIDE


def notes(position: Position) -> dict[str, PileNote]:
    """Returns each foundation's next card, and how its suit's one crossing stands."""
    found = {}
    for suit in Suit:
        rising, falling = ACE_SIDE[suit], KING_SIDE[suit]
        up, down = position.piles[rising][-1], position.piles[falling][-1]
        gap = down.rank - up.rank
        crossing: Crossing = "ahead" if gap > 1 else "open" if gap == 1 else "spent"
        above = DECK[up + 1] if up.rank != KING else None
        below = DECK[down - 1] if down.rank != ACE else None
        found[rising] = PileNote(above, falling, crossing)
        found[falling] = PileNote(below, rising, crossing)
    return found
