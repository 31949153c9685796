"""Opening a review, working in it, and leaving it."""

from contextlib import suppress

from solitaire.api.protocol.replies import Reply
from solitaire.api.requests.coaching import work_on
from solitaire.coach.coach import Coach
from solitaire.coach.drill import Drill
from solitaire.coach.review import Review
from solitaire.core.messages import InputError, Message, sentences
from solitaire.core.mode import Mode
from solitaire.core.moves import Line
from solitaire.core.search import complete
from solitaire.core.solver import Verdict
from solitaire.core.steps import line_of
from solitaire.formats.records import Record, parse_record
from solitaire.formats.stamps import GameId
from solitaire.player import visits
from solitaire.player.mistakes import Mistake
from solitaire.player.player import Player
from solitaire.player.shelf import MOST_UNFINISHED

_PRACTICE = Message("resume.practice", "This is practice, which counts in no statistic.")
_LIST_FULL = Message(
    "resume.list_full",
    "The list of unfinished games is full. Give one of them up to make room for this one.",
)


def open_current(coach: Coach) -> Reply:
    game = coach.game
    game.note_aid()
    coach.close_review()
    coach.review = Review(str(game.id), game.record, is_over=False, is_own=game.standing.is_rated)
    return {}


def open_given_up(player: Player, coach: Coach) -> Reply:
    if past := coach.afterword:
        coach.close_review()
        is_own = bool(player.statistics[past.record.mode].get(GameId.parse(past.game_id)))
        coach.review = Review(past.game_id, past.record, past.inquiry, is_own=is_own)
        if past.promised_index is not None:
            coach.review.go_to(past.promised_index)
        coach.afterword = None
    return {}


def open_past(
    player: Player, coach: Coach, mode: Mode, game_id: str, costliest: int | None
) -> Reply:
    review = _open(player, coach, game_id, player.past_game(mode, game_id))
    if costliest:
        review.point_out(costliest)
    return {}


def open_mistake(player: Player, coach: Coach, mode: Mode, mistake: Mistake) -> None:
    record = parse_record({"mode": mode.name, "deal": mistake.deal, "moves": mistake.line})
    review = _open(player, coach, str(mistake.game), record)
    review.start_second_try(mistake.move, _better_line(review, mistake))
    coach.drill = Drill(mistake)


def _better_line(review: Review, mistake: Mistake) -> Line:
    """Returns the answer that is stored with a mistake, if there is one and it can be played."""
    with suppress(InputError, IndexError):
        position = review.inquiry.steps[mistake.move - 1].before
        moves = (mistake.better or "").split()
        return tuple(move for move, _ in review.mode.rules.follow(position, moves))
    return ()


def _open(player: Player, coach: Coach, game_id: str, record: Record) -> Review:
    # What a review shows of a deal is just as true of a replay of it that is under way.
    player.note_seen(record)
    coach.review = Review(game_id, record)
    return coach.review


def step(coach: Coach, index: int) -> Reply:
    if coach.review:
        coach.review.go_to(index)
    return {}


def try_move(coach: Coach, move: str) -> Reply:
    """Tries a move in the review.

    If one slice is enough to judge it, the answer is in this reply.
    """
    if not (review := coach.review):
        return {}
    review.try_move(move)
    return work_on(coach, review.tasks[0]) if review.is_probing else {}


def act(coach: Coach, op: str) -> Reply:
    if not (review := coach.review):
        return {}
    match op:
        case "review_back":
            review.back()
        case "review_forward":
            review.forward()
        case "review_win":
            review.follow_win()
        case "review_second_try":
            review.start_second_try(review.index + 1)
        case "review_reveal":
            review.toggle_hidden_cards()
        case "review_deeper":
            review.look_deeper()
        case "review_home":
            review.go_to(0)
    return {}


def resume(player: Player, coach: Coach, is_from_here: bool) -> Reply:
    """Leaves whatever has the table, for what lay under it or for the position shown."""
    review = coach.review
    if review and coach.exercise and not is_from_here:
        coach.close_review()
        return {}
    if not (is_from_here and review and review.can_play_on):
        coach.interrupt()
        return {}
    if review.is_practice and len(player.shelf.unfinished()) >= MOST_UNFINISHED:
        return {"note": _LIST_FULL}
    coach.interrupt()
    if review.is_practice:
        visits.practise(player, review.record._replace(moves=review.line))
        coach.turn_to(player.game)
    else:
        coach.game.jump_back(review.index)
        for step in review.trial:
            coach.game.play(step.move)
    if review.trial:
        coach.game.note_start()
    coach.follow()
    _pass_on_verdict(review, coach)
    notes = [_PRACTICE] * review.is_practice + _pass_on_win(review, coach)
    return {"note": sentences(*notes)} if notes else {}


def _pass_on_verdict(review: Review, coach: Coach) -> None:
    """Lets the chances go by the verdict that the review showed for its position."""
    coach.is_told_winnable = review.verdict is Verdict.WINNABLE
    # Along the better way the review gives no verdict.
    if review.verdict is Verdict.UNWINNABLE and not review.is_following:
        first_lost = review.inquiry.timeline.first_lost
        coach.note_told_lost(first_lost if first_lost <= review.index else coach.game.count)


def _pass_on_win(review: Review, coach: Coach) -> list[Message]:
    """Gives the coach the review's win, if it has one, and lights the move that it was advising."""
    if not review.wins(onward := review.onward):
        return []
    complete(coach.proofs.learn_win(review.position, line_of(onward)))
    if not review.is_advising:
        return []
    coach.hint, move = onward[0].move, coach.names.move(onward[0])
    return [Message("resume.advised", "The review suggests: {move}.", move=move)]
