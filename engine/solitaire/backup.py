"""Everything in one file, and merging such a file into what is here."""

import json
from typing import NamedTuple

from solitaire.games import all_modes, find_mode
from solitaire.jsondata import Json, check_size, checked, encoding_of, field, parse_json
from solitaire.mode import Mode
from solitaire.player import Player, parse_game
from solitaire.session import Session
from solitaire.settings import Value, parse_settings
from solitaire.stats import Ledger, Status
from solitaire.store import VERSION, current
from solitaire.text import InputError, tr

FORMAT = "solitaire-backup"


class Backup(NamedTuple):
    settings: dict[str, Value]
    ledgers: list[tuple[Mode, Ledger]]
    games: list[Session]


def export(player: Player) -> str:
    modes = all_modes().values()
    games = {mode.name: game.to_json() for mode in modes if (game := player.game(mode))}
    document: Json = {
        "format": FORMAT,
        "version": VERSION,
        "settings": {"chosen": player.chosen},
        "stats": {mode.name: player.ledger(mode).to_json() for mode in modes},
        "games": games,
        "set_aside": player.store.set_aside(),
    }
    return json.dumps(document) + "\n"


def parse_backup(content: bytes) -> Backup:
    check_size(len(content))
    data = parse_json(content.decode(encoding_of(content), errors="replace"))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(tr("it is not a backup from this app"))
    data = current(data)
    return Backup(
        parse_settings(field(data, "settings", dict)),
        [(mode, Ledger.from_json(part)) for mode, part in _by_mode(data, "stats")],
        [parse_game(mode, part) for mode, part in _by_mode(data, "games")],
    )


def _by_mode(data: Json, name: str) -> list[tuple[Mode, Json]]:
    parts = {find_mode(mode): part for mode, part in field(data, name, dict).items()}
    return [
        (mode, checked(parts[mode], dict, name)) for mode in all_modes().values() if mode in parts
    ]


def describe(backup: Backup, player: Player) -> list[str]:
    """What `restore` would do, a sentence for each change."""
    changes = []
    for mode, theirs in backup.ledgers:
        ours = player.ledger(mode)
        merged = Ledger.from_json(json.loads(json.dumps(ours.to_json())))
        merged.merge(theirs)
        games, wins = merged.totals.played - ours.totals.played, merged.totals.won - ours.totals.won
        if games or wins:
            text = tr(
                "{mode}: adds {games} played, {wins} won.", mode=mode.title, games=games, wins=wins
            )
            changes.append(text)
        elif merged.dailies != ours.dailies:
            changes.append(tr("{mode}: adds days to the daily calendar.", mode=mode.title))
    for game in _games_to_take(backup, player):
        changes.append(tr("{mode}: continues the game in the file.", mode=game.mode.title))
    if any(player.settings[name] != value for name, value in backup.settings.items()):
        changes.append(tr("Takes the settings from the file."))
    return changes


def restore(backup: Backup, player: Player) -> None:
    games = _games_to_take(backup, player)
    for mode, ledger in backup.ledgers:
        player.ledger(mode).merge(ledger)
        player.save_ledger(mode)
    for game in games:
        if (ours := player.game(game.mode)) and ours.id == game.id:
            game.inherit(ours)
        player.save(game)
    for name, value in backup.settings.items():
        player.choose(name, value)


def _games_to_take(backup: Backup, player: Player) -> list[Session]:
    """A game in progress here gives way only to a continuation of itself."""

    def is_wanted(theirs: Session) -> bool:
        ours = player.game(theirs.mode)
        if ours and ours.id == theirs.id:
            return theirs.continues(ours)
        is_over = player.ledger(theirs.mode).status(theirs.id) > Status.OPEN
        return theirs.is_at_stake and not is_over and not (ours and ours.is_at_stake)

    return [game for game in backup.games if is_wanted(game)]
