"""How a kind of document is stored, and how an older document is brought up to date."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import NamedTuple

from solitaire.core.messages import InputError, Message, Text
from solitaire.formats.columns import bad_field
from solitaire.formats.jsondata import JsonObject, checked, field

Step = Callable[[JsonObject, str], JsonObject]
"""A function from a document and its key to the next version of that document."""


class NewerVersionError(InputError):
    """The data was written by a later release than this one."""

    @staticmethod
    def of_data() -> "NewerVersionError":
        return NewerVersionError(
            Message("cause.newer_version", "it comes from a newer version of this app")
        )


class Turn(IntEnum):
    """The order in which documents are written. It loses nothing, wherever it is broken off."""

    RESCUED = 0
    """A copy of data that is about to be replaced."""
    RESULTS = 1
    """The result of a game, which must be stored before the game is marked as over."""
    ORDINARY = 2
    POINTERS = 3
    """A document that names other documents."""
    RECEIPTS = 4
    """A note that the other writes have been made."""


class Format(NamedTuple):
    """The stored form of one kind of document."""

    name: str
    """The key of a document, or the part of its key before the first dot."""
    version: int
    steps: Mapping[int, Step] = {}
    """For each older version, the step that leads from it to the next."""
    title: Callable[[Text], Text] = lambda _: Message("data.other", "Some of your data")
    """A function from the title of a document's mode to what the player is told it is."""
    turn: Turn = Turn.ORDINARY
    former_key: str | None = None
    """The key that an earlier release used. It is read until today's key has been written."""

    def upgraded(self, document: object, key: str) -> JsonObject:
        """Returns the document in today's form, having taken each step from its own version.

        Raises an InputError if a step is missing, so that the document is kept and not misread.
        """
        version, data = field(document, "version", int), checked(document, dict, "version")
        if version > self.version:
            raise NewerVersionError.of_data()
        for older in range(version, self.version):
            if older not in self.steps:
                raise bad_field("version")
            data = self.steps[older](data, key) | {"version": older + 1}
        return data

    def versioned(self, document: JsonObject) -> JsonObject:
        """Returns the document with its version, which must come first."""
        return {"version": self.version} | document
