"""Labels for the piles that many games have."""

from solitaire.core.messages import Message

STOCK_LABEL = Message("pile.stock", "Stock")
WASTE_LABEL = Message("pile.waste", "Waste")


def column_label(n: int) -> Message:
    return Message("pile.column", "Column {n}", n=n)


def foundation_label(n: int) -> Message:
    return Message("pile.foundation", "Foundation {n}", n=n)


def cell_label(n: int) -> Message:
    return Message("pile.cell", "Cell {n}", n=n)
