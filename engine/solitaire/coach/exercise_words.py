"""What is said and drawn about a puzzle on the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.coach.aftermath import Aftermath
from solitaire.coach.exercise import LAST_NUDGE, Exercise, Stage
from solitaire.coach.words import odds
from solitaire.core.claims import Reason, Remark
from solitaire.core.messages import Message, Text
from solitaire.core.names import Names
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, count_without_draws


class Words(NamedTuple):
    """The sentences stand the most important first, since a small screen shows only some."""

    title: Text
    remarks: Sequence[Remark] = ()
    principle: str | None = None
    lesson: Sequence[Remark] = ()
    """The sentences that follow the principle's name."""
    worse: Step | None = None
    better: Step | None = None


def words_of(exercise: Exercise) -> Words:
    judge, aftermath = exercise.judge, exercise.aftermath
    names = Names(exercise.mode.table, judge.start)
    if exercise.stage is Stage.EXAMPLE:
        title = Message("puzzle.tempting", "A tempting move: {move}", move=names.move(judge.trap))
        ask = Message("puzzle.example", "Can you see what is wrong with it?")
        return Words(title, [Remark(ask)], worse=None if exercise.steps else judge.trap)
    if aftermath:
        return _of_wrong_move(exercise, aftermath)
    if exercise.stage is Stage.OPEN:
        return _of_open(exercise, names)
    if exercise.stage is Stage.SOLVED:
        title = Message("puzzle.solved", "Solved!")
    else:
        title = Message("puzzle.answer", "The answer: {plan}", plan=names.plan(judge.answer))
    trap = Message("puzzle.trap", "The trap was: {move}.", move=names.move(judge.trap))
    return Words(
        title,
        [] if exercise.is_example else [Remark(trap)],
        exercise.puzzle.principle,
        _unmarked(exercise.lesson, names),
        better=next(iter(exercise.coming), None),
    )


def _unmarked(lesson: Reason | None, names: Names) -> list[Remark]:
    """Returns a lesson without its rings, for a table that has moved on from its position."""
    return [Remark(lesson.remark(names).text)] if lesson else []


def _of_open(exercise: Exercise, names: Names) -> Words:
    judge, progress = exercise.judge, [Remark(_progress(exercise))]
    if judge.is_by_proof:
        task = Message("puzzle.task_open", "Find the way on that keeps the win.")
    else:
        task = Message("puzzle.task_hidden", "Find the best way to turn up a hidden card.")
    if not exercise.nudges:
        return Words(task, progress)
    card, principle = judge.answer[-1].card, exercise.puzzle.principle
    if exercise.nudges == LAST_NUDGE and card:
        aim = Message("puzzle.aim", "The answer ends with {card}.", card=names.card(card))
        nudge = Remark(aim, (card,))
    else:
        principles = exercise.mode.explainer.principles
        nudge = Remark(next(each.teaching for each in principles if each.id == principle))
    return Words(task, progress if count_without_draws(exercise.steps) else [], principle, [nudge])


def _progress(exercise: Exercise) -> Text:
    """Returns a word on the moves so far, or else what the player may go by."""
    judge, line = exercise.judge, exercise.steps[: exercise.sound]
    if not count_without_draws(line):
        if judge.is_by_proof:
            return Message("puzzle.care", "This game can be won, but one careless move loses it.")
        return Message("puzzle.fair", "Go by what you can see: a lucky card counts for nothing.")
    if judge.is_by_proof and judge.proofs.verdict(line[-1].after) is Verdict.UNKNOWN:
        return Message("puzzle.undecided", "No win was found from here. Undo is free.")
    rest = judge.rest_of_answer(line)
    if rest and count_without_draws(rest) < count_without_draws(judge.answer):
        return Message("puzzle.on_the_way", "Good so far. Go on.")
    return Message("puzzle.waits", "No harm done, but the real choice is still to come.")


def _of_wrong_move(exercise: Exercise, aftermath: Aftermath) -> Words:
    wrong, lesson = aftermath.wrong, aftermath.lesson
    names = Names(exercise.mode.table, wrong.before)
    principle = lesson.principle.id if lesson and lesson.principle else exercise.puzzle.principle
    move = names.move(wrong)
    if exercise.stage is Stage.OPEN:
        again = Message("puzzle.again", "Find something better than: {move}", move=move)
        return Words(again, [], principle, [lesson.remark(names)] if lesson else [], worse=wrong)
    if exercise.judge.is_by_proof:
        title = Message("puzzle.loses", "That loses: {move}", move=move)
    else:
        title = Message("puzzle.costs", "That costs too much: {move}", move=move)
    if exercise.coming:
        return Words(title, [Remark(Message("puzzle.watch", "See what follows."))])
    harm, *more = _harms(exercise, aftermath, names)
    return Words(title, [harm], principle, [*_unmarked(lesson, names), *more])


def _harms(exercise: Exercise, aftermath: Aftermath, names: Names) -> Iterator[Remark]:
    """Yields what has gone wrong by the end of the play, the plainest first."""
    if step := aftermath.ruled_out:
        gone = Message("puzzle.ruled_out", "You can no longer play: {move}.", move=names.move(step))
        yield Remark(gone, tuple(filter(None, [step.card])))
    if aftermath.chances:
        yield Remark(_fall(*aftermath.chances))
    elif aftermath.is_dead_end:
        left = exercise.mode.rules.cards_left(exercise.position)
        yield Remark(
            Message("puzzle.dead_end", "No useful move is left. Cards still out: {n}.", n=left)
        )
    else:
        yield Remark(Message("puzzle.no_way", "No way of playing on wins from here."))


def _fall(best: float, own: float) -> Text:
    if round(10 * best) <= round(10 * own):
        return Message("puzzle.small_fall", "Another move has a better chance.")
    return Message(
        "puzzle.fall", "Your chance was {best}, and is now {own}.", best=odds(best), own=odds(own)
    )
