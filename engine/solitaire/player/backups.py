"""Everything in one file, and reading such a file."""

import json

from solitaire.core.messages import InputError, Message
from solitaire.core.search import Search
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
from solitaire.formats.store import ASIDE, aside_key, original_key, parse_document
from solitaire.formats.versions import VERSIONS, NewerVersionError, current
from solitaire.games import all_modes
from solitaire.player.contents import MERGED_KINDS, Contents
from solitaire.player.player import Player

FORMAT = "solitaire-backup"


def export(player: Player) -> str:
    """From now on each unfinished game may turn up on another device, and it notes that."""
    for save in player.shelf.unfinished():
        player.amend(save.as_backed_up())
    ledgers = {mode.name: player.statistics[mode].to_json() for mode in all_modes().values()}
    games = [s.to_json() for s in player.shelf.saves() if s.standing.started or s.is_typed]
    document: JsonObject = {
        "format": FORMAT,
        "version": VERSIONS["backup"],
        "settings": {"chosen": player.preferences.chosen},
        "stats": {mode: {"version": VERSIONS["stats"]} | part for mode, part in ledgers.items()},
        "games": [{"version": VERSIONS["game"]} | game for game in games],
    }
    store, aside = player.store, {}
    room = MAX_SIZE - len(compact(document | {"set_aside": {}})) - 1
    for key, text in (
        player.older_aside | {key: store.texts[key] for key in store.keys(ASIDE)}
    ).items():
        if (size := len(compact({key: text}))) <= room:
            aside[key], room = text, room - size
    return compact(document | {"set_aside": aside}) + "\n"


class BackupReader:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self.progress = 0.0

    def read(self) -> Search[Contents]:
        """Raises an InputError, in a player's words, if the file is no whole backup."""
        check_size(len(self._content))
        text = self._content.decode(json.detect_encoding(self._content), errors="replace").strip()
        if not text:
            raise InputError(Message("cause.empty", "it is empty"))
        if not (text.startswith(("{", "\ufeff")) and f'"{FORMAT}"' in text):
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
        if field(document, "format", str) != FORMAT:
            raise InputError(FORMAT)
        data, contents = current("backup", document), Contents()
        parts = [(mode, "stats", part) for mode, part in field(data, "stats", dict).items()]
        parts += [(field(part, "mode", str), "game", part) for part in field(data, "games", list)]
        aside = optional(data, "set_aside", dict) or {}
        for n, (key, text) in enumerate(aside.items()):
            self.progress = n / (len(aside) + len(parts))
            yield from _take_back(contents, original_key(key), checked(text, str, "set_aside"))
        for n, (mode, kind, part) in enumerate(parts, len(aside)):
            self.progress = n / (len(aside) + len(parts))
            key = f"{kind}.{mode.strip().lower()}"
            is_newer = field(part, "version", int) > VERSIONS[kind]
            if mode.strip().lower() in all_modes() and not is_newer:
                yield from contents.add(key, current(kind, part))
            else:
                contents.aside[aside_key(key, compact(part))] = compact(part)
            yield
        yield from contents.add("settings", field(data, "settings", dict))
        return contents


def _take_back(contents: Contents, key: str, text: str) -> Search[None]:
    """What the file's device had set aside, this release may be able to read."""
    if key.startswith(MERGED_KINDS):
        try:
            yield from contents.add(key, parse_document(key, text))
        except InputError:
            contents.aside[aside_key(key, text)] = text
    yield
