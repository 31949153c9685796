"""What a game supplies in order to read the deals and moves that other programs' users have."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from solitaire.core.messages import Message, Text
from solitaire.core.moves import Line
from solitaire.core.position import Position

if TYPE_CHECKING:
    from solitaire.core.text_lines import TypedLine

Remarks = tuple[Message, ...]
"""Sentences that say how something was read, where it could have been meant in another way."""


class Spelled(NamedTuple):
    """A deal with its cards as text, as in a record. The record's reader checks the cards."""

    tableau: list[str]
    stock: str = ""
    cells: str = ""
    foundations: str = ""


class ForeignForms(ABC):
    @abstractmethod
    def begins(self, line: TypedLine) -> bool:
        """Returns whether a deal in text may begin with this line."""

    def may_begin(self, line: TypedLine) -> bool:
        """Returns the same where the mode has been named, which admits forms of no one game."""
        return self.begins(line)

    @abstractmethod
    def continues(self, lines: Sequence[TypedLine], line: TypedLine) -> bool:
        """Returns whether a line, which is not blank, continues the deal that `lines` begin."""

    @abstractmethod
    def is_whole(self, lines: Sequence[TypedLine]) -> bool:
        """Returns whether the deal can be read without waiting for another line."""

    @abstractmethod
    def from_text(self, lines: Sequence[TypedLine]) -> tuple[Spelled, Remarks]:
        """Returns the deal that the lines begin.

        Some lines may be missing, blank, or no part of it.
        """

    def objection(self, line: TypedLine) -> Text:
        """Returns the error for a line that names a deal without giving its cards, or else ""."""
        return ""

    def to_text(self, position: Position) -> str:
        """Returns text that `from_text` reads, or "".

        If a game has it, players can type layouts. The position is a fresh deal unless the rules
        have `starts_anywhere`.
        """
        return ""

    def knows(self, data: Mapping[str, object]) -> bool:
        """Returns whether a JSON object is a deal in a known form. Its keys are in lower case."""
        return False

    def from_json(self, data: Mapping[str, object]) -> Spelled:
        """Returns the deal in an object that `knows` has accepted."""
        raise NotImplementedError

    def moves(self, position: Position, words: Sequence[str]) -> tuple[Line, Remarks] | None:
        """Returns the legal moves that lower-case words mean in another notation, or else None."""
        return None
