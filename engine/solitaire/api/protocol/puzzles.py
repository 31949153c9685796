"""Puzzles, and the player's progress in them, as the page shows them."""

from typing import Literal, TypedDict

from solitaire.api.protocol.piles import Pile, Pointer, StockCard
from solitaire.coach.exercise import Stage
from solitaire.coach.sitting import Topic
from solitaire.core.messages import Text


class PuzzleRating(TypedDict):
    value: int
    isProvisional: bool


class Puzzle(TypedDict):
    """A puzzle, with a table of its own, which the page shows in place of the game's."""

    link: str
    mode: str
    piles: list[Pile]
    actions: list[str]
    redeals: int
    stock: list[list[StockCard]] | None
    """The cards of the waste and the stock, draw by draw, where their order counts as known."""
    unseen: list[str]
    """The cards that have not shown, by rank, where a waste hides those that have been played."""
    stage: Stage
    isJudging: bool
    isPlayingOut: bool
    """The engine has more moves to show. `puzzle_step` makes the next."""
    isDrawNext: bool
    title: Text
    remarks: list[Text]
    principle: str | None
    lesson: list[Text]
    """The sentences that follow the principle's name."""
    worse: Pointer | None
    better: Pointer | None
    marked: list[int]
    canUndo: bool
    canNudge: bool
    difficulty: int | None
    """The puzzle's rating. It is null until the try has an outcome."""
    rating: PuzzleRating
    ratingChange: int | None
    """It is null unless this try has counted."""


class Sitting(TypedDict):
    """The run of puzzles that the one on the table belongs to. That may be a review's."""

    game: str
    topic: Topic
    principle: str | None
    place: int
    count: int
    """The number of its puzzles, or 0 if it never ends."""
    isLast: bool


class Chapter(TypedDict):
    principle: str
    solved: int
    """The number of its puzzles that have been solved, up to `count`."""
    count: int


class Offer(TypedDict):
    """What a game offers to practise."""

    puzzles: int
    rating: PuzzleRating
    tried: int
    """The number of first tries that count in the rating."""
    solved: int
    daily: Literal["open", "tried", "solved"] | None
    due: int
    repeats: int
    """The number of failed puzzles and own mistakes that can be tried again, due or not."""
    nextDue: int | None
    """The days until the next of them is due."""
    weakest: str | None
    chapters: list[Chapter]
