"""Spider's piles and layouts."""

from solitaire.core.labels import STOCK_LABEL, column_label, foundation_label
from solitaire.core.messages import Message
from solitaire.core.table import CARD_HEIGHT, Action, Layout, PileInfo, Slot, Table
from solitaire.games.spider.rules import COLUMNS, DRAW, FOUNDATIONS, STOCK, top_run

_ACROSS = 1.04
"""Ten columns leave little to spare between them."""
_DOWN = CARD_HEIGHT + 0.03
_LAST = (len(COLUMNS) - 1) * _ACROSS


def _upright(*, by_thumb: bool) -> Layout:
    """Returns a layout with stock and foundations in one row, above the columns or at the foot."""
    height, row = 8.6, _DOWN + 0.2
    y = height - CARD_HEIGHT - 0.1 if by_thumb else 0
    stock = Slot(_LAST if by_thumb else 0, y, mirrors=True, at_foot=by_thumb)
    slots = {STOCK: stock}
    for n, name in enumerate(FOUNDATIONS, 0 if by_thumb else 2):
        slots[name] = stock._replace(x=n * _ACROSS)
    for n, name in enumerate(COLUMNS):
        x = n * _ACROSS
        slots[name] = Slot(x, 0, "down", -row) if by_thumb else Slot(x, row, "down")
    return Layout(_LAST + 1, height, slots, stretch=(1.25, 1.2), by_thumb=by_thumb)


def _short(*, by_thumb: bool) -> Layout:
    """Returns a layout with stock and foundations at the sides, for full-height columns."""
    left = 1.15
    right = left + _LAST + left
    stock = Slot(right, 4 * _DOWN, mirrors=True) if by_thumb else Slot(0, 0, mirrors=True)
    slots = {STOCK: stock}
    for n, name in enumerate(FOUNDATIONS):
        side, row = divmod(n, 4)
        slots[name] = Slot(right - side * right, (row + (not by_thumb)) * _DOWN, mirrors=True)
    slots |= {name: Slot(left + n * _ACROSS, 0, "down") for n, name in enumerate(COLUMNS)}
    return Layout(right + 1, 4 * _DOWN + CARD_HEIGHT, slots, stretch=(1.25, 1), by_thumb=by_thumb)


TABLE = Table(
    piles=(
        PileInfo(STOCK, STOCK_LABEL, tap=DRAW, deliberate=True, counted=True),
        *(PileInfo(name, foundation_label(n)) for n, name in enumerate(FOUNDATIONS, 1)),
        *(PileInfo(name, column_label(n), shaded=True) for n, name in enumerate(COLUMNS, 1)),
    ),
    layouts=tuple(shape(by_thumb=thumb) for thumb in (False, True) for shape in (_upright, _short)),
    actions=(Action(DRAW, Message("spider.action.deal", "Deal a row"), "d"),),
    liftable=top_run,
    is_a_row=True,
)
