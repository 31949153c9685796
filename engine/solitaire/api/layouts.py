"""Views of a game's layouts, and the small layouts of diagrams and lessons."""

from solitaire.api.protocol import static
from solitaire.core.mode import Mode
from solitaire.core.position import Position, Role
from solitaire.core.table import CARD_HEIGHT, SIGN_HEIGHT, Layout, Slot
from solitaire.core.teaching import Sketch

_STRIP = 0.38
_GAP = 0.3
_FOUNDATION_GAP = 0.08


def layout_view(layout: Layout) -> static.Layout:
    return {
        "width": round(layout.width, 3),
        "height": round(layout.height, 3),
        "slots": {name: _slot(slot) for name, slot in layout.slots.items()},
        "stretch": layout.stretch,
        "byThumb": layout.by_thumb,
        "forPhones": layout.for_phones,
        "cardHeight": layout.card_height,
    }


def _slot(slot: Slot) -> static.Slot:
    """Returns a slot's view without its default fields, since the first download has hundreds."""
    view: static.Slot = {"x": round(slot.x, 3), "y": round(slot.y, 3)}
    if slot.fan:
        view["fan"] = slot.fan
        view["room"] = round(slot.room, 3)
    if slot.centred:
        view["centred"] = True
    if slot.mirrors:
        view["mirrors"] = True
    if slot.at_foot:
        view["atFoot"] = True
    if slot.sinks:
        view["sinks"] = slot.sinks
    return view


def _overlapping(slots: dict[str, Slot]) -> dict[str, Slot]:
    """Returns slots as they lie on the table, but from a corner of their own."""
    left = min((slot.x for slot in slots.values()), default=0)
    top = min((slot.y for slot in slots.values()), default=0)
    return {name: Slot(slot.x - left, slot.y - top) for name, slot in slots.items()}


def sketch_layout(mode: Mode, sketch: Sketch, line: list[Position]) -> static.Layout:
    """Returns a layout of centred rows, with room for each fan to grow along a line of play."""
    usual, roles = mode.table.layouts[0].slots, mode.rules.roles
    signed = {pile.name for pile in mode.table.piles if pile.badge}
    rows, y = [], 0.0
    for names in sketch.rows:
        # An open stock has its sign above it.
        y += SIGN_HEIGHT * any(line[0].is_stock_open and roles[n] is Role.STOCK for n in names)
        row, x, longest, was_foundation = dict[str, Slot](), -_GAP, CARD_HEIGHT, False
        block = _overlapping({name: usual[name] for name in names if roles[name] is Role.SLOT})
        for name in names:
            if name in block:
                if name == next(iter(block)):
                    row |= {n: Slot(x + _GAP + at.x, y + at.y) for n, at in block.items()}
                    x += _GAP + max(at.x for at in block.values()) + 1
                    longest = max(at.y for at in block.values()) + CARD_HEIGHT
                continue
            is_foundation = roles[name] is Role.FOUNDATION
            x += _FOUNDATION_GAP if is_foundation and was_foundation else _GAP
            fan = usual[name].fan if roles[name] is Role.COLUMN else None
            spread = _STRIP * max(0, *(len(position.piles[name]) - 1 for position in line))
            length = 1 + spread if fan == "right" else CARD_HEIGHT + spread
            row[name] = Slot(x, y, fan, length)
            x += length if fan == "right" else 1
            longest = max(longest, length if fan == "down" else 0)
            was_foundation = is_foundation
        rows.append((row, x))
        y += longest + _GAP + SIGN_HEIGHT * bool(signed & set(names))
    width = max(length for _, length in rows)
    slots = {
        name: slot._replace(x=slot.x + (width - length) / 2 + _GAP)
        for row, length in rows
        for name, slot in row.items()
    }
    slots = {name: slot._replace(y=slot.y + _GAP / 2) for name, slot in slots.items()}
    return layout_view(Layout(width + 2 * _GAP, y, slots))
