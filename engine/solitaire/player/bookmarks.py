"""The notes of which saved game is on the table, and which ones the player will return to."""

from __future__ import annotations

from typing import NamedTuple

from solitaire.formats.jsondata import JsonObject, checked, field


class Bookmarks(NamedTuple):
    table: str
    own: dict[str, str]
    """The key of each mode's latest game that is the player's own, and no mere visit."""
    back: tuple[str, ...]
    """The games that links and daily deals have parked. "Back to my game" goes to the last."""

    @property
    def keys(self) -> set[str]:
        return {self.table, *self.own.values(), *self.back}

    @classmethod
    def from_json(cls, data: JsonObject) -> Bookmarks:
        return cls(
            field(data, "table", str),
            {mode: checked(key, str, "own") for mode, key in field(data, "own", dict).items()},
            tuple(checked(key, str, "back") for key in field(data, "back", list)),
        )
