"""The strings that the page keeps for the engine: one versioned JSON document under each key."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from solitaire.core.messages import InputError, Message, Text
from solitaire.formats.jsondata import JsonObject, compact, parse_json
from solitaire.formats.keys import ASIDE, aside_key, kind_of, mode_of
from solitaire.formats.versions import Format, NewerVersionError, Turn

T = TypeVar("T")

_LEADING_VERSION = re.compile(r'\s*\{\s*"version"\s*:\s*([0-9]{1,9})\s*[,}]')


class Store:
    def __init__(self, stored: Mapping[str, str], formats: Mapping[str, Format]) -> None:
        self.texts = dict(stored)
        self._formats = formats
        self.is_frozen = any(self._versions_ahead(key) > 0 for key in stored)
        """Whether a later release has stored something, which this one's writes could spoil."""
        self._writes: dict[str, str | None] = {}
        self._warnings: list[Text] = []

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix)]

    def is_outdated(self, key: str) -> bool:
        """Returns whether the stored text is still that of an older version."""
        return self._versions_ahead(key) < 0

    def read(self, key: str, parse: Callable[[JsonObject], T]) -> T | None:
        """Returns the parsed document, or None if there is none or it has had to be set aside.

        An older document is upgraded in memory. Its text stays until it is next written.
        """
        form = self._formats[kind_of(key)]
        source = key if key in self.texts else form.former_key or key
        if source not in self.texts:
            return None
        try:
            return parse(form.upgraded(parse_json(self.texts[source]), key))
        except NewerVersionError:
            self.is_frozen = True
        except InputError as error:
            self.set_aside(key, self.texts[source], error)
            self.put(source, None)
        return None

    def set_aside(self, key: str, text: str, error: InputError) -> None:
        """Keeps text that cannot be read under a key of its own, and tells the player."""
        mode = mode_of(key)
        self.put(aside_key(key, text), text)
        self.warn(
            Message(
                "storage.set_aside",
                "{what} could not be read: {cause}. That data has been set aside unchanged, and "
                "everything else is as you left it.",
                what=self._formats[kind_of(key)].title(mode.title if mode else key),
                cause=error.text,
            )
        )

    def write(self, key: str, document: JsonObject) -> None:
        self.put(key, compact(self._formats[kind_of(key)].versioned(document)))

    def put(self, key: str, text: str | None) -> None:
        """Stores the text as it is, or removes the key if the text is None."""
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
        """Returns what the page must now store, in a safe order, with the removals last."""
        writes, self._writes = self._writes, {}
        if self.is_frozen:
            return []
        return sorted(writes.items(), key=lambda write: (write[1] is None, self._turn(write[0])))

    def take_warnings(self) -> list[Text]:
        warnings, self._warnings = self._warnings, []
        return warnings

    def _turn(self, key: str) -> Turn:
        if form := self._formats.get(kind_of(key)):
            return form.turn
        return Turn.RESCUED if key.startswith(ASIDE) else Turn.ORDINARY

    def _versions_ahead(self, key: str) -> int:
        """Returns a document's version less today's, which it finds without parsing the rest."""
        form = self._formats.get(kind_of(key))
        match = _LEADING_VERSION.match(self.texts.get(key, ""))
        return int(match[1]) - form.version if form and match else 0
