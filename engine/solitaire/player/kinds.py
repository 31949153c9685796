"""Every kind of stored document, declared once.

The store, the backup, the import and the recovery all work from `KINDS`. See docs/storage.md.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from solitaire.core.messages import Message, Text
from solitaire.core.search import Search
from solitaire.formats import migrations
from solitaire.formats.jsondata import JsonObject
from solitaire.formats.keys import mode_of
from solitaire.formats.store import Store
from solitaire.formats.versions import Format, Turn
from solitaire.player import merging_games, merging_puzzles, merging_results, merging_settings
from solitaire.player.contents import Merge, Part
from solitaire.player.player import Player


class Shape(Enum):
    """The way in which a field of a backup holds the documents of its kind."""

    SINGLE = auto()
    """The one document, whose key is the name of its kind."""
    BY_NAME = auto()
    """An object that has each document under the rest of its key, such as its mode."""
    LIST = auto()
    """A list of documents, each of which has a `mode`."""


class Portable(NamedTuple):
    """The way in which a kind of document goes into a backup, and comes back from anywhere."""

    field: str
    """The field of a backup that holds the documents. A new kind uses its own name."""
    shape: Shape
    export: Callable[[Player], Mapping[str, JsonObject]]
    """A function that returns the documents for a backup, by key."""
    read: Callable[[JsonObject, str, bool], Search[object]]
    """A generator that checks a document in today's form, and returns what `merge` needs of it.

    It is also given the key, and whether the document is from this device's own storage.
    """
    merge: Callable[[Merge], Iterable[Text]]
    """A function that merges what was read, and gives a sentence for each change.

    Merging the same documents twice must change nothing more.
    """
    subject: Callable[[Part], Any] = lambda part: part.key
    """A function that returns what a document is about, so that its copies can be counted."""
    is_in_every_backup: bool = False
    """Whether a backup without the field is damaged. Older backups lack the field of a new kind."""


class Kind(NamedTuple):
    format: Format
    portable: Portable | None
    """The kind's place in a backup and its merge, or None if it belongs to one device alone."""


def _by_name(*kinds: Kind) -> dict[str, Kind]:
    return {kind.format.name: kind for kind in kinds}


KINDS = _by_name(
    Kind(
        Format(
            "stats",
            version=3,
            steps={1: migrations.stats_from_1, 2: migrations.stats_from_2},
            title=lambda mode: Message("data.statistics", "Your statistics for {mode}", mode=mode),
            turn=Turn.RESULTS,
        ),
        Portable(
            "stats",
            Shape.BY_NAME,
            merging_results.export,
            merging_results.read,
            merging_results.merge,
            subject=lambda part: mode_of(part.key),
            is_in_every_backup=True,
        ),
    ),
    Kind(
        Format(
            "game",
            version=3,
            steps={1: migrations.game_from_1, 2: migrations.game_from_2},
            title=lambda mode: Message("data.game", "Your game of {mode}", mode=mode),
        ),
        Portable(
            "games",
            Shape.LIST,
            merging_games.export,
            merging_games.read,
            merging_games.merge,
            subject=lambda part: part.value.id,
            is_in_every_backup=True,
        ),
    ),
    Kind(
        Format(
            "settings",
            version=2,
            steps={1: migrations.settings_from_1},
            title=lambda _: Message("data.settings", "Your settings"),
        ),
        Portable(
            "settings",
            Shape.SINGLE,
            merging_settings.export,
            merging_settings.read,
            merging_settings.merge,
            is_in_every_backup=True,
        ),
    ),
    Kind(
        Format(
            "puzzles",
            version=1,
            title=lambda _: Message("data.puzzles", "Your progress in the puzzles"),
        ),
        Portable(
            "puzzles",
            Shape.SINGLE,
            merging_puzzles.export,
            merging_puzzles.read,
            merging_puzzles.merge,
        ),
    ),
    Kind(
        Format("deals", version=1, title=lambda _: Message("data.next_deals", "Your next deals")),
        portable=None,
    ),
    Kind(
        Format(
            "table",
            version=1,
            title=lambda _: Message("data.bookmarks", "The note of your latest game"),
            turn=Turn.POINTERS,
        ),
        portable=None,
    ),
    Kind(Format("device", version=1), portable=None),
    Kind(
        Format(
            "merged",
            version=2,
            steps={1: migrations.merged_from_1},
            title=lambda _: Message("data.earlier", "The note of your earlier data"),
            turn=Turn.RECEIPTS,
            former_key="taken",
        ),
        portable=None,
    ),
)
"""The kinds by name, in the order in which they are merged. Games need the merged results."""


def portable_kinds() -> dict[str, Portable]:
    return {name: kind.portable for name, kind in KINDS.items() if kind.portable}


def open_store(stored: Mapping[str, str]) -> Store:
    return Store(stored, {name: kind.format for name, kind in KINDS.items()})
