"""The whole view: the game on the table, and the review or the puzzle if one is open."""

from typing import Literal

from solitaire.api.cards import card_views
from solitaire.api.protocol import skills, views
from solitaire.api.puzzle_view import puzzle_view, sitting_view
from solitaire.api.requests.games import cost_of_ending
from solitaire.api.results import challenge_view, result_of
from solitaire.api.review_view import review_view
from solitaire.api.skill_view import accuracy_view
from solitaire.coach.coach import Coach
from solitaire.core.cards import Pile
from solitaire.core.mode import Mode
from solitaire.formats.saves import Save, Standing
from solitaire.formats.stamps import GameId
from solitaire.games import modes_of
from solitaire.player.game import OpenGame
from solitaire.player.player import Player


def view_of(player: Player, coach: Coach, save: Save) -> views.View:
    game, checks, settings = coach.game, coach.checks, player.settings
    mode, position, standing = game.mode, game.position, game.standing
    legal, cards = list(mode.rules.legal_moves(position)), card_views(mode, game.deal)
    is_wanted = mode.rules.stake or settings["counters"] == "score"
    is_scored = is_wanted and mode.rules.opening_score is not None
    score = game.earned - mode.rules.stake if is_scored else None
    is_fresh = not (standing.started or game.count or standing.grade or standing.daily)
    is_analysing = coach.review and coach.exercise
    return {
        "revision": game.revision,
        "game": game.key,
        "mode": mode.name,
        "deal": game.deal.number,
        "daily": standing.daily.isoformat() if standing.daily else None,
        "grade": standing.grade,
        "toBeat": challenge_view(standing.challenge),
        "counts": save.counts,
        "piles": cards.playable_piles(position, legal, coach.hint),
        "actions": cards.actions(legal),
        "redeals": position.redeals,
        "moves": game.count,
        "lastMoved": cards.ids(_last_moved(game)),
        "isUnfinished": save.is_unfinished or game.clock_runs,
        "score": score,
        "total": player.statistics.running_total(mode),
        "clock": game.clock,
        "clockRuns": game.clock_runs,
        "canUndo": game.count > 0,
        "canRedo": game.can_redo,
        "canFinish": checks.can_finish,
        "atStake": cost_of_ending(player, save),
        "canGoBack": player.way_back is not None,
        "wonDay": player.today.isoformat() if player.statistics.has_won_day(player.today) else None,
        "showMeCost": _show_me_cost(standing),
        "stuck": checks.is_stuck,
        "verdict": (checks.verdict or "thinking")
        if settings["verdict"] and not game.is_won
        else None,
        "hint": cards.pointer(position, coach.hint) if coach.hint else None,
        "marked": cards.ids(coach.marked),
        "afterword": coach.afterword.text if coach.afterword else None,
        "lastAccuracy": _last_accuracy(player, coach),
        "newcomer": is_fresh and _is_new_to(player, mode),
        "sitting": sitting_view(coach.sitting) if coach.sitting and not is_analysing else None,
        "showing": coach.is_showing,
        "thinking": bool(coach.question and not coach.question.done),
        "result": result_of(player, save, score) if game.is_won else None,
        "review": review_view(coach.review) if coach.review else None,
        "puzzle": puzzle_view(player, coach.exercise)
        if coach.exercise and not is_analysing
        else None,
        "settings": settings,
    }


def _last_moved(game: OpenGame) -> Pile:
    if not game.count or game.is_won:
        return ()
    _, effect = game.history.last_move
    return effect.moved or effect.dealt


def _last_accuracy(player: Player, coach: Coach) -> skills.Accuracy | None:
    if not (past := coach.afterword):
        return None
    mode = past.record.mode
    return accuracy_view(mode, player.statistics[mode], GameId.parse(past.game_id))


def _is_new_to(player: Player, mode: Mode) -> bool:
    """Returns whether the player has never played this game, in any of its modes."""
    if len(player.store.keys(f"game.{mode.name}.")) > 1:
        return False
    modes = modes_of(mode.game)
    return all(player.statistics[m].is_empty and not player.shelf.unfinished(m) for m in modes)


def _show_me_cost(standing: Standing) -> Literal["none", "practice", "loss"]:
    if standing.win or standing.shown or not standing.counts:
        return "none"
    return "loss" if standing.started else "practice"
