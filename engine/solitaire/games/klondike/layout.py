"""Klondike's piles and layouts."""

from solitaire.core.labels import (
    DRAW_LABEL,
    STOCK_LABEL,
    WASTE_LABEL,
    column_label,
    foundation_label,
)
from solitaire.core.table import CARD_HEIGHT, Action, Layout, PileInfo, Slot, Table
from solitaire.games.klondike.rules import COLUMNS, DRAW, FOUNDATIONS, STOCK, WASTE

_ACROSS = 1.08
_DOWN = CARD_HEIGHT + 0.08
_STRIP = 0.42


def _upright(draw: int, *, by_thumb: bool) -> Layout:
    """Returns a layout with foundations on top, and stock and waste beside them or at the foot."""
    last, fan = 6 * _ACROSS, 1 + (draw - 1) * _STRIP
    foot = _DOWN + 0.1 if by_thumb else 0
    height = 6.6 + foot
    if by_thumb:
        low = height - CARD_HEIGHT - 0.06
        stock = Slot(last, low, mirrors=True, at_foot=True)
        waste = stock._replace(x=last - fan - 0.2, fan="right", room=fan)
    else:
        stock = Slot(0, 0, mirrors=True)
        waste = stock._replace(x=_ACROSS, fan="right", room=fan)
    slots = {STOCK: stock, WASTE: waste}
    for n, name in enumerate(FOUNDATIONS):
        slots[name] = Slot((3 + n) * _ACROSS, 0, mirrors=True)
    for n, name in enumerate(COLUMNS):
        slots[name] = Slot(n * _ACROSS, _DOWN + 0.15, "down", -foot)
    return Layout(last + 1, height, slots, stretch=(1.18, 1.5), by_thumb=by_thumb)


def _short(draw: int, *, by_thumb: bool) -> Layout:
    """Returns a layout with stock and foundations at the sides, for full-height columns."""
    left = 1.25
    right = left + 6 * _ACROSS + 1.25
    height, fan = 3 * _DOWN + CARD_HEIGHT, CARD_HEIGHT + (draw - 1) * 0.5
    if by_thumb:
        stock = Slot(right, 3 * _DOWN - 0.06, mirrors=True, at_foot=True)
        waste = stock._replace(y=stock.y - fan - 0.18, fan="down", room=fan)
    else:
        stock = Slot(0, 0, mirrors=True)
        waste = stock._replace(y=_DOWN + 0.1, fan="down", room=fan)
    slots = {STOCK: stock, WASTE: waste}
    for n, name in enumerate(FOUNDATIONS):
        slots[name] = Slot(right - stock.x, n * _DOWN, mirrors=True)
    slots |= {name: Slot(left + n * _ACROSS, 0, "down") for n, name in enumerate(COLUMNS)}
    return Layout(right + 1, height, slots, stretch=(1.25, 1), by_thumb=by_thumb)


def table(draw: int) -> Table:
    piles = (
        PileInfo(STOCK, STOCK_LABEL, tap=DRAW, counted=True),
        PileInfo(WASTE, WASTE_LABEL, shown=draw, shaded=True),
        *(PileInfo(name, foundation_label(int(name[1:])), mark="A") for name in FOUNDATIONS),
        *(PileInfo(name, column_label(int(name[1:])), mark="K") for name in COLUMNS),
    )
    layouts = tuple(
        shape(draw, by_thumb=by_thumb) for by_thumb in (False, True) for shape in (_upright, _short)
    )
    return Table(piles, layouts, (Action(DRAW, DRAW_LABEL, "d"),))
