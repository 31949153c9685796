"""What a review says and draws about the position on its table."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.analysis.advice import has_secrets
from solitaire.analysis.inquiry import Kind, Moment
from solitaire.coach.findings import tell_close_call, tell_moment
from solitaire.coach.review import Review
from solitaire.coach.second_try import SecondTry
from solitaire.coach.words import explain, tell_outlook
from solitaire.core.claims import Principle, Remark
from solitaire.core.messages import Message, Text
from solitaire.core.names import Names
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, steps_of, until_reveal

_THINKING = Message("caption.thinking", "Thinking…")


class Caption(NamedTuple):
    title: Text
    remarks: Sequence[Remark]
    """The sentences, the most important first, since a small screen shows only the first few."""
    worse: Step | None = None
    better: Step | None = None
    plain: Step | None = None
    """The game's next move, where there is nothing to say for or against it."""

    @property
    def principle(self) -> Principle | None:
        reasons = (remark.reason for remark in self.remarks if remark.reason)
        return next((reason.principle for reason in reasons if reason.principle), None)


def label(kind: Kind) -> Text:
    return {
        Kind.MISTAKE: Message("mark.mistake", "Mistake"),
        Kind.INACCURACY: Message("mark.inaccuracy", "Inaccuracy"),
        Kind.UNLUCKY: Message("mark.unlucky", "Unlucky"),
        Kind.TURN: Message("mark.turning_move", "Turning move"),
        Kind.GOOD: Message("mark.well_played", "Well played"),
    }[kind]


def graph_label(review: Review) -> Text:
    """Returns the words that say whose chance the graph shows."""
    if review.mode.careful_player:
        return Message("graph.careful", "A careful player’s chance")
    if review.analysis.done and not review.inquiry.graph:
        return Message("graph.wins", "Where a win is known")
    return Message("graph.fair", "The coach’s chance, without peeking")


def caption(review: Review) -> Caption:
    names = review.names(review.position)
    if review.second_try:
        return _of_second_try(review, review.second_try)
    return _of_trial(review, names) if review.trial else _of_game(review, names)


def _of_second_try(review: Review, second_try: SecondTry) -> Caption:
    # The title and the lesson are about the position in which the second try began.
    names = review.names(second_try.played.before)
    remarks = [Remark(_THINKING if review.is_probing else second_try.reply)]
    if second_try.is_solved and review.moment and review.moment.lesson:
        remarks.append(review.moment.lesson.remark(names))
    title = Message("caption.instead_of", "Instead of: {move}", move=names.move(second_try.played))
    return Caption(title, remarks, worse=review.played)


def _of_game(review: Review, names: Names) -> Caption:
    inquiry, played, number = review.inquiry, review.played, review.index + 1
    outlook = _outlook(review, inquiry.chance(review.index))
    if review.prelude and not inquiry.steps:
        return Caption(Message("caption.puzzle", "The puzzle’s position"), outlook)
    if not played:
        return Caption(
            Message("caption.last_position", "The last position")
            if review.index
            else Message("caption.deal", "The deal"),
            outlook,
        )
    title = Message("caption.move", "Move {n}: {move}", n=number, move=names.move(played))
    moment = review.moment
    if number == review.costliest and not (moment and moment.is_fault):
        return _of_costliest(review, title, played, names)
    if moment:
        return _of_moment(title, tell_moment(inquiry, number, names), moment, played)
    if (call := inquiry.close_call) and call.move == number:
        remarks = [Remark(tell_close_call(call, names)), *outlook]
        return Caption(title, remarks, next(iter(call.losing), None), played)
    return Caption(title, outlook, plain=played)


def _of_costliest(review: Review, title: Text, played: Step, names: Names) -> Caption:
    """Tells of a move that cost the most, but too little or too uncertainly to be a fault."""
    remarks = [Remark(Message("caption.costliest", "This move cost your accuracy the most."))]
    advice = review.advice_there and review.advice_there.result
    if not (advice and advice.line):
        return Caption(title, remarks, worse=played)
    steps = steps_of(review.mode.rules, played.before, advice.line)
    plan = steps[: next((n for n, step in enumerate(steps, 1) if not step.is_browsing), None)]
    text = Message("caption.coach_plays", "The coach plays: {plan}.", plan=names.plan(plan))
    return Caption(title, [*remarks, Remark(text)], worse=played, better=plan[0])


def _of_moment(title: Text, remarks: list[Remark], moment: Moment, played: Step) -> Caption:
    if fork := moment.fork:
        return Caption(title, remarks, worse=fork.played, better=fork.better[0])
    return Caption(title, remarks, plain=played)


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
    """Returns the verdict on the position, with a chance that agrees with it."""
    verdict, position = review.verdict, review.position
    if review.mode.rules.is_won(position):
        return [Remark(Message("caption.won", "Won."))]
    if verdict is Verdict.UNWINNABLE:
        return [Remark(_lost(has_secrets(position)))]
    is_at_work = review.is_probing if review.trial else not review.analysis.done
    if verdict is Verdict.UNKNOWN and is_at_work:
        return [
            Remark(text)
            for text in (tell_outlook(review.mode, position, None, chance), _THINKING)
            if text
        ]
    undecided = Message("caption.undecided", "No win was found, and no proof of a loss.")
    texts = [tell_outlook(review.mode, position, verdict, chance) or undecided]
    if verdict is Verdict.UNKNOWN and chance is not None and has_secrets(position):
        texts.append(undecided)
    return list(map(Remark, texts))


def _lost(is_secret: bool) -> Text:
    if is_secret:
        return Message(
            "caption.lost_as_cards_lie", "With the hidden cards as they are, it cannot be won."
        )
    return Message("caption.lost", "It cannot be won.")
