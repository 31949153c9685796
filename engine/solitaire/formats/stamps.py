"""Names that no two devices give twice: a time, and a random word."""

from __future__ import annotations

import re
from typing import NamedTuple

from solitaire.core.messages import InputError, Message, excerpt
from solitaire.formats.jsondata import LARGEST_COUNT

_WRITTEN = re.compile(r"([0-9]{1,16})-([0-9a-f]{1,16})")


class Stamp(NamedTuple):
    ms: int
    """The time in milliseconds since 1970."""
    origin: str

    def __str__(self) -> str:
        return f"{self.ms}-{self.origin}"

    @classmethod
    def parse(cls, text: str) -> Stamp:
        match = _WRITTEN.fullmatch(text)
        if not match or int(match[1]) > LARGEST_COUNT:
            raise InputError(
                Message("cause.not_a_game_id", "{text} is not a game’s id", text=excerpt(text))
            )
        return cls(int(match[1]), match[2])


GameId = Stamp
"""A game's id: the time when it was dealt, and a random word of its own."""
