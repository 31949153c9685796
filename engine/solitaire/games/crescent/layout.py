"""Crescent's piles and layouts: the piles lie round the foundations, which lie in pairs."""

from solitaire.core.cards import Suit
from solitaire.core.messages import Message
from solitaire.core.table import CARD_HEIGHT, Action, Layout, PileInfo, Slot, Table
from solitaire.games.crescent.notes import notes
from solitaire.games.crescent.rules import ACE_SIDE, KING_SIDE, PILES, SHIFT

Point = tuple[float, float]
"""The distance of something's middle from the layout's middle, and of its top from the top."""

_FAN = 2.6
_ACROSS = _FAN + 0.16
_DOWN = CARD_HEIGHT + 0.14


def _layout(
    piles: list[Point], pairs: list[Point], stretch: Point, fan: float = _FAN, gap: float = 0.05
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
    return Layout(width, max(slot.y for slot in slots.values()) + CARD_HEIGHT, slots, stretch)


def _row(count: int, pitch: float, y: float) -> list[Point]:
    return [((n - (count - 1) / 2) * pitch, y) for n in range(count)]


def _crescent() -> Layout:
    """Returns an arch, two or three piles thick, whose horns curl in round the foundations."""
    horn = [(2 * _ACROSS - curl, 1.45 + n * 1.57) for n, curl in enumerate((0.08, 0, 0, 0.3))]
    shoulder = [(_ACROSS - 0.04, 0.36 + n * 1.5) for n in range(3)]
    left = [(-x, y) for x, y in shoulder + horn]
    piles = [*left[::-1], (0, 0), (0, 1.5), *shoulder, *horn]
    return _layout(piles, [(0, 4.05), *_row(3, 2.4, 5.85)], (1.12, 1.15))


def _ring() -> Layout:
    piles = []
    for row, count in enumerate((4, 2, 2, 2, 2, 4)):
        piles += _row(count, 3 * _ACROSS / (count - 1), row * _DOWN)
    pairs = _row(2, 2.4, 2 * _DOWN - 0.05) + _row(2, 2.4, 3 * _DOWN + 0.05)
    return _layout(piles, pairs, (1.35, 1.3))


def _upright(pair_rows: int) -> Layout:
    """Returns a layout with eight piles above the foundations and eight below."""
    fan, pitch = (2.62, 2.81) if pair_rows == 1 else (2.55, 2.71)
    counts = (3, 3, 2, *[0] * pair_rows, 2, 3, 3)
    piles = [point for n, count in enumerate(counts) for point in _row(count, pitch, n * _DOWN)]
    if pair_rows == 1:
        return _layout(piles, _row(4, 2.085, 3 * _DOWN), (1.35, 1.3), fan, gap=0.005)
    return _layout(piles, _row(2, 2.5, 3 * _DOWN) + _row(2, 2.5, 4 * _DOWN), (1.35, 1.3), fan)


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
    layouts=(_crescent(), _ring(), _upright(pair_rows=2), _upright(pair_rows=1)),
    actions=(Action(SHIFT, Message("crescent.shift", "Shift"), "s", icon="arrow-right-left"),),
    redeals="shifts",
    notes=notes,
)
