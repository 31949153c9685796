"""What the page knows before Python is up. The build puts it into the page's script."""

from typing import NotRequired, TypedDict

from solitaire.api.protocol.views import Pile, Pointer, View
from solitaire.core.messages import Text
from solitaire.core.position import Role
from solitaire.core.setting import SettingValue
from solitaire.core.table import Direction, Fan


class PileInfo(TypedDict):
    name: str
    label: Text
    role: Role
    mark: str
    badge: str
    direction: Direction
    shown: int
    tap: str
    deliberate: bool
    counted: bool
    shaded: bool
    closes: bool


class Action(TypedDict):
    move: str
    label: Text
    key: str
    icon: str


class Slot(TypedDict):
    x: float
    y: float
    fan: NotRequired[Fan]
    room: NotRequired[float]
    centredFor: NotRequired[int]
    """A fan of this many cards lies in the middle of its room."""
    mirrors: NotRequired[bool]
    atFoot: NotRequired[bool]


class Layout(TypedDict):
    width: float
    height: float
    slots: dict[str, Slot]
    stretch: tuple[float, float]
    byThumb: bool


class Mode(TypedDict):
    name: str
    game: str
    gameLabel: Text
    variant: Text
    hasWinnableDeals: bool
    layoutExample: str
    """A deal as text, if players can type in a layout."""
    piles: list[PileInfo]
    actions: list[Action]
    layouts: list[Layout]


class Diagram(TypedDict):
    layout: Layout
    stages: list[list[Pile]]
    """The position, and after a move that is no card's own, what it becomes."""
    move: Pointer | None
    caption: Text


class Course(TypedDict):
    lessons: int
    mode: str
    firstDeal: int


class Help(TypedDict):
    goal: Text
    appeal: Text
    picture: list[Pile]
    """A fresh deal of the game's first mode."""
    course: Course | None
    rules: list[Text | Diagram]
    controls: list[Text]
    tips: list[Text]
    questions: list[tuple[Text, Text]]


class Setting(TypedDict):
    name: str
    label: Text
    choices: list[tuple[str, Text]]
    note: Text
    game: str
    """If it is one game's own."""


class SettingsSection(TypedDict):
    title: Text
    items: list[Setting]


class PreparedView(TypedDict):
    """One of a prepared deal's, which come in a file of their own."""

    view: View
    next: dict[str, int]
    """Which of them a move leads to."""


class StaticData(TypedDict):
    cardHeight: float
    cardNames: dict[str, Text]
    modes: list[Mode]
    help: dict[str, Help]
    """By game."""
    settings: list[SettingsSection]
    deals: Setting
    defaults: dict[str, SettingValue]
    largestFile: int
    tableRequests: list[str]
    """Those that mean something only in the game that was showing."""
