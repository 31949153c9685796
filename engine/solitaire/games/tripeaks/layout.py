"""The piles and layouts of TriPeaks. The stock and the waste lie below the peaks in all of them."""

from solitaire.core.labels import DRAW_LABEL, STOCK_LABEL, WASTE_LABEL
from solitaire.core.overlap import DRAW, STOCK, WASTE
from solitaire.core.overlap_table import slot_piles, slot_places
from solitaire.core.position import Position
from solitaire.core.table import CARD_HEIGHT, Action, Layout, PileInfo, PileNote, Slot, Table
from solitaire.games.tripeaks.rules import RULES

_ACROSS = 1.04
_WIDTH = 9 * _ACROSS + 1
_TALLEST_CARD = 2.0
"""Ten cards in a row leave an upright phone a great deal of height."""


def _layout(down: float, gap: float, card: float, stretch: tuple[float, float]) -> Layout:
    foot = 3 * down + card + gap
    waste = Slot((_WIDTH - 1) / 2, foot, mirrors=True)
    slots = {STOCK: waste._replace(x=waste.x + 2 * _ACROSS), WASTE: waste}
    slots |= slot_places(RULES, _ACROSS, down)
    return Layout(_WIDTH, foot + card + 0.06, slots, stretch, False, card > CARD_HEIGHT, card)


def _notes(position: Position) -> dict[str, PileNote]:
    return {WASTE: PileNote(run=position.run)}


TABLE = Table(
    piles=(
        PileInfo(STOCK, STOCK_LABEL, tap=DRAW, counted=True),
        PileInfo(WASTE, WASTE_LABEL),
        *slot_piles(RULES),
    ),
    layouts=(
        _layout(0.52, 0.15, CARD_HEIGHT, (1.1, 2.2)),
        _layout(1.2, 1.3, _TALLEST_CARD, (1, 1.55)),
    ),
    actions=(Action(DRAW, DRAW_LABEL, "d"),),
    notes=_notes,
)
