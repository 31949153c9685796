"""The settings that the player has chosen."""

from contextlib import suppress

from solitaire.core.messages import InputError
from solitaire.core.setting import SettingValue
from solitaire.formats.jsondata import JsonObject, field
from solitaire.formats.store import Store
from solitaire.player.settings import DEFAULTS, check_setting


def parse_chosen(data: JsonObject) -> JsonObject:
    return field(data, "chosen", dict)


def understood(chosen: JsonObject) -> dict[str, SettingValue]:
    """Returns the settings without the names and values that only another release has."""
    known: dict[str, SettingValue] = {}
    for name in filter(chosen.__contains__, DEFAULTS):
        with suppress(InputError):
            known[name] = check_setting(name, chosen[name])
    return known


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored = store.read("settings", parse_chosen) or {}
        self.chosen = understood(self._stored)

    def choose(self, name: str, value: object) -> None:
        self.chosen[name] = check_setting(name, value)
        # What a later release has stored must still be there when it comes back.
        self._stored[name] = self.chosen[name]
        self._store.write("settings", {"chosen": self._stored})
