"""The start of the engine, which makes a player from the page's strings."""

from collections.abc import Mapping

from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.formats.keys import mode_of
from solitaire.games import all_modes
from solitaire.player import recovery
from solitaire.player.game import OpenGame
from solitaire.player.kinds import open_store
from solitaire.player.player import Player


def load_player(
    stored: Mapping[str, str], remembered: Mapping[str, str], was_cleared: bool, seed: int
) -> Player:
    """Returns the player. `remembered` is what this tab holds and the storage lacks."""
    store = open_store(stored)
    if was_cleared:
        store.warn(
            Message(
                "storage.cleared",
                "This browser’s storage was cleared, so your games have been saved again.",
            )
        )
    is_blank = was_cleared and "device" not in stored
    if is_blank:
        for key, text in (dict(remembered) | dict(stored)).items():
            store.put(key, text)
    player = Player(store, seed)
    if "device" not in store.texts:
        # It never changes, which is how a tab can tell that the storage has been cleared.
        store.write("device", {"id": player.random_word()})
    if remembered and not is_blank:
        recovery.merge_remembered(player, remembered)
    return player


def recover(
    player: Player, legacy: Mapping[str, str], showing: str, before: OpenGame | None
) -> None:
    """Takes up the game that the tab was showing or else the latest, and merges any other data.

    Another tab lets go of an untouched deal as it opens its own. This one keeps it, as `before`.
    """
    if before and not before.standing.started and before.key not in player.store.texts:
        player.game = before
    _take_up(player, showing)
    if not player.store.is_frozen:
        recovery.merge_version_1(player, legacy)
        recovery.merge_aside(player)
    if not player.has_game:
        _take_up(player, showing)


def _take_up(player: Player, showing: str) -> None:
    """Takes up the tab's own game, or else its mode's, whatever another tab has opened since."""
    mode, bookmarks = mode_of(showing), player.bookmarks
    if player.take_up(showing):
        return
    is_elsewhere = mode is not mode_of(bookmarks.table)
    if not (mode and is_elsewhere and player.take_up(bookmarks.own.get(mode.name, ""))):
        player.take_up(bookmarks.table)


def usual_mode(player: Player, showing: str) -> Mode:
    """Returns the mode of the game on the table, or of the one that should have been there."""
    if player.has_game:
        return player.game.mode
    return mode_of(showing) or mode_of(player.bookmarks.table) or next(iter(all_modes().values()))
