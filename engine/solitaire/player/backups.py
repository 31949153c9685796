"""Writing all of the player's data into one file, and reading such a file."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress

from solitaire.core.messages import InputError, Message
from solitaire.core.search import Search
from solitaire.formats import migrations
from solitaire.formats.jsondata import (
    MAX_SIZE,
    JsonObject,
    check_size,
    checked,
    compact,
    field,
    optional,
    parse_json,
)
from solitaire.formats.keys import ASIDE, aside_key, kind_of, original_key
from solitaire.formats.versions import Format, NewerVersionError
from solitaire.player.contents import Contents
from solitaire.player.kinds import KINDS, Shape, portable_kinds
from solitaire.player.merging import read_into
from solitaire.player.player import Player

BACKUP = Format(
    "solitaire-backup", version=3, steps={1: migrations.backup_from_1, 2: migrations.backup_from_2}
)


def export(player: Player) -> str:
    """Returns the text of a backup, with as much of the unreadable data as fits."""
    document = {"format": BACKUP.name} | BACKUP.versioned({})
    for name, kind in portable_kinds().items():
        versioned = KINDS[name].format.versioned
        parts = {key: versioned(part) for key, part in kind.export(player).items()}
        document[kind.field] = _shaped(parts, kind.shape)
    store, aside = player.store, {}
    room = MAX_SIZE - len(compact(document | {"set_aside": {}})) - 1
    for key, text in (
        player.older_aside | {key: store.texts[key] for key in store.keys(ASIDE)}
    ).items():
        if (size := len(compact({key: text}))) <= room:
            aside[key], room = text, room - size
    return compact(document | {"set_aside": aside}) + "\n"


def _shaped(parts: Mapping[str, JsonObject], shape: Shape) -> object:
    if shape is Shape.BY_NAME:
        return {key.partition(".")[2]: part for key, part in parts.items()}
    return list(parts.values()) if shape is Shape.LIST else next(iter(parts.values()), None)


def _parts(data: JsonObject, place: str, kind: str, shape: Shape) -> list[tuple[str, object]]:
    """Returns the documents in one field of a backup, each with its key."""
    if shape is Shape.SINGLE:
        return [(kind, field(data, place, dict))]
    if shape is Shape.BY_NAME:
        named = list(field(data, place, dict).items())
    else:
        named = [(field(part, "mode", str), part) for part in field(data, place, list)]
    return [(f"{kind}.{name.strip().lower()}", part) for name, part in named]


def _all_parts(data: JsonObject) -> Iterator[tuple[str, object]]:
    """Yields every document with its key, those of a later release's kinds among them."""
    kinds = portable_kinds()
    for name, kind in kinds.items():
        if kind.is_in_every_backup or data.get(kind.field) is not None:
            yield from _parts(data, kind.field, name, kind.shape)
    known = {"set_aside", *KINDS, *(kind.field for kind in kinds.values())}
    for name, value in data.items():
        if name not in known and kind_of(name) not in KINDS:
            is_single = isinstance(value, dict) and "version" in value
            shape = Shape.LIST if isinstance(value, list) else Shape.BY_NAME
            with suppress(InputError):
                parts = _parts(data, name, name, Shape.SINGLE if is_single else shape)
                yield from [(key, part) for key, part in parts if field(part, "version", int)]


class BackupReader:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self.progress = 0.0

    def read(self) -> Search[Contents]:
        """Returns the contents, or raises an InputError that says why the file is refused."""
        check_size(len(self._content))
        text = self._content.decode(json.detect_encoding(self._content), errors="replace").strip()
        if not text:
            raise InputError(Message("cause.empty", "it is empty"))
        if not (text.startswith(("{", "\ufeff")) and f'"{BACKUP.name}"' in text):
            raise InputError(Message("cause.not_a_backup", "it is not a backup from this app"))
        yield
        try:
            return (yield from self._read_parts(parse_json(text)))
        except NewerVersionError:
            raise
        except InputError as error:
            raise InputError(
                Message("cause.damaged", "it is damaged, or was cut short on its way here")
            ) from error

    def _read_parts(self, document: object) -> Search[Contents]:
        if field(document, "format", str) != BACKUP.name:
            raise InputError(BACKUP.name)
        data, contents = BACKUP.upgraded(document, BACKUP.name), Contents()
        parts, aside = list(_all_parts(data)), optional(data, "set_aside", dict) or {}
        for n, (key, text) in enumerate(aside.items()):
            self.progress = n / (len(aside) + len(parts))
            yield from _read_aside(contents, original_key(key), checked(text, str, "set_aside"))
        for n, (key, part) in enumerate(parts, len(aside)):
            self.progress = n / (len(aside) + len(parts))
            try:
                yield from read_into(contents, key, part)
            except NewerVersionError:
                contents.aside[aside_key(key, compact(part))] = compact(part)
            yield
        return contents


def _read_aside(contents: Contents, key: str, text: str) -> Search[None]:
    """Reads what the file's device had set aside, or else keeps it aside here too."""
    if kind_of(key) not in KINDS.keys() - portable_kinds():
        try:
            yield from read_into(contents, key, parse_json(text))
        except InputError:
            contents.aside[aside_key(key, text)] = text
    yield
