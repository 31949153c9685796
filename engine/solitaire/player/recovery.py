"""The recovery, at each start, of data that is not under today's keys.

That is what version 1 stored, what has been set aside, and what an open tab still remembers after
its storage was cleared. Each is merged as an import is, so doing it twice changes nothing.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from solitaire.core.messages import InputError
from solitaire.core.search import complete
from solitaire.formats.jsondata import JsonObject, field, parse_json
from solitaire.formats.keys import ASIDE, checksum, kind_of, mode_of, original_key
from solitaire.formats.saves import LONGEST_CLOCK, Save
from solitaire.player.bookmarks import Bookmarks
from solitaire.player.contents import Contents, Part
from solitaire.player.kinds import portable_kinds
from solitaire.player.merging import merge, read_into
from solitaire.player.player import Player
from solitaire.player.statistics import credit_days


class Merged(NamedTuple):
    """The note of what has been merged from the first release's keys."""

    sums: JsonObject
    """The checksum of each key's text."""
    settings: JsonObject
    """The settings as they were there, so that only a later change is taken over."""
    lines: JsonObject
    """The checksum of the moves of each mode's game."""

    @staticmethod
    def from_json(data: JsonObject) -> "Merged":
        return Merged(*(field(data, name, dict) for name in Merged._fields))


def _read(contents: Contents, key: str, text: str) -> None:
    complete(read_into(contents, key, parse_json(text), is_own=True))


def merge_version_1(player: Player, legacy: Mapping[str, str]) -> None:
    """Merges the first release's keys that have changed. They stay, for a tab or a rollback.

    That release sets aside any newer document under its prefix, so today's keys have another.
    """
    store = player.store
    sums, settings, lines = store.read("merged", Merged.from_json) or Merged({}, {}, {})
    kinds = portable_kinds()
    wanted = {key: text for key, text in legacy.items() if kind_of(original_key(key)) in kinds}
    changed = {key: text for key, text in wanted.items() if sums.get(key) != checksum(text)}
    player.older_aside = {key: text for key, text in changed.items() if key.startswith(ASIDE)}
    if not changed:
        return
    contents = Contents()
    # What is set aside sorts first, so that the settings in use have the last word.
    for key, text in sorted(changed.items()):
        try:
            _read(contents, original_key(key), text)
        except InputError as error:
            if key.startswith(ASIDE):
                continue  # It stays where it is, and is tried again.
            store.set_aside(key, text, error)
        sums[key] = checksum(text)
        player.older_aside.pop(key, None)
    contents.games = [_with_noted_clock(save, legacy.get("view", "")) for save in contents.games]
    _place_results(contents, player)
    for save in contents.games:
        _drop_superseded(player, save, lines.get(save.mode.name))
        lines[save.mode.name] = checksum(" ".join(save.line))
    is_whole = "settings" in changed and contents.parts["settings"]
    latest = contents.settings if is_whole else settings | contents.settings
    contents.settings = {n: v for n, v in contents.settings.items() if settings.get(n) != v}
    is_first = "table" not in store.texts
    merge(contents, player)
    if is_first:
        _adopt_table(player, legacy, contents.games)
    store.write("merged", Merged(sums, latest, lines)._asdict())


def _place_results(contents: Contents, player: Player) -> None:
    """Puts an old tab's results in their order of finishing, and keeps to a reset made since."""
    parts = []
    for key, ledger in contents.parts["stats"]:
        mode = mode_of(key)
        under_way = {save.id for save in player.shelf.unfinished(mode) if not save.plays_on}
        ledger.date_late_finishes(under_way, player.now)
        if mode and (reset_at := player.statistics[mode].reset_at):
            credit_days(ledger, mode)  # The calendar outlasts a reset, and the won deals do not.
            ledger = ledger.since(reset_at)
            contents.games = [
                save
                for save in contents.games
                if save.mode is not mode or save.id in under_way or not save.standing.win
            ]
        parts.append(Part(key, ledger))
    contents.parts["stats"] = parts


def _drop_superseded(player: Player, later: Save, merged_line: object) -> None:
    """Removes a parked copy of an old tab's game that was never played here. It is no branch."""
    for save in player.shelf.unfinished(later.mode):
        is_as_merged = save.played == save.id.ms and checksum(" ".join(save.line)) == merged_line
        is_free = not (player.is_on_table(save) or save.key in player.bookmarks.keys)
        if save.id == later.id and is_as_merged and is_free:
            player.shelf.remove(save.key)


def _with_noted_clock(save: Save, note: str) -> Save:
    """Returns the save with the clock from version 1's note of the last view, which is later."""
    with suppress(InputError):
        view = field(parse_json(note), "view", dict)
        if view.get("revision") == f"{save.id}:{save.edits}":
            clock = min(field(view, "clock", int), LONGEST_CLOCK)
            return save._replace(clock=max(save.clock, clock))
    return save


def _adopt_table(player: Player, legacy: Mapping[str, str], games: list[Save]) -> None:
    """Keeps each mode's game as that mode's on the first start, even if it is untouched or won."""
    for save in games:
        if save.key not in player.store.texts and not save.standing.is_unfinished:
            player.shelf.put(save)
    for key, text in legacy.items():
        if kind_of(key) == "deals":
            player.store.put(key, text)
    own = {save.mode.name: save.key for save in games}
    table = next(iter(own.values()), "")
    with suppress(InputError):
        mode = field(parse_json(legacy.get("mode", "")), "mode", str)
        table = own.get(mode, f"game.{mode}")  # If its game is gone, the mode gets a new one.
    player.set_bookmarks(Bookmarks(table, own, ()))


def merge_aside(player: Player) -> None:
    store = player.store
    for key in store.keys(ASIDE):
        contents = Contents()
        with suppress(InputError):
            _read(contents, original_key(key), store.texts[key])
            merge(contents, player, is_older=True)
            store.put(key, None)


def merge_remembered(player: Player, remembered: Mapping[str, str]) -> None:
    """Merges what a tab knows, where another tab has stored something else in its place."""
    contents = Contents()
    for key, text in remembered.items():
        if key.startswith(ASIDE):
            contents.aside[key] = text
        with suppress(InputError):
            _read(contents, key, text)
    merge(contents, player, is_older=True)
