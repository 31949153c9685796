"""The bookkeeping that Crescent's table does for the player."""

from solitaire.core.cards import ACE, DECK, KING, Suit
from solitaire.core.position import Position
from solitaire.core.table import PileNote
from solitaire.games.crescent.rules import ACE_SIDE, KING_SIDE


def notes(position: Position) -> dict[str, PileNote]:
    """Returns each foundation's next card, and the pairs whose one crossing is open."""
    found = {}
    for suit in Suit:
        rising, falling = ACE_SIDE[suit], KING_SIDE[suit]
        up, down = position.piles[rising][-1], position.piles[falling][-1]
        have_met = down.rank == up.rank + 1
        above = DECK[up + 1] if up.rank != KING else None
        below = DECK[down - 1] if down.rank != ACE else None
        found[rising] = PileNote(above, falling if have_met else "")
        found[falling] = PileNote(below, rising if have_met else "")
    return found
