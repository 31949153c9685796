"""What the page's dialogs show."""

from typing import TypedDict

from solitaire.api.protocol.parked import Unfinished
from solitaire.api.protocol.skills import Accuracy, Skill, Strength
from solitaire.core.messages import Text


class Tallies(TypedDict):
    played: int
    won: int
    unaided: int
    rate: int | None
    streak: int
    bestStreak: int
    bestTime: int | None
    fewestMoves: int | None
    averageTime: int | None
    averageMoves: int | None


class Best(TypedDict):
    own: int | None
    """The best of the wins that had no help."""
    other: int | None
    """A better one that had help, or may have had."""
    hadHelp: bool


class Bests(TypedDict):
    time: Best
    moves: Best


class PastGame(TypedDict):
    id: str
    finished: int
    won: bool
    unaided: bool
    deal: int
    time: int
    moves: int
    wasWinnable: bool | None
    """The verdict on a lost game's deal, or null if it is not known."""
    canReview: bool
    score: int | None
    accuracy: Accuracy | None


class Share(TypedDict):
    part: int
    whole: int
    rate: int | None


class Points(TypedDict):
    total: int
    average: int | None


class Statistics(TypedDict):
    tallies: Tallies
    bests: Bests
    points: Points | None
    """The scores, in a mode that keeps a running total."""
    helpedPoints: int | None
    """The part of the total that is from games with help, if any had help."""
    helpUnknown: int
    """The number of games of which it is not known whether they had help."""
    totals: list[int]
    """The running total, as it stood before the latest games and after each."""
    skill: Skill
    rates: list[int]
    times: list[int]
    mistakes: list[int]
    """The number of mistakes in each of the latest games that have been reviewed."""
    kinds: list[tuple[str, Share]]
    """The wins on each kind of deal that has been played."""
    winnable: Share
    undecided: int
    """The number of lost games whose deals have no verdict."""
    withoutUndo: Share
    older: int
    """The number of games that were recorded before these facts were kept."""
    unfinished: int
    recent: list[PastGame]


class ModeOverview(TypedDict):
    mode: str
    tallies: Tallies
    total: int | None
    strength: Strength | None
    accuracy: int | None


class ModeCalendar(TypedDict):
    mode: str
    won: list[str]
    streak: int
    underWay: dict[str, int]
    """The moves so far in each day's unfinished game."""


class Calendar(TypedDict):
    first: str
    today: str
    won: list[str]
    """The days on which the daily deal of any mode has been won."""
    late: list[str]
    """The days in `won` whose deals were won only on a later day."""
    trophies: list[str]
    """The first day of each month in which every day is won."""
    streak: int
    modes: list[ModeCalendar]


class Milestone(TypedDict):
    name: Text
    isReached: bool


class Home(TypedDict):
    calendar: Calendar
    unfinished: Unfinished
    skill: ModeOverview | None
    """The figures of the mode on the table, or else of the one that was finished last."""
    milestones: list[Milestone]


class DealNumbers(TypedDict):
    """The player's way through a game's public deal numbers."""

    next: int
    count: int
    """The number of deals that are remembered as won."""
    won: list[tuple[int, int]]
    """The first and the last number of each run of them, the lowest first."""


class ImportPreview(TypedDict):
    changes: list[Text]
    remarks: list[Text]


class Links(TypedDict):
    deal: str
    position: str
