"""Visits to a link, a replay or a daily deal. Each parks the game on the table, and ends none."""

from datetime import date

from solitaire.formats.records import Record
from solitaire.formats.saves import Challenge, Save, Standing
from solitaire.player.game import OpenGame
from solitaire.player.player import Player


def game_for(player: Player, record: Record) -> Save | None:
    """Returns the game that opening this record goes on with, however it is opened.

    A deal leads to its counted game, or else to other play of it from the start. A position leads
    to a game that stands just there. Among equals the one on the table comes first.
    """
    saves = [s for s in player.shelf.of_deal(*record[:2]) if not player.is_on_table(s)]
    if player.has_game and player.game.record[:2] == record[:2]:
        saves.insert(0, player.game.to_save())
    if record.moves:
        moves = tuple(map(str, record.moves))
        wanted = (s for s in saves if s.is_unfinished or player.is_on_table(s))
        return next((save for save in wanted if save.moves == moves), None)
    return max(filter(_is_open, saves), key=_precedence, default=None)


def _is_open(save: Save) -> bool:
    standing = save.standing
    is_from_start = standing.counts or (standing.is_replay and not standing.shown)
    return (save.plays_on or not standing.win) and (is_from_start or save.is_typed)


def _precedence(save: Save) -> tuple[bool, ...]:
    standing = save.standing
    return save.counts and standing.started, not standing.shown, standing.started


def visit(
    player: Player, record: Record, day: date | None = None, challenge: Challenge | None = None
) -> None:
    left, existing = player.game if player.has_game else None, game_for(player, record)
    if not (existing and player.take_up(existing.key)):
        player.deal(record, Standing(is_chosen=True))
    game, standing = player.game, player.game.standing
    if not record.moves:
        day = day or standing.daily or player.day_of(record)
        game.standing = standing._replace(daily=day, challenge=challenge or standing.challenge)
    if game is not left:
        _park(player, left)


def practise(player: Player, record: Record) -> None:
    """Starts a practice game at the record's position, even if that is the deal itself."""
    left = player.game
    player.deal(record, Standing(is_chosen=True))
    player.game.standing = player.game.standing._replace(counts=False, is_replay=False, aided=True)
    _park(player, left)


def _park(player: Player, left: OpenGame | None) -> None:
    """Notes the way back to the game that has left the table, if it is worth going back to."""
    back = player.bookmarks.back
    if left and (left.to_save().is_unfinished or left.clock_runs):
        back = (*(key for key in back if key != left.key), left.key)
    player.bookmark(back)
