"""What the page can ask. Each request's name on the wire is its `op`."""

from typing import Literal, NotRequired, TypedDict

from solitaire.core.setting import SettingValue


class Envelope(TypedDict):
    """What the page adds to every request but `think`."""

    now: int
    """Milliseconds since 1970."""
    today: str
    revision: NotRequired[str]
    """Of the view that the page was showing."""
    clock: NotRequired[int]


class CardMove(TypedDict):
    """A card's drop on the first of the targets that takes it."""

    pile: str
    card: int
    targets: list[str]


class Opening(TypedDict):
    """A game of a prepared deal, which the page has kept."""

    id: str
    mode: str
    deal: int
    steps: list[str]
    """What the player has done in it: moves, "undo" and "redo"."""
    unchecked: list[CardMove]
    """What followed, where the page could not tell whether it was legal."""
    clock: int
    played: int


class StartRequest(Envelope):
    """The first request. It comes again whenever the page has to adopt what is stored."""

    op: Literal["start"]
    stored: dict[str, str]
    seed: int
    legacy: NotRequired[dict[str, str]]
    """What is under the keys of version 1."""
    remembered: NotRequired[dict[str, str]]
    """What the tab holds and the storage lacks: it was cleared, or it was full."""
    wasCleared: NotRequired[bool]
    showing: NotRequired[str]
    """The key of the game that the tab shows. It keeps to that, whatever another tab has opened."""
    link: NotRequired[str]
    opening: NotRequired[Opening]
    """The one that the page is showing."""
    unsaved: NotRequired[list[Opening]]
    """All that any tab has played in and no engine has saved, the latest first."""


class ThinkRequest(TypedDict):
    """Work for one slice."""

    op: Literal["think"]


class PlayRequest(Envelope):
    op: Literal["undo", "redo", "restart", "finish"]


class MoveRequest(Envelope):
    op: Literal["move", "review_move"]
    move: str


class CoachRequest(Envelope):
    op: Literal[
        "hint",
        "chances",
        "verdict",
        "rewind",
        "undo_idle",
        "show",
        "show_step",
        "review",
        "review_given_up",
    ]


class ReviewStepRequest(Envelope):
    op: Literal["review_step"]
    index: int


class ReviewRequest(Envelope):
    op: Literal["review_back", "review_forward", "review_win", "review_puzzle", "review_reveal"]


class ResumeRequest(Envelope):
    """Leave a review or a showing."""

    op: Literal["resume"]
    here: NotRequired[bool]
    """Play on from the position that the review shows."""


TableRequest = (
    PlayRequest | MoveRequest | CoachRequest | ReviewStepRequest | ReviewRequest | ResumeRequest
)
"""These mean something only on the table that the player saw, and are ignored on any other."""


class DealRequest(Envelope):
    ending: NotRequired[str]
    """The key of the game that the player has agreed to end."""


class NewGameRequest(DealRequest):
    op: Literal["new_game"]
    deals: NotRequired[str]


class LinkRequest(DealRequest):
    op: Literal["open_link"]
    link: str
    mode: NotRequired[str]
    """For a bare deal number, if not the mode on the table."""


class LayoutRequest(DealRequest):
    op: Literal["open_layout", "preview_layout"]
    text: str


class DailyRequest(DealRequest):
    op: Literal["daily"]
    day: NotRequired[str]
    """If not today."""
    mode: NotRequired[str]


class ParkedRequest(DealRequest):
    op: Literal["take_up", "give_up"]
    key: str


class ListRequest(Envelope):
    op: Literal["unfinished"]
    skip: int


class ModeRequest(Envelope):
    op: Literal["switch", "statistics", "reset_statistics", "next_puzzle"]
    mode: NotRequired[str]


class PastReviewRequest(Envelope):
    op: Literal["review_past"]
    id: str
    mode: NotRequired[str]


class ResultRequest(Envelope):
    """For a win among the recent games, or else for that of a day."""

    op: Literal["result"]
    mode: str
    id: NotRequired[str]
    day: NotRequired[str]


class ParRequest(Envelope):
    """Work for one slice. The page repeats it until a reply rates that many moves."""

    op: Literal["par"]
    mode: str
    deal: int
    moves: int


class Attempted(TypedDict):
    """A tap or a drop that meant no move."""

    pile: str
    card: NotRequired[int]
    target: NotRequired[str]
    isLook: NotRequired[bool]
    """It only asked what the pile needs."""


class WhyNotRequest(Envelope):
    op: Literal["why_not"]
    attempted: Attempted


class LessonRequest(Envelope):
    op: Literal["lesson"]
    mode: str
    index: int
    moves: list[str]
    attempted: NotRequired[Attempted]


class SettingRequest(Envelope):
    op: Literal["choose"]
    name: str
    value: SettingValue


class PlainRequest(Envelope):
    op: Literal["wait", "go_back", "parked", "links", "calendar"]
    """The reply to `wait` tells the page that every earlier request has been answered."""


PlayerRequest = (
    NewGameRequest
    | LinkRequest
    | LayoutRequest
    | DailyRequest
    | ModeRequest
    | PastReviewRequest
    | ResultRequest
    | ParRequest
    | WhyNotRequest
    | LessonRequest
    | SettingRequest
    | ParkedRequest
    | ListRequest
    | PlainRequest
)


class FileRequest(Envelope):
    op: Literal["import_begin"]
    base64: str


class BackupStepRequest(Envelope):
    op: Literal["export_backup", "import_step", "import_confirm", "import_end"]
    """An import takes steps until it has a preview. It is then confirmed, and in any case ended."""


BackupRequest = FileRequest | BackupStepRequest

Request = StartRequest | ThinkRequest | TableRequest | PlayerRequest | BackupRequest
