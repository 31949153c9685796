"""What the page knows before Python is up. The build puts it into the page's script."""

from typing import NotRequired, TypedDict

from solitaire.api.protocol.piles import Pile, Pointer
from solitaire.api.protocol.views import View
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
    batch: int
    shaded: bool
    closes: bool
    sealed: bool
    showsTop: NotRequired[bool]
    """The pile is a stock whose top card is face up, so no sign may lie on its index."""
    under: NotRequired[list[str]]
    """The slots that lie over this one. They come after it."""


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
    centred: NotRequired[bool]
    mirrors: NotRequired[bool]
    atFoot: NotRequired[bool]
    sinks: NotRequired[float]


class Layout(TypedDict):
    width: float
    height: float
    slots: dict[str, Slot]
    stretch: tuple[float, float]
    byThumb: bool
    forPhones: bool
    cardHeight: float


class CoachFacts(TypedDict):
    hasChances: bool
    hasSecrets: bool
    """The game has cards that a player cannot know, at which the coach could peek."""
    knowsStock: bool
    """Fair advice counts the order of the stock as known, even before it has been shown."""


class Mode(TypedDict):
    name: str
    game: str
    gameLabel: Text
    variant: Text
    hasDailyDeals: bool
    hasPublicNumbers: bool
    coach: CoachFacts
    layoutExample: str
    """A deal as text, if players can type in a layout."""
    piles: list[PileInfo]
    actions: list[Action]
    layouts: list[Layout]


class Diagram(TypedDict):
    layout: Layout
    stages: list[list[Pile]]
    """The position, followed by the one after the move if that is an action, such as a draw."""
    move: Pointer | None
    caption: Text


class Course(TypedDict):
    lessons: int
    mode: str
    firstDeal: int


class Principle(TypedDict):
    id: str
    name: Text
    teaching: Text
    diagram: Diagram


class Help(TypedDict):
    goal: Text
    appeal: Text
    picture: list[Pile]
    """A fresh deal of the game's first mode."""
    course: Course | None
    rules: list[Text | Diagram]
    controls: list[Text]
    principles: list[Principle]
    tips: list[Text]
    questions: list[tuple[Text, Text]]


class Setting(TypedDict):
    name: str
    label: Text
    choices: list[tuple[str, Text]]
    note: Text
    game: str
    """The game that the setting belongs to, or "" if it applies to all."""


class SettingsSection(TypedDict):
    title: Text
    items: list[Setting]


class PreparedView(TypedDict):
    """One view of a prepared deal. These views come in a file of their own."""

    view: View
    next: dict[str, int]
    """The index of the view that each move leads to."""


class StaticData(TypedDict):
    cardHeight: float
    signHeight: float
    cardNames: dict[str, Text]
    modes: list[Mode]
    help: dict[str, Help]
    """Each game's help, by the game's name."""
    settings: list[SettingsSection]
    deals: Setting
    defaults: dict[str, SettingValue]
    largestFile: int
    longestLayout: int
    """The most characters that a typed layout may have."""
    tableRequests: list[str]
    """The ops of the requests that apply only to the game that was showing."""
    leavingRequests: list[str]
    """The ops of the requests that put another game on the table."""
