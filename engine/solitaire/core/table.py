"""How a game looks: its piles, buttons and layouts. The build exports this to the page."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from solitaire.core.cards import Card
from solitaire.core.messages import Text
from solitaire.core.moves import Move
from solitaire.core.position import Position

CARD_HEIGHT = 1.4
"""Layouts are measured in card widths."""

Fan = Literal["down", "right"]
Direction = Literal["up", "down"]


class PileInfo(NamedTuple):
    name: str
    label: Text
    mark: str = ""
    """A rank letter to print on the pile's place."""
    badge: str = ""
    """A rank letter that stays in sight, on a sign with the pile's direction and next card."""
    direction: Direction = "up"
    shown: int = 0
    """How many of the top cards fan out, if not all."""
    tap: Move | None = None
    """The move that a tap on the pile makes."""
    deliberate: bool = False
    """That move changes so much that a double tap makes it only once."""
    counted: bool = False
    """It shows how many cards it holds."""
    shaded: bool = False
    """Its covered cards are darker, unless `Rules.lifts` says that they can be picked up."""
    closes: bool = False
    """Once it is empty it takes no card."""


class PileNote(NamedTuple):
    """What a player would otherwise have to work out about a pile."""

    wants: Card | None = None
    """The one card that it takes next."""
    meets: str = ""
    """The pile that it can trade cards with now."""
    passes: int | None = None
    """How often it can still be filled again, where that is limited."""


class Action(NamedTuple):
    """A move that is no card's own."""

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
    """How long the fan may grow, the top card included. Zero is to the table's edge, and less
    than zero stops that far short of it."""
    centred: bool = False
    """A fresh deal's fan lies in the middle of its room."""
    mirrors: bool = False
    """It changes sides for the left hand."""
    at_foot: bool = False
    """It keeps to the foot of a table that is taller than the layout."""


class Layout(NamedTuple):
    """The page picks the layout that reads best on its screen, and scales it to fit."""

    width: float
    height: float
    slots: Mapping[str, Slot]
    stretch: tuple[float, float] = (1, 1)
    """How far the piles may move apart, across and down, to fill the screen."""
    by_thumb: bool = False
    """It is for players who want the most used piles by their thumb."""


class Table(NamedTuple):
    piles: tuple[PileInfo, ...]
    layouts: tuple[Layout, ...]
    actions: tuple[Action, ...] = ()
    redeals: str = "redeals"
    """What the game calls the moves that it rations."""
    notes: Callable[[Position], Mapping[str, PileNote]] = lambda _position: {}
    has_twin_runs: bool = False
    """Runs move and cards have twins, so a card that moves may be taken for a covered one."""

    def label(self, name: str) -> Text:
        return next(pile.label for pile in self.piles if pile.name == name)
