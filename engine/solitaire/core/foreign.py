"""What a game supplies in order to read the deals and moves that other programs' users have."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from solitaire.core.messages import Message, Text
from solitaire.core.moves import Line
from solitaire.core.position import Position

if TYPE_CHECKING:
    from solitaire.core.typed import TypedLine

Remarks = tuple[Message, ...]
"""Sentences that say how something was read, where it could have been meant in another way."""


class Spelled(NamedTuple):
    """A deal as a record spells it. Whoever reads that checks the cards."""

    tableau: list[str]
    stock: str = ""
    cells: str = ""
    foundations: str = ""


class ForeignForms(ABC):
    @abstractmethod
    def begins(self, line: TypedLine) -> bool:
        """Whether a deal in text may begin with this line."""

    @abstractmethod
    def continues(self, lines: Sequence[TypedLine], line: TypedLine) -> bool:
        """Whether a line that is not blank is the next part of the deal that these begin."""

    @abstractmethod
    def is_whole(self, lines: Sequence[TypedLine]) -> bool:
        """Whether the deal can be read without waiting for another line."""

    @abstractmethod
    def from_text(self, lines: Sequence[TypedLine]) -> tuple[Spelled, Remarks]:
        """The lines begin a deal. Some may be missing, blank, or no part of it."""

    def objection(self, line: TypedLine) -> Text:
        """Why a line that names a deal without giving its cards cannot be read, if it is one."""
        return ""

    def to_text(self, position: Position) -> str:
        """Text that `from_text` reads. A game that has this lets players type in a layout."""
        return ""

    def knows(self, data: Mapping[str, object]) -> bool:
        """Whether a JSON object is a deal in one of the forms. Its keys are in lower case."""
        return False

    def from_json(self, data: Mapping[str, object]) -> Spelled:
        """The deal of an object that it knows."""
        raise NotImplementedError

    def moves(self, position: Position, words: Sequence[str]) -> tuple[Line, Remarks] | None:
        """The legal moves that these lower-case words mean, if they are in another notation."""
        return None
