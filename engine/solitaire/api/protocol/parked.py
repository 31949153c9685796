"""The list of unfinished games."""

from typing import TypedDict

from solitaire.api.protocol.piles import Pile


class ParkedGame(TypedDict):
    key: str
    mode: str
    deal: int | None
    daily: str | None
    counts: bool
    moves: int
    clock: int
    home: int
    """The number of the `cards` that have been played to the foundations."""
    cards: int
    played: int
    isOnTable: bool
    piles: list[Pile]


class Unfinished(TypedDict):
    games: list[ParkedGame]
    """One page of the list, the latest game first."""
    total: int
    limit: int
