"""Which rule of TriPeaks a refused move broke."""

from solitaire.core.cards import KING, RANK_LABELS
from solitaire.core.messages import Message, Text
from solitaire.core.overlap import STOCK, WASTE
from solitaire.core.overlap_table import what_covers
from solitaire.core.position import Position
from solitaire.core.teaching import Attempt
from solitaire.games.tripeaks.rules import RULES


def objection(position: Position, attempt: Attempt) -> Text:
    source, _, target = attempt
    if source == STOCK:
        is_spent = not position.piles[STOCK]
        return Message("tripeaks.objection.stock", "The stock is used up.") if is_spent else ""
    if covered := what_covers(RULES, position, source):
        return covered
    if source != WASTE and target not in ("", WASTE):
        return Message("tripeaks.objection.waste", "A card can only go onto the waste.")
    if not (top := position.top(WASTE)):
        return ""
    return Message(
        "tripeaks.objection.rank",
        "The {card} takes only these ranks: {lower} and {higher}.",
        card=top.label,
        lower=RANK_LABELS[top.rank - 2],
        higher=RANK_LABELS[top.rank % KING],
    )
