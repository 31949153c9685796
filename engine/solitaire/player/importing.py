"""The import of a backup that has been read: the preview, and the change itself."""

from collections.abc import Iterator

from solitaire.core.messages import InputError, Message, Text
from solitaire.formats.saves import Save
from solitaire.player.contents import Contents
from solitaire.player.kinds import open_store
from solitaire.player.merging import merge
from solitaire.player.player import Player

MOST_STORED = 5_300_000
"""The most characters that an import may leave. It is a little more than any browser stores.

It is less than a backup may hold, so whatever is stored can be exported and read again.
"""


def preview(contents: Contents, player: Player) -> list[Text]:
    """Returns the sentences that `restore` would return, and changes nothing."""
    trial = Player(open_store(player.store.texts), seed=0)
    trial.now, trial.today = player.now, player.today
    trial.take_up(player.game.key)
    changes = restore(contents, trial)
    if sum(len(key) + len(text) for key, text in trial.store.texts.items()) > MOST_STORED:
        raise InputError(
            Message("cause.too_much_to_store", "it holds more than a browser can store")
        )
    return changes


def restore(contents: Contents, player: Player) -> list[Text]:
    """Merges the contents into the player's data, and returns a sentence for each change."""
    known = set(player.store.texts)
    changes = merge(contents, player, may_end_table=True)
    arrived = [s for s in player.shelf.unfinished() if s.key not in known and s.is_own]
    if player.game.key not in known - player.store.texts.keys():
        changes += _fill_empty_table(player, arrived)
    elif arrived:
        player.resume(arrived[0].key)
    else:
        player.turn_to(player.game.mode)
    _lead_modes_to(arrived, player)
    player.look_back_where_needed()
    game = player.game
    if player.settings["verdict"] and not (game.is_won or game.standing.aided):
        changes.append(
            Message(
                "import.verdict_aids",
                "With the verdict always shown, the game on the table counts as aided.",
            )
        )
    return changes


def _fill_empty_table(player: Player, arrived: list[Save]) -> Iterator[Text]:
    """Puts the latest game that has arrived on the table, if only an untouched deal is there."""
    game = player.game
    if arrived and not (game.standing.started or game.count or game.standing.is_chosen):
        player.resume(arrived[0].key)
        yield Message(
            "import.takes_table",
            "{mode}, deal {deal}: takes the place of the untouched deal on the table.",
            mode=arrived[0].mode.title,
            deal=arrived[0].deal.number or "–",
        )


def _lead_modes_to(arrived: list[Save], player: Player) -> None:
    """Makes each mode lead to its latest game that has arrived, unless one is under way there."""
    own = dict(player.bookmarks.own)
    for save in arrived:
        ours = player.shelf.get(own.get(save.mode.name, ""))
        if not (ours and (ours.is_unfinished or (ours.moves and not ours.is_at_win))):
            own[save.mode.name] = save.key
    player.set_bookmarks(player.bookmarks._replace(own=own))
