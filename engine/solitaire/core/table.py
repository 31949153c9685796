"""How a game looks: its piles, buttons and layouts. The build exports this to the page."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from solitaire.core.cards import Card, Pile
from solitaire.core.messages import Text
from solitaire.core.moves import Move
from solitaire.core.position import Position

CARD_HEIGHT = 1.4
"""Layouts are measured in card widths."""
TALL_CARD = 1.75
"""The height of a card on a phone whose width allows only narrow ones."""
SIGN_HEIGHT = 0.42
"""The room that a pile with a badge needs below it."""

Fan = Literal["down", "right"]
Direction = Literal["up", "down"]
Crossing = Literal["ahead", "open", "spent"]


class PileInfo(NamedTuple):
    name: str
    label: Text
    mark: str = ""
    """A rank letter to print where the pile lies."""
    badge: str = ""
    """A rank letter that stays in sight, on a sign with the pile's direction and next card."""
    direction: Direction = "up"
    shown: int = 0
    """The number of top cards that fan out, or 0 for all."""
    tap: Move | None = None
    """The move that a tap on the pile makes."""
    deliberate: bool = False
    """The tap's move changes so much that a double tap makes it only once."""
    counted: bool = False
    """The pile shows how many batches it holds."""
    batch: int = 1
    """The number of cards that leave at once. A fan shows one card of each batch, and its top card
    stays at the far end."""
    shaded: bool = False
    """The covered cards are darker, unless `Rules.lifts` says that they can be picked up."""
    closes: bool = False
    """The pile takes no card once it is empty."""
    sealed: bool = False
    """The pile takes a whole suit at once, and shows that as an emblem."""


class PileNote(NamedTuple):
    """Facts about a pile that a player would otherwise have to work out."""

    wants: Card | None = None
    """The one card that the pile takes next."""
    meets: str = ""
    """The pile that this one trades cards with while their crossing is open."""
    crossing: Crossing | None = None
    passes: int | None = None
    """The number of times that the pile can still be refilled, where that is limited."""
    run: int = 0
    """The number of cards that it has taken in a row."""


class Action(NamedTuple):
    """A move that is not made with a card, such as a draw, with its label and its key."""

    move: Move
    label: Text
    key: str
    icon: str = ""
    """A Lucide icon. An action that has one gets a button, which shows the redeals left."""


class Slot(NamedTuple):
    x: float
    y: float
    fan: Fan | None = None
    room: float = 0
    """The length that the fan may grow to, the top card included. Zero reaches the table's edge,
    and a negative number stops that far short of it."""
    centred: bool = False
    """The fan lies in the middle of its room."""
    mirrors: bool = False
    """The slot changes sides for a left-handed player."""
    at_foot: bool = False
    """The slot stays at the foot of a table that is taller than the layout."""
    sinks: float = 0
    """The share of a taller table's spare height by which the fan hangs lower, toward the thumb.
    A long fan takes that room back."""


class Layout(NamedTuple):
    """An arrangement of the piles. The page picks the one that reads best, and scales it to fit."""

    width: float
    height: float
    slots: Mapping[str, Slot]
    stretch: tuple[float, float] = (1, 1)
    """The factors by which the piles may move apart, across and down, to fill the screen."""
    by_thumb: bool = False
    """The layout is for players who want the most used piles by their thumb."""
    for_phones: bool = False
    """The layout is for an upright phone, which gets no other."""
    card_height: float = CARD_HEIGHT


def top_card(position: Position, name: str) -> Pile:
    return position.face_up(name)[-1:]


class Table(NamedTuple):
    piles: tuple[PileInfo, ...]
    layouts: tuple[Layout, ...]
    actions: tuple[Action, ...] = ()
    redeals: str = "redeals"
    """The game's word for the moves that it rations."""
    notes: Callable[[Position], Mapping[str, PileNote]] = lambda _position: {}
    liftable: Callable[[Position, str], Pile] = top_card
    """The cards of a pile that could move. Only these can be mistaken for a twin that moves."""
    is_a_row: bool = False
    """The piles lie from left to right in every layout, so that twins can be counted off."""
    pairs: Callable[[Card], str] | None = None
    """Returns the pile that a card leaves for with a partner, or "" if it needs none."""

    def label(self, name: str) -> Text:
        return next(pile.label for pile in self.piles if pile.name == name)
