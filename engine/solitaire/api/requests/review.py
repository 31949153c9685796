"""Opening a review, working in it, and leaving it."""

from solitaire.analysis.proofs import Proofs
from solitaire.api.protocol.replies import Reply
from solitaire.api.requests.coaching import work_on
from solitaire.coach.coach import Coach
from solitaire.coach.drill import Drill
from solitaire.coach.review import Review
from solitaire.core.messages import InputError, Message
from solitaire.core.mode import Mode
from solitaire.formats.records import Record, parse_record
from solitaire.player.player import Player


def open_current(coach: Coach) -> Reply:
    game = coach.game
    game.note_aid()
    coach.close_review()
    coach.review = Review(str(game.id), game.record, coach.proofs, is_over=False)
    return {}


def open_given_up(coach: Coach) -> Reply:
    if past := coach.afterword:
        coach.close_review()
        coach.review, coach.afterword = Review(past.game_id, past.record, past.inquiry.proofs), None
    return {}


def open_past(player: Player, coach: Coach, mode: Mode, game_id: str) -> Reply:
    _open(player, coach, game_id, player.past_game(mode, game_id))
    return {}


def next_puzzle(player: Player, coach: Coach, mode: Mode) -> Reply:
    """Opens the next puzzle of the set that is under way, or else the first of a new set."""
    drill = coach.drill
    coach.interrupt()
    if drill and drill.place + 1 < len(drill.mistakes):
        drill = drill._replace(place=drill.place + 1)
    elif mistakes := player.statistics[mode].memory.mistakes.next_set():
        drill = Drill(mistakes, 0)
    else:
        raise InputError(
            Message(
                "puzzle.none",
                "There are no mistakes to try again. Reviews of your games find them.",
            )
        )
    mistake = drill.mistakes[drill.place]
    record = parse_record({"mode": mode.name, "deal": mistake.deal, "moves": mistake.line})
    review = _open(player, coach, str(mistake.game), record)
    review.start_puzzle(mistake.move)
    review.is_recorded, coach.drill = True, drill
    return {}


def _open(player: Player, coach: Coach, game_id: str, record: Record) -> Review:
    # What a review shows of a deal is just as true of a replay of it that is under way.
    player.note_seen(record)
    coach.review = Review(game_id, record, Proofs(record.mode))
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
        case "review_puzzle":
            review.start_puzzle(review.index + 1)
        case "review_reveal":
            review.is_revealed = not review.is_revealed
    return {}


def resume(player: Player, coach: Coach, is_from_here: bool) -> Reply:
    """Returns to the game.

    Going on from the reviewed position keeps the better move highlighted.
    """
    review = coach.review
    coach.interrupt()
    if is_from_here and review and not review.is_over:
        fork = review.moment and review.moment.fork
        better = review.trial or (fork.better if fork else ())
        coach.game.jump_back(review.index)
        coach.follow()
        coach.hint = better[0].move if better else None
    return {}
