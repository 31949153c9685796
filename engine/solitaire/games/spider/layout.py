"""Spider's piles and layouts. The stock lies at the foot, by the thumb, in all of them."""

from solitaire.core.labels import STOCK_LABEL, column_label, foundation_label
from solitaire.core.messages import Message
from solitaire.core.table import CARD_HEIGHT, TALL_CARD, Action, Layout, PileInfo, Slot, Table
from solitaire.games.spider.rules import COLUMNS, DRAW, FOUNDATIONS, STOCK, top_run

_ACROSS = 1.04
"""Ten columns leave little to spare between them."""
_WIDTH = (len(COLUMNS) - 1) * _ACROSS + 1
_STOCK_FAN = 0.9
"""The room for the backs that show under the stock's top card, one for each further row."""


def _upright(*, for_phones: bool) -> Layout:
    """Returns a layout with the finished suits and the stock in a row below the columns."""
    height, card = 8.6, TALL_CARD if for_phones else CARD_HEIGHT
    foot = Slot(0, height - card - 0.1, mirrors=True, at_foot=True)
    slots = {STOCK: foot._replace(x=_WIDTH - 1 - _STOCK_FAN, fan="right", room=1 + _STOCK_FAN)}
    slots |= {name: foot._replace(x=n * _ACROSS) for n, name in enumerate(FOUNDATIONS)}
    column = Slot(0, 0, "down", -card - 0.25, sinks=0.5 * for_phones)
    slots |= {name: column._replace(x=n * _ACROSS) for n, name in enumerate(COLUMNS)}
    return Layout(_WIDTH, height, slots, (1.25, 1), for_phones=for_phones, card_height=card)


def _short() -> Layout:
    """Returns a layout with finished suits and the stock at the sides, for full-height columns."""
    left, down = 1.15, CARD_HEIGHT + 0.03
    right, height = 2 * left + _WIDTH - 1, 4 * down + CARD_HEIGHT
    fan = CARD_HEIGHT + _STOCK_FAN
    slots = {STOCK: Slot(right, height - fan - 0.1, "down", fan, mirrors=True, at_foot=True)}
    for n, name in enumerate(FOUNDATIONS):
        side, row = divmod(n, 5)
        slots[name] = Slot(side * right, row * down, mirrors=True)
    slots |= {name: Slot(left + n * _ACROSS, 0, "down") for n, name in enumerate(COLUMNS)}
    return Layout(right + 1, height, slots, stretch=(1.25, 1))


TABLE = Table(
    piles=(
        PileInfo(STOCK, STOCK_LABEL, tap=DRAW, deliberate=True, counted=True, batch=len(COLUMNS)),
        *(
            PileInfo(name, foundation_label(n), sealed=True)
            for n, name in enumerate(FOUNDATIONS, 1)
        ),
        *(PileInfo(name, column_label(n), shaded=True) for n, name in enumerate(COLUMNS, 1)),
    ),
    layouts=(_upright(for_phones=False), _short(), _upright(for_phones=True)),
    actions=(Action(DRAW, Message("spider.action.deal", "Deal a row"), "d"),),
    liftable=top_run,
    is_a_row=True,
)
