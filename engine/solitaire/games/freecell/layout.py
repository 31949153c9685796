"""FreeCell's piles and layouts."""

from solitaire.core.labels import cell_label, column_label, foundation_label
from solitaire.core.table import CARD_HEIGHT, TALL_CARD, Layout, PileInfo, Slot, Table
from solitaire.games.freecell.rules import CELLS, COLUMNS, FOUNDATIONS

_ACROSS = 1.07
_WIDTH = 7 * _ACROSS + 1
_DOWN = CARD_HEIGHT + 0.08


def _row(place: Slot) -> dict[str, Slot]:
    """Returns the cells and the foundations in one row, each in a tight group."""
    close = 1.025
    slots = {name: place._replace(x=n * close) for n, name in enumerate(CELLS)}
    for n, name in enumerate(FOUNDATIONS):
        slots[name] = place._replace(x=_WIDTH - 1 - (3 - n) * close)
    return slots


def _upright() -> Layout:
    """Returns a layout with cells and foundations above the columns."""
    slots = _row(Slot(0, 0, mirrors=True))
    slots |= {name: Slot(n * _ACROSS, _DOWN + 0.2, "down") for n, name in enumerate(COLUMNS)}
    return Layout(_WIDTH, 7.2, slots, stretch=(1.18, 1.25))


def _for_phones() -> Layout:
    """Returns a layout with cells and foundations at the foot, by the thumb."""
    height, column = 8, Slot(0, 0, "down", -TALL_CARD - 0.25, sinks=0.5)
    slots = _row(Slot(0, height - TALL_CARD - 0.05, mirrors=True, at_foot=True))
    slots |= {name: column._replace(x=n * _ACROSS) for n, name in enumerate(COLUMNS)}
    return Layout(_WIDTH, height, slots, (1.18, 1), for_phones=True, card_height=TALL_CARD)


def _short() -> Layout:
    """Returns a layout with cells and foundations at the sides, for full-height columns."""
    aside = 1.25
    right = 7 * _ACROSS + 2 * aside
    slots = {name: Slot(aside + n * _ACROSS, 0, "down") for n, name in enumerate(COLUMNS)}
    for x, names in ((0, CELLS), (right, FOUNDATIONS)):
        slots |= {name: Slot(x, n * _DOWN, mirrors=True) for n, name in enumerate(names)}
    return Layout(right + 1, 3 * _DOWN + CARD_HEIGHT, slots, stretch=(1.25, 1))


TABLE = Table(
    (
        *(PileInfo(name, cell_label(n)) for n, name in enumerate(CELLS, 1)),
        *(PileInfo(name, foundation_label(n), mark="A") for n, name in enumerate(FOUNDATIONS, 1)),
        *(PileInfo(name, column_label(n), shaded=True) for n, name in enumerate(COLUMNS, 1)),
    ),
    (_upright(), _short(), _for_phones()),
)
