"""The table as the page shows it."""

from typing import Literal, NotRequired, TypedDict

from solitaire.analysis.inquiry import Kind
from solitaire.api.protocol.reports import Tallies
from solitaire.core.messages import Text
from solitaire.core.setting import SettingValue
from solitaire.core.solver import Verdict


class Card(TypedDict):
    id: int
    """The card's place in the deal, which tells twins apart and gives away no face."""
    face: NotRequired[str]
    """The rank and suit, which are absent while the card lies face down."""
    isHidden: NotRequired[bool]
    """The card is face down in the game, and a review has revealed it."""
    isInRun: NotRequired[bool]
    """The card is covered in a shaded pile, but can be lifted with the cards on it."""
    drops: NotRequired[dict[str, str]]
    """The move for each target, best first. It is absent if the card cannot be lifted."""
    tap: NotRequired[str]
    """The target that a tap sends the card to."""


class PileTap(TypedDict):
    move: str
    piles: dict[str, list[int]]
    """The piles that the move would change, as it would leave them."""


class Pile(TypedDict):
    name: str
    cards: list[Card]
    tap: NotRequired[PileTap]
    wants: NotRequired[str]
    """The face of the one card that the pile takes next."""
    wanted: NotRequired[list[int]]
    """The cards with that face that are in sight and not yet home."""
    meets: NotRequired[str]
    """The pile that this one can trade cards with now."""
    passes: NotRequired[int]
    """The number of times that the pile can still be refilled, where that is limited."""
    after: NotRequired[dict[str, list[int]]]
    """The pile's cards after each move that has a button, if that move would change them."""


class Pointer(TypedDict):
    """The parts to highlight for a move: a card and its target, or else its pile or button."""

    move: str
    card: NotRequired[int]
    target: NotRequired[str]


class Claim(TypedDict):
    """The result that a link says its sender achieved."""

    moves: int
    time: int
    unaided: bool


class Par(TypedDict):
    moves: int
    stars: int
    limits: tuple[int, int]
    """The most moves for two stars, and for three."""


class Result(TypedDict):
    """The result of a game's first win, whatever has been done in the game since."""

    mode: str
    deal: int | None
    daily: str | None
    winner: Literal["player", "nobody", "link"]
    """Nobody wins where the solver has played. A link may lead to a game that is finished."""
    moves: int
    time: int | None
    """The time in milliseconds, or null if only the moves are remembered."""
    toBeat: Claim | None
    unaided: bool
    withoutUndo: bool
    notable: list[Text]
    """Sentences about this win, the most notable first."""
    isRated: bool
    par: Par | None
    """The par, which in a rated game is null only while the solver works it out."""
    link: str | None
    """A link to the deal, with this result to beat."""


class TableResult(Result):
    """A result with the details that are known only while its game is on the table."""

    counted: bool
    countsAsLoss: bool
    """The game will count as a loss once it is given up."""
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
    """The number of the first move in the row."""
    text: Text


class Review(TypedDict):
    """A review, with a table of its own, which the page shows in place of the game's."""

    mode: str
    piles: list[Pile]
    actions: list[str]
    redeals: int
    index: int
    """The number of the game's moves that are made on the review's table."""
    moves: int
    tried: int
    """The number of trial moves that are made after those."""
    progress: float | None
    """The progress of the analysis from 0 to 1, or null once it is done."""
    summary: Text
    caveat: Text | None
    chances: list[tuple[int, float]]
    """Pairs of an index and the chance of winning there. A game without an estimate has none."""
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
    """The stock's cards in the order of drawing, once the hidden cards are revealed."""
    isRevealed: bool | None
    """The hidden cards are revealed. It is null if no card is face down."""
    puzzle: Literal["open", "solved"] | None
    canTry: bool
    canFollow: bool
    isFollowing: bool
    canResume: bool


class Afterword(TypedDict):
    """A remark about the game that was just given up."""

    text: Text
    canReview: bool


class View(TypedDict):
    revision: str
    game: str
    """The key that the game is saved under."""
    mode: str
    deal: int | None
    daily: str | None
    grade: str | None
    toBeat: Claim | None
    counts: bool
    piles: list[Pile]
    actions: list[str]
    """The actions that are legal now."""
    redeals: int
    moves: int
    score: int | None
    total: int | None
    """The sum of the finished games' scores, in a mode that keeps one."""
    clock: int
    clockRuns: bool
    canUndo: bool
    canRedo: bool
    canFinish: bool | None
    """Auto-complete is on offer. It is null until the check has finished."""
    atStake: Text | None
    """A sentence that says what New game would cost, if it would end an unfinished game."""
    canGoBack: bool
    """A link or a daily deal has parked another game."""
    wonDay: str | None
    """Today's date, if any mode's deal of the day has been won."""
    showMeCost: Literal["none", "practice", "loss"]
    """The way in which this game would count if the solver played in it."""
    stuck: bool | None
    """No useful move is left. It is null until the check has finished."""
    verdict: Verdict | Literal["thinking"] | None
    hint: Pointer | None
    marked: list[int]
    """The cards that the hint's reason speaks of."""
    afterword: Afterword | None
    newcomer: bool
    drill: tuple[int, int] | None
    """The puzzle's number and the size of its set, while the player retries their own mistakes."""
    showing: bool
    thinking: bool
    result: TableResult | None
    review: Review | None
    settings: dict[str, SettingValue]
