"""What a result keeps about its game until that has been appraised."""

from __future__ import annotations

import re
from typing import NamedTuple

from solitaire.formats.columns import bad_field
from solitaire.formats.packing import pack_text, unpack_text
from solitaire.formats.tries import Tries

_TEXT = re.compile("([0-9a-f]+) ([01]) (.*)")


class Evidence(NamedTuple):
    hinted: int
    """A bit for each of the game's moves that a hint asked for, the lowest for the first."""
    is_given_up: bool
    """Whether the last of the tries ended because the game was given up."""
    tries: Tries

    def pack(self) -> str:
        return pack_text(f"{self.hinted:x} {self.is_given_up:d} {self.tries}")

    @classmethod
    def unpack(cls, packed: str) -> Evidence:
        if not (match := _TEXT.fullmatch(unpack_text(packed, "evidence"))):
            raise bad_field("evidence")
        return cls(int(match[1], 16), match[2] == "1", Tries.parse(match[3]))
