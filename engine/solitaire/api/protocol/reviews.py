"""A review as the page shows it."""

from typing import Literal, TypedDict

from solitaire.analysis.inquiry import Kind
from solitaire.api.protocol.piles import Pile, Pointer
from solitaire.core.messages import Text


class ReviewMark(TypedDict):
    """A move that mattered."""

    move: int
    kind: Kind | Literal["close"]
    """The kind of moment, or else "close" for a won game's closest call."""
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
    canLookDeeper: bool
    summary: Text
    headline: int | None
    """The number of the move that the summary is about."""
    chances: list[tuple[int, float]]
    """Pairs of an index and the chance of winning there. A game without an estimate has none."""
    whoseChances: Text
    lastWinnable: int
    firstLost: int
    marks: list[ReviewMark]
    rows: list[ReviewRow]
    title: Text
    caption: list[Text]
    """The sentences about the position, the most important first."""
    principle: str | None
    """The id of the principle that the caption teaches."""
    worse: Pointer | None
    better: Pointer | None
    plain: Pointer | None
    marked: list[int]
    """The cards that the caption speaks of."""
    stock: list[str]
    """The stock's cards in the order of drawing, once the hidden cards are revealed."""
    isRevealed: bool | None
    """The hidden cards are revealed. It is null if no card is face down."""
    secondTry: Literal["open", "solved"] | None
    canTry: bool
    canFollow: bool
    leadsToWin: bool
    """The way that can be followed keeps a known win. Otherwise it only has better chances."""
    isFollowing: bool
    canResume: bool
