"""Making moves, and taking them back."""

from collections.abc import Iterable, Iterator
from math import inf

from solitaire.api.cards import card_views
from solitaire.api.protocol.replies import Reply
from solitaire.coach.checks import PositionChecks
from solitaire.coach.words import announce
from solitaire.core.messages import Message
from solitaire.core.moves import Move
from solitaire.player.game import OpenGame


def move(game: OpenGame, notation: str, autoplay: bool) -> Reply:
    reply = make_moves(game, [notation])
    game.note_start()
    if autoplay:
        more = make_moves(game, _safe_moves(game), is_automatic=True)
        reply["order"] += more["order"]
        reply["said"] += more["said"]
        reply["wentHome"] |= more["wentHome"]
    return reply


def _safe_moves(game: OpenGame) -> Iterator[Move]:
    """Yields the safe moves home. The caller must play each before it asks for the next."""
    while True:
        safe = game.mode.advisor.safe_moves(game.position)
        chosen = next((move for move in safe if not game.history.was_brought_down(move)), None)
        if chosen is None:
            return
        yield chosen


def make_moves(
    game: OpenGame,
    moves: Iterable[Move | str],
    *,
    is_automatic: bool = False,
    is_announced: bool = True,
) -> Reply:
    """Plays the moves. The reply lists the cards in the order in which they should set off."""
    mode, cards = game.mode, card_views(game.mode, game.deal)
    reply: Reply = {"order": [], "said": [], "wentHome": False}
    for given in moves:
        before = game.position
        made = game.play(given, is_automatic=is_automatic)
        effect = mode.rules.effect(before, made)
        reply["order"].append(cards.ids(effect.moved))
        for run in effect.cleared:
            reply["order"] += [[], [], cards.ids(run)]  # It is seen whole before it leaves.
        reply["wentHome"] = made.target in mode.rules.foundations or bool(effect.cleared)
        if is_announced:
            reply["said"].append(announce(mode, before, made))
    return reply


def finish(game: OpenGame, checks: PositionChecks) -> Reply:
    checks.finish.run(inf)
    if not checks.finish.result:
        return {"note": Message("play.cannot_finish", "This position cannot be auto-completed.")}
    game.note_start()
    count, reply = game.count, make_moves(game, checks.finish.result, is_announced=False)
    game.history.credit_hint(count, game.count)
    return reply


def undo(game: OpenGame) -> Reply:
    if not game.count:
        return {"note": Message("play.nothing_to_undo", "There is nothing to undo.")}
    game.undo()
    return {"said": [Message("play.undone", "Undone. Moves: {n}.", n=game.count)]}


def redo(game: OpenGame) -> Reply:
    if not game.can_redo:
        return {"note": Message("play.nothing_to_redo", "There is nothing to redo.")}
    game.redo()
    return {"said": [Message("play.redone", "Redone. Moves: {n}.", n=game.count)]}


def restart(game: OpenGame) -> Reply:
    had_moves = game.count > 0
    game.restart()
    return (
        {"note": Message("play.restarted", "Restarted. Redo takes you back to where you were.")}
        if had_moves
        else {}
    )
