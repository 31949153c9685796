"""Klondike's piles and layouts."""

from solitaire.games.klondike.rules import COLUMNS, DRAW, FOUNDATIONS
from solitaire.position import STOCK, WASTE
from solitaire.table import CARD_HEIGHT, Action, Layout, PileInfo, Slot, Table

_ACROSS = 1.08
_DOWN = CARD_HEIGHT + 0.08


def _classic() -> Layout:
    """Stock, waste and foundations in a row above the columns."""
    slots = {STOCK: Slot(0, 0), WASTE: Slot(_ACROSS, 0, "right", 1.85)}
    slots |= {name: Slot((3 + n) * _ACROSS, 0) for n, name in enumerate(FOUNDATIONS)}
    slots |= {name: Slot(n * _ACROSS, _DOWN + 0.15, "down") for n, name in enumerate(COLUMNS)}
    return Layout(6 * _ACROSS + 1, 6.6, slots, stretch=(1.18, 1))


def _short() -> Layout:
    """Stock and foundations at the sides, so that a column has the whole height."""
    left = 1.25
    right = left + 6 * _ACROSS + 1.25
    slots = {STOCK: Slot(0, 0), WASTE: Slot(0, _DOWN + 0.1, "down", 2.4)}
    slots |= {name: Slot(right, n * _DOWN) for n, name in enumerate(FOUNDATIONS)}
    slots |= {name: Slot(left + n * _ACROSS, 0, "down") for n, name in enumerate(COLUMNS)}
    return Layout(right + 1, 3 * _DOWN + CARD_HEIGHT, slots, stretch=(1.25, 1))


def table(draw: int) -> Table:
    piles = (
        PileInfo(STOCK, "Stock", tap=DRAW),
        PileInfo(WASTE, "Waste", shown=draw),
        *(PileInfo(name, f"Foundation {name[1:]}", mark="A") for name in FOUNDATIONS),
        *(PileInfo(name, f"Column {name[1:]}", mark="K") for name in COLUMNS),
    )
    return Table(piles, (_classic(), _short()), (Action(DRAW, "Draw", "d"),))
