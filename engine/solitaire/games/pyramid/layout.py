"""Pyramid's piles and layouts."""

from solitaire.core.cards import KING, Card
from solitaire.core.labels import DISCARD_LABEL, DRAW_LABEL, STOCK_LABEL, WASTE_LABEL
from solitaire.core.overlap import DRAW, STOCK, WASTE
from solitaire.core.overlap_table import slot_piles, slot_places
from solitaire.core.position import Position
from solitaire.core.table import (
    CARD_HEIGHT,
    SIGN_HEIGHT,
    TALL_CARD,
    Action,
    Layout,
    PileInfo,
    PileNote,
    Slot,
    Table,
)
from solitaire.games.pyramid.rules import DISCARD, RULES

_ACROSS = 1.06
_WIDTH = 6 * _ACROSS + 1
_BESIDE = 1.2
"""The distance from the stock to the waste."""


def _upright(down: float, card: float) -> Layout:
    """Returns a layout with the stock and the waste below the pyramid, by the thumb."""
    foot = 6 * down + card + SIGN_HEIGHT + 0.1
    stock = Slot((_WIDTH - 1 - _BESIDE) / 2, foot, mirrors=True)
    slots = {STOCK: stock, WASTE: stock._replace(x=stock.x + _BESIDE)}
    slots |= {DISCARD: Slot(_WIDTH - 1, 0, mirrors=True), **slot_places(RULES, _ACROSS, down)}
    is_tall = card == TALL_CARD
    return Layout(_WIDTH, foot + card + 0.06, slots, (1.1, 1.3), False, is_tall, card)


def _wide(down: float) -> Layout:
    """Returns a layout with the other piles beside the tip, so the pyramid has all the height."""
    left = 0.9
    width, stock = _WIDTH + 2 * left, Slot(0, SIGN_HEIGHT, mirrors=True)
    slots = {STOCK: stock, WASTE: stock._replace(x=_BESIDE), DISCARD: stock._replace(x=width - 1)}
    slots |= slot_places(RULES, _ACROSS, down, left)
    return Layout(width, 6 * down + CARD_HEIGHT, slots, stretch=(1.2, 1.3))


def _notes(position: Position) -> dict[str, PileNote]:
    return {STOCK: PileNote(passes=position.redeals)}


def _pairs(card: Card) -> str:
    return "" if card.rank == KING else DISCARD


TABLE = Table(
    piles=(
        PileInfo(STOCK, STOCK_LABEL, tap=DRAW, counted=True),
        PileInfo(WASTE, WASTE_LABEL),
        *slot_piles(RULES),
        PileInfo(DISCARD, DISCARD_LABEL),
    ),
    layouts=(_upright(0.66, CARD_HEIGHT), _wide(0.56), _upright(0.92, TALL_CARD)),
    actions=(Action(DRAW, DRAW_LABEL, "d"),),
    notes=_notes,
    pairs=_pairs,
)
