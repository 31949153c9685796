"""Crescent's piles and layouts: always a ring, with the foundations in the middle."""

from solitaire.cards import Suit
from solitaire.games.crescent.rules import ACE_SIDE, KING_SIDE, PILES, SHIFT
from solitaire.table import CARD_HEIGHT, Action, Layout, PileInfo, Slot, Table

_GAP = 0.16
_DOWN = CARD_HEIGHT + 0.14


def _ring(rows: tuple[int, ...], foundation_rows: int, strip: float) -> Layout:
    """`rows` gives the piles in each row; a row of two flanks the middle, or centres above it."""
    fan = 1 + 5 * strip
    per_row = 8 // foundation_rows
    pitch = 1.08 if foundation_rows == 1 else 1.14
    width = max(max(rows) * (fan + _GAP) - _GAP, (per_row - 1) * pitch + 1)
    height = (len(rows) - 1) * _DOWN + CARD_HEIGHT

    places = []
    for row, count in enumerate(rows):
        if count == 2 and 0 not in rows:
            across = [0, width - fan]
        else:
            step = (width - fan) / (max(rows) - 1)
            across = [(width - fan) / 2 + (n - (count - 1) / 2) * step for n in range(count)]
        places += [Slot(x, row * _DOWN, "right", fan) for x in across]
    slots = dict(zip(PILES, places, strict=True))

    for n, name in enumerate(ACE_SIDE + KING_SIDE):
        row, column = divmod(n, per_row)
        x = (width - 1) / 2 + (column - (per_row - 1) / 2) * pitch
        y = (height - CARD_HEIGHT) / 2 + (row - (foundation_rows - 1) / 2) * _DOWN
        slots[name] = Slot(x, y)
    return Layout(width, height, slots, stretch=(1.35, 1.3))


_SUITS = [suit.name.capitalize() for suit in Suit]

TABLE = Table(
    piles=(
        *(PileInfo(name, f"Pile {name[1:]}") for name in PILES),
        *(PileInfo(ACE_SIDE[s], f"{_SUITS[s]} Ace foundation", badge="A") for s in Suit),
        *(PileInfo(KING_SIDE[s], f"{_SUITS[s]} King foundation", badge="K") for s in Suit),
    ),
    layouts=(
        _ring((5, 2, 2, 2, 5), foundation_rows=2, strip=0.32),
        _ring((4, 2, 2, 2, 2, 4), foundation_rows=2, strip=0.33),
        _ring((3, 3, 2, 0, 0, 2, 3, 3), foundation_rows=2, strip=0.31),
        _ring((3, 3, 2, 0, 2, 3, 3), foundation_rows=1, strip=0.33),
    ),
    actions=(Action(SHIFT, "Shift", "s", icon="arrow-right-left"),),
)
