"""What the engine answers."""

from typing import Literal, TypedDict

from solitaire.api.protocol.parked import Unfinished
from solitaire.api.protocol.piles import Pile, Pointer, StockCard
from solitaire.api.protocol.puzzles import Offer
from solitaire.api.protocol.reports import (
    DealNumbers,
    Home,
    ImportPreview,
    Links,
    ModeOverview,
    Statistics,
)
from solitaire.api.protocol.static import Layout
from solitaire.api.protocol.views import Par, Result, View
from solitaire.core.messages import Text
from solitaire.core.solver import Verdict

EffectKind = Literal["moved", "home", "turned", "dealt", "redealt"]


class CoachAnswer(TypedDict):
    text: Text
    verdict: Verdict | None
    principle: str | None
    """The id of the principle that a hint rests on."""
    draws: int
    """The number of draws in a row that a hint begins with. `hint_draws` makes them all."""


class Question(TypedDict):
    """A request for confirmation.

    If the player agrees, the page repeats its request with `ending`.
    """

    reason: Text
    """The reason why a game has to end, if the player did not ask for that."""
    cost: Text
    ending: str


class Lesson(TypedDict):
    title: Text
    task: Text
    layout: Layout
    piles: list[Pile]
    actions: list[str]
    hint: Pointer | None
    isDone: bool
    remark: Text


class Reading(TypedDict):
    """The table that a typed layout gives, and how it was read."""

    piles: list[Pile]
    remarks: list[Text]


class Reply(TypedDict, total=False):
    view: View
    thinkIn: int | None
    """The milliseconds until the engine has something to think about, or null if it has nothing."""
    writes: list[tuple[str, str | None]]
    """The keys and values that the page must store, in this order. Null removes a key."""
    order: list[list[int]]
    """The cards that set off together, one group after another. An empty group is a pause."""
    effects: list[EffectKind]
    """What the moves did, for the page to sound."""
    finished: list[str]
    """The foundations on which the moves completed a suit."""
    said: list[Text]
    """The sentences for a screen reader."""
    note: Text
    answer: CoachAnswer
    confirm: Question
    warnings: list[Text]
    error: Text
    errorDetail: Text
    tookOpening: bool
    """The game is the prepared deal that the page was showing."""
    needsReload: bool
    """A later release has written to the storage, so this one has stopped saving."""
    fault: str
    """The description of a bug that thinking ran into."""

    parked: dict[str, int]
    unfinished: Unfinished
    links: Links
    layouts: Links
    """The deal and the position as text, in place of links, if the deal has no number."""
    reading: Reading
    lesson: Lesson
    offer: Offer
    lacksPuzzles: str
    """The game whose puzzles the page must supply, before it sends the request again."""
    objection: Text
    result: Result
    """An earlier win: the one that was asked for, or the player's own on the deal of a link."""
    par: Par
    home: Home
    numbers: DealNumbers
    seenStock: list[list[StockCard]]
    statistics: Statistics
    overview: list[ModeOverview]
    """The modes that have results, the one that was played last first."""
    backup: str
    importProgress: float
    preview: ImportPreview
    isImported: bool
    """A backup was imported. The page must store all the writes, or none and start again."""
