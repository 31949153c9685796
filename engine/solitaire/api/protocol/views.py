"""The table as the page shows it."""

from typing import Literal, TypedDict

from solitaire.api.protocol.piles import Pile, Pointer
from solitaire.api.protocol.puzzles import Puzzle, Sitting
from solitaire.api.protocol.reviews import Review
from solitaire.api.protocol.skills import Accuracy
from solitaire.core.messages import Text
from solitaire.core.setting import SettingValue
from solitaire.core.solver import Verdict


class Challenge(TypedDict):
    """The result that a link says its sender achieved."""

    moves: int
    time: int
    unaided: bool


class Par(TypedDict):
    moves: int
    stars: int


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
    toBeat: Challenge | None
    unaided: bool
    withoutUndo: bool
    notable: Text
    """The most notable thing about this win, or else nothing."""
    isRated: bool
    par: Par | None
    """The par, which a rated win without help lacks only while the solver works it out."""
    accuracy: Accuracy | None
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
    nextNumber: int | None
    """The deal to go on with, for a player who is going through public numbers."""
    isAppraising: bool


class View(TypedDict):
    revision: str
    game: str
    """The key that the game is saved under."""
    mode: str
    deal: int | None
    daily: str | None
    grade: str | None
    toBeat: Challenge | None
    counts: bool
    piles: list[Pile]
    actions: list[str]
    """The actions that are legal now."""
    redeals: int
    moves: int
    lastMoved: list[int]
    """The cards that the last move moved, drew or dealt."""
    isUnfinished: bool
    """The game on the table is in progress."""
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
    afterword: Text | None
    """A remark about the game that was just given up, which leads to its review."""
    lastAccuracy: Accuracy | None
    """The accuracy of the game that the remark is about, once it is known."""
    newcomer: bool
    sitting: Sitting | None
    showing: bool
    thinking: bool
    result: TableResult | None
    review: Review | None
    puzzle: Puzzle | None
    """It is null while a review lies over it."""
    settings: dict[str, SettingValue]
