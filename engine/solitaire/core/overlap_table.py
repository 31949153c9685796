"""The piles and slots of a table whose cards lie in overlapping rows."""

from solitaire.core.cards import Card
from solitaire.core.labels import slot_label
from solitaire.core.messages import Message, Text
from solitaire.core.overlap import Overlapping, slots_of
from solitaire.core.position import Position
from solitaire.core.table import PileInfo, Slot


def slot_piles(rules: Overlapping) -> list[PileInfo]:
    labels = (slot_label(r, n + 1) for r, row in enumerate(rules.rows, 1) for n in range(len(row)))
    return [PileInfo(*each, shaded=True) for each in zip(rules.tableau, labels, strict=True)]


def slot_places(rules: Overlapping, across: float, down: float, left: float = 0) -> dict[str, Slot]:
    """Returns the slots, so many card widths apart within a row, and from row to row."""
    places = slots_of(rules.rows).items()
    return {name: Slot(left + place * across / 2, row * down) for name, (row, place) in places}


def what_covers(rules: Overlapping, position: Position, slot: str) -> Text:
    """Returns a sentence that names the cards in a slot's way, or "" if it is free."""
    over = rules.covering(position, slot)
    cards: list[Card] = [card for name in over for card in position.face_up(name)]
    if len(cards) < len(over):
        return Message("objection.under_hidden", "That card is covered. Clear the rows below it.")
    if len(cards) == 2:
        return Message(
            "objection.under_two",
            "That card is covered by the {card} and the {other}.",
            card=cards[0].label,
            other=cards[1].label,
        )
    if cards:
        return Message(
            "objection.under", "That card is covered by the {card}.", card=cards[0].label
        )
    return ""
