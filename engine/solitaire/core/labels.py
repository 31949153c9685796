"""Labels for the piles and the action that many games have."""

from solitaire.core.messages import Message

STOCK_LABEL = Message("pile.stock", "Stock")
WASTE_LABEL = Message("pile.waste", "Waste")
DISCARD_LABEL = Message("pile.discard", "Discard pile")
DRAW_LABEL = Message("action.draw", "Draw")


def column_label(n: int) -> Message:
    return Message("pile.column", "Column {n}", n=n)


def foundation_label(n: int) -> Message:
    return Message("pile.foundation", "Foundation {n}", n=n)


def slot_label(row: int, n: int) -> Message:
    return Message("pile.slot", "Row {row}, card {n}", row=row, n=n)


def cell_label(n: int) -> Message:
    return Message("pile.cell", "Cell {n}", n=n)
