"""The games that a first visit shows, and plays, before Python is up."""

from contextlib import suppress

from solitaire.api.cards import card_views
from solitaire.api.envelope import milliseconds
from solitaire.api.protocol.requests import CardMove, Opening
from solitaire.api.requests import play
from solitaire.core.messages import InputError, Message
from solitaire.formats.days import LAST_MS
from solitaire.formats.records import parse_record
from solitaire.formats.saves import LONGEST_CLOCK, Save, Standing
from solitaire.formats.stamps import GameId
from solitaire.player.contents import Contents
from solitaire.player.game import OpenGame
from solitaire.player.merging import merge
from solitaire.player.player import Player


def take(player: Player, shown: Opening | None, unsaved: list[Opening]) -> bool:
    """Saves the games, and returns whether the one on the table is then the one that is shown."""
    openings = [shown, *(o for o in unsaved if o["id"] != shown["id"])] if shown else unsaved
    saves = []
    for opening in openings:
        with suppress(InputError):
            saves.append(_replayed(player, opening))
    for save in saves:
        _keep(player, save)
    if saves and (shown or not player.has_game):
        _put_on_table(player, saves[0])
    return bool(shown and player.has_game and str(player.game.id) == shown["id"])


def _keep(player: Player, save: Save) -> None:
    """Stores a game, or merges it if another tab has saved it already and may have played on."""
    if player.shelf.get(save.key) or player.statistics[save.mode].is_settled(save.id):
        contents = Contents()
        contents.games = [save]
        merge(contents, player)
    elif save.standing.started:
        player.shelf.put(save)


def _put_on_table(player: Player, save: Save) -> None:
    """Takes up the game, unless it is untouched and another tab has begun one in its mode."""
    if not (save.standing.started or player.shelf.unfinished(save.mode)):
        player.shelf.put(save)
    if player.take_up(save.key):
        player.bookmark(back=())
    else:
        player.turn_to(save.mode)


def _replayed(player: Player, opening: Opening) -> Save:
    mode, deal, _ = parse_record({"mode": opening.get("mode"), "deal": opening.get("deal")})
    standing = Standing(is_chosen=False, took_back=False)
    game = OpenGame(Save(GameId.parse(opening["id"]), mode, deal, standing=standing))
    for step in opening["steps"]:
        if step == "undo":
            play.undo(game)
        elif step == "redo":
            play.redo(game)
        else:
            play.move(game, step, autoplay=False)
    if refused := sum(not _try_move(game, move) for move in opening["unchecked"]):
        player.store.warn(
            Message(
                "opening.refused",
                "{mode}: moves made during the download were against the rules, and have been "
                "taken back: {n}.",
                mode=mode.title,
                n=refused,
            )
        )
    return game.to_save()._replace(
        clock=milliseconds(opening.get("clock"), LONGEST_CLOCK),
        played=milliseconds(opening.get("played"), LAST_MS),
    )


def _try_move(game: OpenGame, move: CardMove) -> bool:
    legal = list(game.mode.rules.legal_moves(game.position))
    piles = card_views(game.mode, game.deal).playable_piles(game.position, legal)
    cards = [card for pile in piles if pile["name"] == move["pile"] for card in pile["cards"]]
    drops = next((card.get("drops", {}) for card in cards if card["id"] == move["card"]), {})
    notation = next((drops[target] for target in move["targets"] if target in drops), None)
    if notation:
        play.move(game, notation, autoplay=False)
    return notation is not None
