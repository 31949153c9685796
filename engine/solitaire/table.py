"""How a game looks: its piles, buttons and layouts. The build exports this to the page."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

CARD_HEIGHT = 1.4
"""Layouts are measured in card widths."""

Fan = Literal["down", "right"]


class PileInfo(NamedTuple):
    name: str
    label: str
    mark: str = ""
    """A rank letter to print on the pile's place."""
    badge: str = ""
    """A rank letter that stays in sight beside the pile's cards."""
    shown: int = 0
    """How many of the top cards fan out, if not all."""
    tap: str = ""
    """The move that a tap on the pile makes."""


class Action(NamedTuple):
    """A move that is no card's own."""

    move: str
    label: str
    key: str
    icon: str = ""
    """A Lucide icon. An action that has one gets a button, which shows the redeals left."""


class Slot(NamedTuple):
    x: float
    y: float
    fan: Fan | None = None
    room: float = 0
    """How long the fan may grow, the top card included. Zero is to the table's edge."""


class Layout(NamedTuple):
    """The page picks the layout that reads best on its screen, and scales it to fit."""

    width: float
    height: float
    slots: Mapping[str, Slot]
    stretch: tuple[float, float] = (1, 1)
    """How far the piles may move apart, across and down, to fill the screen."""


class Table(NamedTuple):
    piles: tuple[PileInfo, ...]
    layouts: tuple[Layout, ...]
    actions: tuple[Action, ...] = ()

    def label(self, name: str) -> str:
        return next(pile.label for pile in self.piles if pile.name == name)
