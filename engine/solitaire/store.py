"""The strings that the page keeps for us: one versioned JSON document under each key."""

from binascii import crc32
from collections.abc import Callable, Mapping
from typing import TypeVar

from solitaire.jsondata import Json, compact, field, parse_json
from solitaire.text import InputError, tr

T = TypeVar("T")

VERSION = 1
ASIDE = "aside."


class NewerVersionError(InputError):
    """Written by a later release than this one."""


def current(document: object) -> Json:
    """A document of any released version, in today's form. Migrations belong here."""
    if field(document, "version", int) > VERSION:
        raise NewerVersionError(tr("it comes from a newer version of this app"))
    assert isinstance(document, dict)
    return document


class Store:
    def __init__(self, stored: Mapping[str, str]) -> None:
        self._stored = dict(stored)
        self._writes: dict[str, str | None] = {}
        self._warnings: list[str] = []

    def read(self, key: str, parse: Callable[[Json], T], what: str) -> T | None:
        """What cannot be read is set aside under a key of its own, and the player is told."""
        text = self._stored.get(key)
        if text is None:
            return None
        try:
            return parse(current(parse_json(text)))
        except InputError as error:
            self._put(f"{ASIDE}{key}.{crc32(text.encode(errors='replace')):08x}", text)
            self._put(key, None)
            self._warnings.append(
                tr(
                    "{what} could not be read: {cause}. That data has been set aside unchanged, "
                    "and everything else is as you left it.",
                    what=what,
                    cause=error,
                )
            )
            return None

    def write(self, key: str, document: Json) -> None:
        self._put(key, compact({"version": VERSION} | document))

    def set_aside(self) -> dict[str, str]:
        return {key: text for key, text in self._stored.items() if key.startswith(ASIDE)}

    def take_writes(self) -> list[tuple[str, str | None]]:
        """What the page must now store, in this order. None removes a key."""
        writes, self._writes = self._writes, {}
        return list(writes.items())

    def take_warnings(self) -> list[str]:
        warnings, self._warnings = self._warnings, []
        return warnings

    def _put(self, key: str, text: str | None) -> None:
        if self._stored.get(key) == text:
            return
        self._writes.pop(key, None)
        self._writes[key] = text
        if text is None:
            del self._stored[key]
        else:
            self._stored[key] = text
