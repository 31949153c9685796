"""What a review says and draws about the position on its table."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.analysis.advice import has_secrets
from solitaire.analysis.inquiry import Kind
from solitaire.coach.findings import tell_close_call, tell_moment
from solitaire.coach.review import Review
from solitaire.coach.words import explain, tell_chance
from solitaire.core.claims import Remark
from solitaire.core.messages import Message, Text
from solitaire.core.names import Names
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, until_reveal

HARD = 0.4


class Caption(NamedTuple):
    title: Text
    remarks: Sequence[Remark]
    worse: Step | None = None
    better: Step | None = None
    plain: Step | None = None
    """The game's next move, where there is nothing to say for or against it."""


def label(kind: Kind) -> Text:
    names = {
        Kind.MISTAKE: Message("mark.mistake", "Mistake"),
        Kind.UNLUCKY: Message("mark.unlucky", "Unlucky"),
        Kind.INACCURACY: Message("mark.mistake", "Mistake"),
        Kind.GOOD: "",
        Kind.TURN: Message("mark.turning_move", "Turning move"),
    }
    return names[kind]


def caption(review: Review) -> Caption:
    names = review.names(review.position)
    if review.puzzle:
        remarks = [
            Remark(
                Message("caption.thinking", "Thinking…")
                if review.is_probing
                else review.puzzle.reply
            )
        ]
        if review.puzzle.is_solved and review.moment and review.moment.fork:
            lesson = review.mode.explainer.contrast(review.moment.fork)
            remarks += [lesson.remark(names)] if lesson else []
        played = review.puzzle.played
        title = Message("caption.instead_of", "Instead of {move}", move=names.move(played))
        return Caption(title, remarks, worse=review.played)
    return _of_trial(review, names) if review.trial else _of_game(review, names)


def _of_game(review: Review, names: Names) -> Caption:
    inquiry, played, number = review.inquiry, review.played, review.index + 1
    outlook = _outlook(review, inquiry.chance(review.index))
    if not played:
        return Caption(
            Message("caption.last_position", "The last position")
            if review.index
            else Message("caption.deal", "The deal"),
            outlook,
        )
    title = Message("caption.move", "Move {n}: {move}", n=number, move=names.move(played))
    if moment := review.moment:
        better = moment.fork.better[0] if moment.fork else None
        remarks = tell_moment(inquiry, number, names)
        return (
            Caption(title, remarks, played, better)
            if better
            else Caption(title, remarks, plain=played)
        )
    if (call := inquiry.close_call) and call.move == number:
        remarks = [Remark(tell_close_call(call, names)), *outlook]
        return Caption(title, remarks, next(iter(call.losing), None), played)
    return Caption(title, outlook, plain=played)


def _of_trial(review: Review, names: Names) -> Caption:
    onward = review.onward if review.is_following else ()
    if onward:
        title = Message(
            "caption.better_way", "The better way, move {n}", n=review.index + len(review.trial) + 1
        )
        return Caption(title, [explain(review.mode, until_reveal(onward), names)], better=onward[0])
    move = review.names(review.trial[-1].before).move(review.trial[-1])
    return Caption(
        Message("caption.what_if", "What if: {move}", move=move),
        _outlook(review, review.trial_chance),
    )


def _outlook(review: Review, chance: float | None) -> list[Remark]:
    verdict, position = review.verdict, review.position
    if review.mode.rules.is_won(position):
        return [Remark(Message("caption.won", "Won."))]
    is_secret = has_secrets(position)
    told = [Remark(tell_chance(chance))] if chance and is_secret else []
    if verdict is Verdict.UNKNOWN:
        is_at_work = review.is_probing if review.trial else not review.analysis.done
        text = (
            Message("caption.thinking", "Thinking…")
            if is_at_work
            else Message("caption.undecided", "No win was found, and no proof of a loss.")
        )
    elif verdict is Verdict.UNWINNABLE:
        text = (
            Message("caption.lost_as_cards_lie", "As the hidden cards lie, it is lost.")
            if told
            else Message("caption.lost", "It cannot be won.")
        )
    elif not is_secret and chance is not None and chance < HARD:
        text = Message("caption.hard_to_win", "It can be won, but the win is hard to find.")
    else:
        text = (
            Message("caption.winnable_as_cards_lie", "As the hidden cards lie, it can be won.")
            if told
            else Message("caption.winnable", "It can be won.")
        )
    return [*told, Remark(text)]
