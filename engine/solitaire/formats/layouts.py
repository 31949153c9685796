"""A position as text that a player types, pastes or shares, in a game that has such a form."""

from solitaire.core.messages import InputError, Message
from solitaire.core.mode import Mode
from solitaire.core.position import Position
from solitaire.formats.records import Reading

MAX_LAYOUT = 10_000


def layout_text(mode: Mode, position: Position) -> str:
    """Returns the position as text, or "" in a game that has no such form."""
    return mode.foreign.to_text(position) if mode.foreign else ""


def read_layout(mode: Mode, text: str) -> Reading:
    """Returns the position in the text, in any form that the commands read, with any remarks."""
    if len(text) > MAX_LAYOUT:
        raise InputError(
            Message(
                "cause.link_too_long", "it is longer than {limit:,} characters", limit=MAX_LAYOUT
            )
        )
    from solitaire.formats.readings import read_only_entry  # Most starts read no layout.

    return read_only_entry(mode, text)
