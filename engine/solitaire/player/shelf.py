"""Every saved game, by key. Each is read from the store when it is first wanted."""

from collections.abc import Iterable

from solitaire.core.messages import InputError, Message
from solitaire.core.mode import Mode
from solitaire.core.rules import Deal
from solitaire.formats.jsondata import JsonObject
from solitaire.formats.keys import mode_of
from solitaire.formats.saves import Save, parse_save
from solitaire.formats.store import Store
from solitaire.player.game import OpenGame

MOST_UNFINISHED = 100


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._saves: dict[str, Save] = {}

    def get(self, key: str) -> Save | None:
        def parse(data: JsonObject) -> Save:
            save = parse_save(data, is_own=True)
            if save.key != key:
                raise InputError(Message("cause.wrong_key", "it is another game than its key says"))
            return save

        # A game of a mode that only a later release has is left as it is.
        is_unread = key not in self._saves and key.startswith("game.") and mode_of(key)
        if is_unread and (save := self._store.read(key, parse)):
            self._saves[key] = save
        return self._saves.get(key)

    def open(self, key: str) -> OpenGame | None:
        """Returns a game with its moves replayed. If they cannot be, it is set aside."""
        if save := self.get(key):
            try:
                return OpenGame(save)
            except InputError as error:
                self._store.set_aside(key, self._store.texts[key], error)
                self.remove(key)
        return None

    def put(self, save: Save) -> None:
        if self._saves.get(save.key) != save:
            self._saves[save.key] = save
            self._store.write(save.key, save.to_json())

    def remove(self, key: str) -> None:
        self._saves.pop(key, None)
        self._store.put(key, None)

    def saves(self, mode: Mode | None = None) -> list[Save]:
        """Returns the saves, with the one that was played last first."""
        return self._latest_first(self._store.keys(f"game.{mode.name}." if mode else "game."))

    def unfinished(self, mode: Mode | None = None) -> list[Save]:
        return [save for save in self.saves(mode) if save.is_unfinished]

    def of_deal(self, mode: Mode, deal: Deal) -> list[Save]:
        """Returns a deal's saves, latest first. Only those that mention its number are read."""
        mention = str(deal.number or "")
        keys = (
            k for k in self._store.keys(f"game.{mode.name}.") if mention in self._store.texts[k]
        )
        return [save for save in self._latest_first(keys) if save.deal == deal]

    def rivals(self, save: Save) -> list[Save]:
        """Returns the other unfinished saves that share one result with this one.

        They are the game's other branches and the other counted games of its deal, from other
        devices.
        """
        return [
            other
            for other in self.of_deal(save.mode, save.deal)
            if other.key != save.key and other.standing.is_unfinished
            if other.id == save.id or (other.standing.counts and save.standing.counts)
        ]

    def _latest_first(self, keys: Iterable[str]) -> list[Save]:
        return sorted(filter(None, map(self.get, keys)), key=lambda save: (-save.played, save.key))
