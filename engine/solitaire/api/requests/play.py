"""Making moves, and taking them back."""

from collections.abc import Iterable, Iterator
from math import inf

from solitaire.api.cards import card_views
from solitaire.api.protocol.replies import EffectKind, Reply
from solitaire.coach.checks import PositionChecks
from solitaire.coach.words import announce
from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.core.moves import Effect, Move
from solitaire.core.names import never_shown
from solitaire.core.position import Role
from solitaire.core.rules import Deal, Rules
from solitaire.core.steps import Step
from solitaire.player.game import OpenGame


def move(game: OpenGame, notation: str, autoplay: bool) -> Reply:
    made = [*_play(game, [notation])]
    game.note_start()
    if autoplay:
        made += _play(game, _safe_moves(game), is_automatic=True)
    return report(game.mode, game.deal, made)


def _safe_moves(game: OpenGame) -> Iterator[Move]:
    """Yields the safe moves home. The caller must play each before it asks for the next."""
    while True:
        safe = game.mode.advisor.safe_moves(game.position)
        chosen = next((move for move in safe if not game.history.was_brought_down(move)), None)
        if chosen is None:
            return
        yield chosen


def make_moves(game: OpenGame, moves: Iterable[Move]) -> Reply:
    return report(game.mode, game.deal, _play(game, moves))


def _play(
    game: OpenGame, moves: Iterable[Move | str], *, is_automatic: bool = False
) -> Iterator[tuple[Step, Effect]]:
    for given in moves:
        game.play(given, is_automatic=is_automatic)
        yield game.history.last_move


def report(
    mode: Mode, deal: Deal, made: Iterable[tuple[Step, Effect]], *, is_announced: bool = True
) -> Reply:
    """Returns what the page shows, sounds and says of some moves."""
    cards, rules = card_views(mode, deal), mode.rules
    reply: Reply = {"order": [], "said": [], "effects": [], "finished": []}
    for step, effect in made:
        reply["order"].append(cards.ids(effect.moved))
        for run in effect.cleared:
            reply["order"] += [[], [], cards.ids(run)]  # It is seen whole before it leaves.
        reply["effects"] += _kinds(rules, step, effect)
        reply["finished"] += [
            name
            for name in rules.foundations
            if rules.is_whole_suit(pile := step.after.piles[name])
            and len(pile) > len(step.before.piles[name])
        ]
        if is_announced:
            reply["said"].append(announce(mode, step, effect))
    return reply


def _kinds(rules: Rules, step: Step, effect: Effect) -> list[EffectKind]:
    is_drawn = bool(effect.dealt and rules.piles_in(Role.WASTE))
    kinds: dict[EffectKind, object] = {
        "moved": effect.moved,
        "home": step.target_role in (Role.FOUNDATION, Role.DISCARD)
        or step.move.discard
        or effect.cleared,
        "turned": effect.turned_up or is_drawn,
        "dealt": effect.dealt and not is_drawn,
        "redealt": effect.is_redeal,
    }
    return [kind for kind, has_happened in kinds.items() if has_happened]


def seen_stock(game: OpenGame) -> Reply:
    """Returns the stock's cards that have shown. Remembering them is no help from the coach."""
    unseen = never_shown(game.history.positions_seen)
    return {"seenStock": card_views(game.mode, game.deal).stock(game.position, (), unseen) or []}


def finish(game: OpenGame, checks: PositionChecks) -> Reply:
    checks.finish.run(inf)
    if not checks.finish.result:
        return {"note": Message("play.cannot_finish", "This position cannot be auto-completed.")}
    game.note_start()
    count, made = game.count, _play(game, checks.finish.result)
    reply = report(game.mode, game.deal, made, is_announced=False)
    game.history.credit_hint(count, game.count)
    return reply


def undo(game: OpenGame) -> Reply:
    if not game.count:
        return {"note": Message("play.nothing_to_undo", "There is nothing to undo.")}
    game.undo()
    said = Message("play.undone", "Undone. Moves: {n}.", n=game.count)
    return {"said": [said], "effects": ["moved"]}


def redo(game: OpenGame) -> Reply:
    if not game.can_redo:
        return {"note": Message("play.nothing_to_redo", "There is nothing to redo.")}
    game.redo()
    said = Message("play.redone", "Redone. Moves: {n}.", n=game.count)
    return {"said": [said], "effects": ["moved"]}


def restart(game: OpenGame) -> Reply:
    had_moves = game.count > 0
    game.restart()
    return (
        {"note": Message("play.restarted", "Restarted. Redo takes you back to where you were.")}
        if had_moves
        else {}
    )
