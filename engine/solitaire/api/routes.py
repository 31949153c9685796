"""Which handler each request goes to, and what it is given."""

from typing import TYPE_CHECKING, assert_never, get_args

from solitaire.api.protocol.replies import Reply
from solitaire.api.protocol.requests import (
    BackupRequest,
    Envelope,
    PlayerRequest,
    PuzzleChoiceRequest,
    TableRequest,
)
from solitaire.api.requests import (
    coaching,
    games,
    home,
    numbers,
    past_results,
    play,
    puzzles,
    review,
    statistics,
    teaching,
)
from solitaire.coach import questions
from solitaire.coach.coach import Coach
from solitaire.games import find_mode
from solitaire.player.player import Player

if TYPE_CHECKING:
    from typing_extensions import TypeIs

TABLE_OPS, CHOICE_OPS, BACKUP_OPS = (
    [op for kind in get_args(union) for op in get_args(kind.__annotations__["op"])]
    for union in (TableRequest, PuzzleChoiceRequest, BackupRequest)
)
LEAVING_OPS = ["new_game", "open_link", "open_layout", "daily", "switch", "take_up", "review_past"]


def is_about_table(request: Envelope) -> "TypeIs[TableRequest]":
    return request.get("op") in TABLE_OPS


def is_about_choosing_puzzles(request: Envelope) -> "TypeIs[PuzzleChoiceRequest]":
    return request.get("op") in CHOICE_OPS


def is_about_backup(request: Envelope) -> "TypeIs[BackupRequest]":
    return request.get("op") in BACKUP_OPS


def serve_table(player: Player, coach: Coach, request: TableRequest) -> Reply:
    game, checks, settings = coach.game, coach.checks, player.settings
    coach.question = None  # The player has moved on, and a late answer must not act.
    match request["op"]:
        case "move":
            return coaching.move(coach, request["move"], bool(settings["autoplay"]))
        case "hint_draws":
            return coaching.make_draws(coach, bool(settings["autoplay"]))
        case "finish":
            return play.finish(game, checks)
        case "undo":
            return play.undo(game)
        case "redo":
            return play.redo(game)
        case "restart":
            return play.restart(game)
        case "hint":
            may_peek, nudges = bool(settings["winningHints"]), bool(settings["nudges"])
            return coaching.ask(coach, questions.hint(coach, may_peek, nudges_first=nudges))
        case "chances":
            return coaching.ask(coach, questions.chances(coach, bool(settings["verdict"])))
        case "verdict":
            return coaching.ask(coach, questions.can_i_win(coach))
        case "rewind":
            return coaching.ask(coach, questions.rewind(coach))
        case "undo_idle":
            return coaching.ask(coach, questions.undo_idle(checks, game.history))
        case "show":
            return coaching.ask(coach, questions.show_me(coach))
        case "show_step":
            return coaching.show_step(coach)
        case "review":
            return review.open_current(coach)
        case "review_given_up":
            return review.open_given_up(player, coach)
        case "review_step":
            return review.step(coach, request["index"])
        case "review_move":
            return review.try_move(coach, request["move"])
        case (
            "review_back"
            | "review_forward"
            | "review_win"
            | "review_second_try"
            | "review_reveal"
            | "review_deeper"
            | "review_home"
        ):
            return review.act(coach, request["op"])
        case "puzzle_move":
            return puzzles.move(coach, request["move"])
        case (
            "puzzle_step"
            | "puzzle_skip"
            | "puzzle_back"
            | "puzzle_nudge"
            | "puzzle_trap"
            | "puzzle_answer"
            | "puzzle_analyse"
        ):
            return puzzles.act(coach, request["op"])
        case "resume":
            return review.resume(player, coach, request.get("here", False))
        case _:
            assert_never(request)


def serve_player(player: Player, coach: Coach, request: PlayerRequest) -> Reply:
    mode = find_mode(str(request.get("mode", coach.game.mode.name)))
    if request["op"] in LEAVING_OPS:
        coach.interrupt()
    match request["op"]:
        case "wait":
            return {}
        case "new_game":
            return games.new_game(player, request)
        case "open_link":
            return games.open_link(player, request["link"], mode, request.get("ending"))
        case "open_layout":
            return games.open_layout(player, request["text"], mode, request.get("ending"))
        case "preview_layout":
            return games.preview_layout(request["text"], mode)
        case "daily":
            return games.daily(player, mode, request.get("day"), request.get("ending"))
        case "switch":
            player.turn_to(mode)
            return {}
        case "go_back":
            return games.go_back(player)
        case "take_up":
            player.resume(request["key"])
            return {}
        case "give_up":
            return games.give_up(player, request["key"], request.get("ending"))
        case "unfinished":
            return {"unfinished": games.unfinished(player, request["skip"])}
        case "parked":
            return games.parked(player)
        case "links":
            return games.links(coach.game.record)
        case "why_not":
            return teaching.why_not(coach, request["attempted"])
        case "lesson":
            return teaching.lesson(mode, request)
        case "choose":
            player.preferences.choose(request["name"], request["value"])
            return {}
        case "statistics":
            player.look_back(mode)
            return statistics.report(player, mode)
        case "overview":
            return statistics.overview(player)
        case "home":
            return home.report(player)
        case "numbers":
            return {"numbers": numbers.progress(player)}
        case "seen_stock":
            return play.seen_stock(coach.game)
        case "result":
            return past_results.reopen(player, mode, request)
        case "par":
            return past_results.rate(player, mode, request["deal"], request["moves"])
        case "reset_statistics":
            player.reset_statistics(mode)
            return {}
        case "review_past":
            return review.open_past(player, coach, mode, request["id"], request.get("move"))
        case _:
            assert_never(request)
