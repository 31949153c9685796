"""The table as the page shows it."""

from typing import Literal, NotRequired, TypedDict

from solitaire.analysis.inquiry import Kind
from solitaire.api.protocol.reports import Tallies
from solitaire.core.messages import Text
from solitaire.core.setting import SettingValue
from solitaire.core.solver import Verdict


class Card(TypedDict):
    id: int
    """Its place in the deal, which tells twins apart and gives away no face."""
    face: NotRequired[str]
    """Absent while it lies face down."""
    isHidden: NotRequired[bool]
    """A review has turned it up."""
    isInRun: NotRequired[bool]
    """In a shaded pile: it is covered, yet comes away with the cards on it."""
    drops: NotRequired[dict[str, str]]
    """If it can be lifted: the move for each target, best first."""
    tap: NotRequired[str]
    """The target that a tap sends it to."""


class PileTap(TypedDict):
    move: str
    piles: dict[str, list[int]]
    """The piles that the move would change, as it would leave them."""


class Pile(TypedDict):
    name: str
    cards: list[Card]
    tap: NotRequired[PileTap]
    wants: NotRequired[str]
    """The face of the one card that it takes next."""
    wanted: NotRequired[list[int]]
    """The cards with that face that are in sight and not yet home."""
    meets: NotRequired[str]
    """The pile that it can trade cards with now."""
    passes: NotRequired[int]
    """How often it can still be filled again, where that is limited."""
    after: NotRequired[dict[str, list[int]]]
    """Its cards as each move that has a button would leave them, if that would change it."""


class Pointer(TypedDict):
    """What to light up for a move: a card and its target, or else the move's pile or button."""

    move: str
    card: NotRequired[int]
    target: NotRequired[str]


class Claim(TypedDict):
    """What a link says of its sender's result."""

    moves: int
    time: int
    unaided: bool


class Par(TypedDict):
    moves: int
    stars: int
    limits: tuple[int, int]
    """The most moves for two stars, and for three."""


class Result(TypedDict):
    """That of a game's first win, whatever has been done in the game since."""

    mode: str
    deal: int | None
    daily: str | None
    winner: Literal["player", "nobody", "link"]
    """Nobody wins where the solver has played. A link may lead to a game that is finished."""
    moves: int
    time: int | None
    """Null if only the moves are remembered."""
    toBeat: Claim | None
    unaided: bool
    withoutUndo: bool
    notable: list[Text]
    """Sentences about this win, the most notable first."""
    isRated: bool
    par: Par | None
    """In a rated game it is null only while the solver works it out."""
    link: str | None
    """To the deal, with this result to beat."""


class TableResult(Result):
    """There is more to say while the game is still on the table."""

    counted: bool
    countsAsLoss: bool
    """Once it is given up."""
    isFirstFinish: bool
    solverMoves: int
    endedBySolver: bool
    score: int | None
    total: int | None
    bestTime: bool
    fewestMoves: bool
    earlierBest: int | None
    """The player's fewest moves on this deal before this game."""
    tallies: Tallies


class ReviewMark(TypedDict):
    """A move that mattered."""

    move: int
    kind: Kind | None
    label: Text


class ReviewRow(TypedDict):
    move: int
    """The number of the first move that it stands for."""
    text: Text


class Review(TypedDict):
    """It has a table of its own, which the page shows in place of the game's."""

    mode: str
    piles: list[Pile]
    actions: list[str]
    redeals: int
    index: int
    """How many of the game's moves are made on that table."""
    moves: int
    tried: int
    """How many other moves are made after them."""
    progress: float | None
    """From 0 to 1, and null once the analysis is done."""
    summary: Text
    caveat: Text | None
    chances: list[tuple[int, float]]
    """By index. There are none in a game without an estimate."""
    lastWinnable: int
    firstLost: int
    marks: list[ReviewMark]
    rows: list[ReviewRow]
    title: Text
    caption: list[Text]
    worse: Pointer | None
    better: Pointer | None
    plain: Pointer | None
    marked: list[int]
    """The cards that the caption speaks of."""
    stock: list[str]
    """In the order of drawing, once the hidden cards are turned up."""
    isRevealed: bool | None
    """Null if no card is face down."""
    puzzle: Literal["open", "solved"] | None
    canTry: bool
    canFollow: bool
    isFollowing: bool
    canResume: bool


class Afterword(TypedDict):
    """About the game that was just given up."""

    text: Text
    canReview: bool


class View(TypedDict):
    revision: str
    game: str
    """The key that it is saved under."""
    mode: str
    deal: int | None
    daily: str | None
    grade: str | None
    toBeat: Claim | None
    counts: bool
    piles: list[Pile]
    actions: list[str]
    """Those that are legal now."""
    redeals: int
    moves: int
    score: int | None
    total: int | None
    """Of the scores of the finished games, in a mode that keeps one."""
    clock: int
    clockRuns: bool
    canUndo: bool
    canRedo: bool
    canFinish: bool | None
    """Null until the check has finished."""
    atStake: Text | None
    """What New game would cost, as a sentence, if it would end an unfinished game."""
    canGoBack: bool
    """A link or a daily deal has parked another game."""
    wonDay: str | None
    """Today, if any mode's deal of the day has been won."""
    showMeCost: Literal["none", "practice", "loss"]
    """What letting the solver play would make of this game."""
    stuck: bool | None
    """Null until the check has finished."""
    verdict: Verdict | Literal["thinking"] | None
    hint: Pointer | None
    marked: list[int]
    """The cards that the hint's reason speaks of."""
    afterword: Afterword | None
    newcomer: bool
    drill: tuple[int, int] | None
    """Which puzzle of how many the review is, in a set of the player's own mistakes."""
    showing: bool
    thinking: bool
    result: TableResult | None
    review: Review | None
    settings: dict[str, SettingValue]
