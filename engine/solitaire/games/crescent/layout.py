"""Crescent's piles and layouts: the piles lie round the foundations, which lie in pairs."""

from collections.abc import Iterable

from solitaire.core.cards import Suit
from solitaire.core.messages import Message
from solitaire.core.table import CARD_HEIGHT, SIGN_HEIGHT, Action, Layout, PileInfo, Slot, Table
from solitaire.games.crescent.notes import notes
from solitaire.games.crescent.rules import ACE_SIDE, KING_SIDE, PILES, SHIFT

Point = tuple[float, float]
"""The distance of something's middle from the layout's middle, and of its top from the top."""

_FAN = 2.6
_ACROSS = _FAN + 0.16
_DOWN = CARD_HEIGHT + 0.1
_PAIR_DOWN = CARD_HEIGHT + SIGN_HEIGHT + 0.06


def _layout(
    piles: list[Point], pairs: list[Point], stretch: Point, fan: float = _FAN, gap: float = 0.2
) -> Layout:
    """Returns a layout. `fan` is a pile's room, and `gap` lies between a suit's two foundations."""
    width = 2 * max(*(x + fan / 2 for x, _ in piles), *(x + 1 + gap / 2 for x, _ in pairs))
    slots = {
        name: Slot((width - fan) / 2 + x, y, "right", fan, centred=True)
        for name, (x, y) in zip(PILES, piles, strict=True)
    }
    for up, down, (x, y) in zip(ACE_SIDE, KING_SIDE, pairs, strict=True):
        slots[up] = Slot((width - gap) / 2 + x - 1, y)
        slots[down] = Slot((width + gap) / 2 + x, y)
    lowest = max(*(y for _, y in piles), *(y + SIGN_HEIGHT for _, y in pairs))
    return Layout(width, lowest + CARD_HEIGHT, slots, stretch)


def _row(count: int, pitch: float, y: float) -> list[Point]:
    return [((n - (count - 1) / 2) * pitch, y) for n in range(count)]


def _block(y: float) -> list[Point]:
    """Returns the four pairs of foundations, two above two."""
    return _row(2, 2.5, y) + _row(2, 2.5, y + _PAIR_DOWN)


def _mirrored(right: list[Point], middle: Iterable[Point] = ()) -> list[Point]:
    return [*((-x, y) for x, y in reversed(right)), *middle, *right]


def _crescent() -> Layout:
    """Returns a crescent that is thick at its back, and whose horns curl in round the block."""
    back = [(_ACROSS / 2, n * _DOWN) for n in range(2)]
    shoulder = [(1.5 * _ACROSS, 0.45 + n * _DOWN) for n in range(2)]
    curls = (0, 0, 0.6, 2)
    horn = [(2.5 * _ACROSS - curl, 1.35 + n * _DOWN) for n, curl in enumerate(curls)]
    return _layout(_mirrored(back + shoulder + horn), _block(3.5), (1.06, 1.2))


def _low_crescent() -> Layout:
    """Returns a narrower crescent for a phone on its side, over one row of foundations."""
    shoulder = [(_ACROSS - 0.04, 0.5 + n * _DOWN) for n in range(3)]
    horn = [(2 * _ACROSS - 0.04, 1.35 + n * _DOWN) for n in range(4)]
    piles = _mirrored(shoulder + horn, [(0, 0), (0, _DOWN)])
    return _layout(piles, _row(4, 2.06, 5.43), (1.15, 1.15), gap=0.005)


def _upright(pair_rows: int) -> Layout:
    """Returns a layout with eight piles above the foundations and eight below."""
    fan, pitch = (2.62, 2.81) if pair_rows == 1 else (2.55, 2.71)
    middle = 3 * _DOWN + 0.06
    below = middle + pair_rows * _PAIR_DOWN + 0.04
    tops = [*(n * _DOWN for n in range(3)), *(below + n * _DOWN for n in range(3))]
    rows = zip((3, 3, 2, 2, 3, 3), tops, strict=True)
    piles = [point for count, y in rows for point in _row(count, pitch, y)]
    if pair_rows == 1:
        return _layout(piles, _row(4, 2.085, middle), (1.35, 1.3), fan, gap=0.005)
    return _layout(piles, _block(middle), (1.35, 1.3), fan)


def _ring() -> Layout:
    """Returns a ring round the block, for a table that is about as tall as it is wide."""
    across = ((0.5, 1.5), (1.4,), (1.5,), (1.5,), (1.4,), (0.5, 1.5))
    piles = [
        point
        for row, shares in enumerate(across)
        for point in _mirrored([(share * _ACROSS, row * _DOWN) for share in shares])
    ]
    return _layout(piles, _block(2.5 * _DOWN - _PAIR_DOWN / 2 - SIGN_HEIGHT / 2), (1.3, 1.3))


def _pile(n: int) -> PileInfo:
    label = Message("crescent.pile", "Pile {n}", n=n + 1)
    return PileInfo(PILES[n], label, shaded=True, closes=True)


def _ace_side(suit: Suit) -> PileInfo:
    label = Message("crescent.ace_foundation", "{suit:capital} Ace foundation", suit=suit.label)
    return PileInfo(ACE_SIDE[suit], label, badge="A")


def _king_side(suit: Suit) -> PileInfo:
    label = Message("crescent.king_foundation", "{suit:capital} King foundation", suit=suit.label)
    return PileInfo(KING_SIDE[suit], label, badge="K", direction="down")


TABLE = Table(
    piles=(*map(_pile, range(len(PILES))), *map(_ace_side, Suit), *map(_king_side, Suit)),
    layouts=(_crescent(), _low_crescent(), _ring(), _upright(pair_rows=2), _upright(pair_rows=1)),
    actions=(Action(SHIFT, Message("crescent.shift", "Shift"), "s", icon="arrow-right-left"),),
    redeals="shifts",
    notes=notes,
)
