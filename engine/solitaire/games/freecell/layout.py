"""FreeCell's piles and layouts."""

from solitaire.core.labels import cell_label, column_label, foundation_label
from solitaire.core.table import CARD_HEIGHT, Layout, PileInfo, Slot, Table
from solitaire.games.freecell.rules import CELLS, COLUMNS, FOUNDATIONS

_ACROSS = 1.07
_DOWN = CARD_HEIGHT + 0.08


def _upright() -> Layout:
    """Returns a layout with cells and foundations above the columns, each in a tight group."""
    last, close = 7 * _ACROSS, 1.025
    slots = {name: Slot(n * close, 0, mirrors=True) for n, name in enumerate(CELLS)}
    for n, name in enumerate(FOUNDATIONS):
        slots[name] = Slot(last - (3 - n) * close, 0, mirrors=True)
    slots |= {name: Slot(n * _ACROSS, _DOWN + 0.2, "down") for n, name in enumerate(COLUMNS)}
    return Layout(last + 1, 7.2, slots, stretch=(1.18, 1.25))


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
    (_upright(), _short()),
)
