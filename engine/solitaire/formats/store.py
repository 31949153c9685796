"""The strings that the page keeps for us: one versioned JSON document under each key."""

import re
from binascii import crc32
from collections.abc import Callable, Mapping
from typing import TypeVar

from solitaire.core.messages import InputError, Message, Text
from solitaire.formats.jsondata import JsonObject, compact, parse_json
from solitaire.formats.versions import VERSIONS, NewerVersionError, current

T = TypeVar("T")

ASIDE = "aside."
_LEADING_VERSION = re.compile(r'\s*\{\s*"version"\s*:\s*([0-9]{1,9})\s*[,}]')


def kind_of(key: str) -> str:
    return key.partition(".")[0]


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def checksums_in(text: str) -> list[str]:
    return re.findall(r"[0-9a-f]{8}", text)


def aside_key(key: str, text: str) -> str:
    return f"{ASIDE}{key}.{checksum(text)}"


def original_key(key: str) -> str:
    """Where a document was before it was set aside."""
    return key.removeprefix(ASIDE).rpartition(".")[0] if key.startswith(ASIDE) else key


def parse_document(key: str, text: str) -> JsonObject:
    return current(kind_of(key), parse_json(text))


def _is_newer(key: str, text: str) -> bool:
    """Every release writes the version first, so that this need not parse the rest."""
    match = _LEADING_VERSION.match(text)
    return bool(match and kind_of(key) in VERSIONS and int(match[1]) > VERSIONS[kind_of(key)])


class Store:
    def __init__(self, stored: Mapping[str, str]) -> None:
        self.texts = dict(stored)
        self.is_frozen = any(_is_newer(key, text) for key, text in stored.items())
        """A later release has been here, so whatever this one wrote could spoil its work."""
        self._writes: dict[str, str | None] = {}
        self._warnings: list[Text] = []

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix)]

    def read(self, key: str, parse: Callable[[JsonObject], T], what: Text) -> T | None:
        """What cannot be read is set aside under a key of its own, and the player is told."""
        if key not in self.texts:
            return None
        try:
            return parse(parse_document(key, self.texts[key]))
        except NewerVersionError:
            self.is_frozen = True
        except InputError as error:
            self.set_aside(key, self.texts[key], what, error)
            self.put(key, None)
        return None

    def set_aside(self, key: str, text: str, what: Text, error: InputError) -> None:
        self.put(aside_key(key, text), text)
        self.warn(
            Message(
                "storage.set_aside",
                "{what} could not be read: {cause}. That data has been set aside unchanged, and "
                "everything else is as you left it.",
                what=what,
                cause=error.text,
            )
        )

    def write(self, key: str, document: JsonObject) -> None:
        self.put(key, compact({"version": VERSIONS[kind_of(key)]} | document))

    def put(self, key: str, text: str | None) -> None:
        """None removes a key."""
        if self.texts.get(key) == text:
            return
        self._writes[key] = text
        if text is None:
            del self.texts[key]
        else:
            self.texts[key] = text

    def warn(self, text: Text) -> None:
        self._warnings.append(text)

    def take_writes(self) -> list[tuple[str, str | None]]:
        """What the page must now store. The order loses nothing, wherever it is broken off."""
        writes, self._writes = self._writes, {}
        return [] if self.is_frozen else sorted(writes.items(), key=_turn)

    def take_warnings(self) -> list[Text]:
        warnings, self._warnings = self._warnings, []
        return warnings


def _turn(write: tuple[str, str | None]) -> tuple[bool, int]:
    """Data goes before what points to it, a result before its game, and removals last."""
    key, text = write
    return text is None, {"aside": 0, "stats": 1, "table": 3, "taken": 4}.get(kind_of(key), 2)
