"""The export, reading and merge of what the player has done with the puzzles."""

from collections.abc import Iterator

from solitaire.core.messages import Message, Text
from solitaire.core.search import Search
from solitaire.formats.jsondata import JsonObject
from solitaire.player.contents import Merge
from solitaire.player.player import Player
from solitaire.player.puzzle_log import Entry, parse_entries


def export(player: Player) -> dict[str, JsonObject]:
    return {"puzzles": player.puzzle_log.to_json()} if player.puzzle_log.entries else {}


def read(document: JsonObject, _key: str, _is_own: bool) -> Search[list[Entry]]:
    yield
    return parse_entries(document)


def merge(this_merge: Merge) -> Iterator[Text]:
    entries = [entry for part in this_merge.contents.parts["puzzles"] for entry in part.value]
    if entries and (changed := this_merge.player.puzzle_log.add(entries)):
        yield Message(
            "import.puzzles",
            ("Adds your progress in {n} puzzle.", "Adds your progress in {n} puzzles."),
            n=len(changed),
        )
