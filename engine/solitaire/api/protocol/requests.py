"""What the page can ask. Each request's name on the wire is its `op`."""

from typing import Literal, NotRequired, TypedDict

from solitaire.coach.sitting import Topic
from solitaire.core.setting import SettingValue


class Envelope(TypedDict):
    """The fields that the page adds to every request but `think`."""

    now: int
    """The time, in milliseconds since 1970."""
    today: str
    revision: NotRequired[str]
    """The revision of the view that the page was showing."""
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
    """The player's steps in it: moves, "undo" and "redo"."""
    unchecked: list[CardMove]
    """The moves that followed, of which the page could not tell whether they were legal."""
    clock: int
    played: int


class StartRequest(Envelope):
    """The first request. It comes again whenever the page has to adopt what is stored."""

    op: Literal["start"]
    stored: dict[str, str]
    seed: int
    legacy: NotRequired[dict[str, str]]
    """The contents of the storage keys that the first release used."""
    remembered: NotRequired[dict[str, str]]
    """The entries that the tab holds and the storage lacks, since it was cleared or full."""
    wasCleared: NotRequired[bool]
    showing: NotRequired[str]
    """The key of the game that the tab shows. The tab stays on it, whatever another has opened."""
    link: NotRequired[str]
    opening: NotRequired[Opening]
    """The prepared deal's game that the page is showing."""
    unsaved: NotRequired[list[Opening]]
    """The prepared deals' games that any tab has played and no engine has saved, latest first."""


class ThinkRequest(TypedDict):
    """A request to think for one slice of time."""

    op: Literal["think"]


class PlayRequest(Envelope):
    op: Literal["undo", "redo", "restart", "finish", "hint_draws"]


class MoveRequest(Envelope):
    op: Literal["move", "review_move", "puzzle_move"]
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
    op: Literal[
        "review_back",
        "review_forward",
        "review_win",
        "review_second_try",
        "review_reveal",
        "review_deeper",
        "review_home",
    ]


class PuzzleRequest(Envelope):
    op: Literal[
        "puzzle_step",
        "puzzle_skip",
        "puzzle_back",
        "puzzle_nudge",
        "puzzle_trap",
        "puzzle_answer",
        "puzzle_analyse",
    ]


class ResumeRequest(Envelope):
    """A request to leave a review or a puzzle, or to stop the solver's demonstration."""

    op: Literal["resume"]
    here: NotRequired[bool]
    """Play goes on from the position that the review shows."""


TableRequest = (
    PlayRequest
    | MoveRequest
    | CoachRequest
    | ReviewStepRequest
    | ReviewRequest
    | PuzzleRequest
    | ResumeRequest
)
"""The requests that apply only to the table that the player saw, and are ignored on any other."""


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
    """The mode for a bare deal number. The default is the mode on the table."""


class LayoutRequest(DealRequest):
    op: Literal["open_layout", "preview_layout"]
    text: str


class DailyRequest(DealRequest):
    op: Literal["daily"]
    day: NotRequired[str]
    """The day of the deal. The default is today."""
    mode: NotRequired[str]


class ParkedRequest(DealRequest):
    op: Literal["take_up", "give_up"]
    key: str


class ListRequest(Envelope):
    op: Literal["unfinished"]
    skip: int


class ModeRequest(Envelope):
    op: Literal["switch", "statistics", "reset_statistics"]
    mode: NotRequired[str]


class PastReviewRequest(Envelope):
    op: Literal["review_past"]
    id: str
    mode: NotRequired[str]
    move: NotRequired[int]
    """The number of the move that cost the most, at which the review is to open."""


class ResultRequest(Envelope):
    """A request for the result of a recent win by its `id`, or else for that of a `day`."""

    op: Literal["result"]
    mode: str
    id: NotRequired[str]
    day: NotRequired[str]


class ParRequest(Envelope):
    """A request to work on a deal's par for one slice.

    The page repeats it until a reply has the par.
    """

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
    """The player only asked what the pile needs."""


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
    op: Literal["wait", "go_back", "parked", "links", "overview", "home", "numbers", "seen_stock"]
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


class SupplyRequest(Envelope):
    op: Literal["supply_puzzles"]
    game: str
    text: str


class OfferRequest(Envelope):
    op: Literal["offer"]
    game: str


class SittingRequest(Envelope):
    op: Literal["begin_puzzles"]
    game: str
    topic: Topic
    principle: NotRequired[str]


class NextPuzzleRequest(Envelope):
    op: Literal["next_puzzle"]


PuzzleChoiceRequest = SupplyRequest | OfferRequest | SittingRequest | NextPuzzleRequest


class FileRequest(Envelope):
    op: Literal["import_begin"]
    base64: str


class BackupStepRequest(Envelope):
    op: Literal["export_backup", "import_step", "import_confirm", "import_end"]
    """An import steps until it has a preview. It may then be confirmed, and is always ended."""


BackupRequest = FileRequest | BackupStepRequest

Request = (
    StartRequest | ThinkRequest | TableRequest | PlayerRequest | PuzzleChoiceRequest | BackupRequest
)
