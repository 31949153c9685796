"""Putting questions to the coach, and acting on its answers."""

from typing import Any

from solitaire.analysis.reasons import plain_reason
from solitaire.api.protocol.replies import Reply
from solitaire.api.requests import play
from solitaire.coach import questions
from solitaire.coach.coach import Answer, Coach
from solitaire.coach.words import tell_plan
from solitaire.core.messages import Message
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict
from solitaire.core.steps import steps_of, until_reveal

SLICE = 0.004


def ask(coach: Coach, question: Search[Answer]) -> Reply:
    """Starts work on a question. If one slice is enough, the answer is in this reply."""
    if coach.game.is_won:
        return {"note": Message("coach.won_already", "This game is won already.")}
    coach.question = Task(question)
    return work_on(coach, coach.question)


def work_on(coach: Coach, task: Task[Any]) -> Reply:
    """Runs a task for one slice, and then acts on the coach's answer if there is one."""
    try:
        task.run(SLICE)
    except Exception as error:
        # A bug in a search must not crash the game, which it would do again at every restart.
        task.done = True
        reply: Reply = {"fault": repr(error)}
        if task is coach.question:
            reply["note"] = Message("coach.fault", "The coach ran into a fault. Your game is safe.")
        return reply
    answer = coach.question.result if coach.question else None
    return _act_on(coach, answer) if answer else {}


def _act_on(coach: Coach, answer: Answer) -> Reply:
    game = coach.game
    if answer.rewind_to is not None:
        game.jump_back(answer.rewind_to)
        coach.follow()
    coach.question, coach.is_showing = None, answer.can_show
    coach.hint, coach.marked, coach.draws = answer.hint, answer.cards, answer.draws
    coach.is_told_winnable |= answer.verdict is Verdict.WINNABLE
    if answer.is_aid:
        game.note_aid()
    principle = answer.reason and answer.reason.principle
    return {
        "answer": {
            "text": answer.text,
            "verdict": answer.verdict,
            "principle": principle.id if principle else None,
            "draws": answer.draws,
        }
    }


def move(coach: Coach, notation: str, autoplay: bool) -> Reply:
    """Makes a move. If it is a draw that a hint asked for, the hint goes on with the rest."""
    game, plan = coach.game, coach.guide.given
    count, hinted = game.count, coach.hint or (plan and plan.steps[0].move)
    reply = play.move(game, notation, autoplay)
    if hinted and game.history.notation[count] == str(hinted):
        game.history.credit_hint(count, count + 1)
    return reply | _go_on(coach) if coach.draws else reply


def make_draws(coach: Coach, autoplay: bool) -> Reply:
    """Makes the row of draws that the hint begins with, each as a move of its own."""
    game, plan = coach.game, coach.guide.given
    if not (plan and coach.draws):
        return {
            "note": Message(
                "hint.no_draws", "Ask for a hint first. If it says to draw, this key does so."
            )
        }
    order: list[list[int]] = []
    for step in plan.steps[: coach.draws]:
        count = game.count
        reply = play.move(game, str(step.move), autoplay)
        game.history.credit_hint(count, count + 1)
        order += reply["order"]
        if game.position != step.after:
            break  # Automatic play has taken a card, so the later draws would show others.
    return reply | {"order": order} | _go_on(coach)


def _go_on(coach: Coach) -> Reply:
    """Lights the rest of the plan at once, without the wait for a new reason."""
    coach.follow()
    rest = coach.guide.given
    return _act_on(coach, questions.give(coach, rest)) if rest else {}


def show_step(coach: Coach) -> Reply:
    game, reply = coach.game, Reply()
    line = coach.proofs.winning_line(game.position)
    if coach.is_showing and line:
        steps = until_reveal(steps_of(game.mode.rules, game.position, line))
        count = game.mode.explainer.idea_length(steps)
        reason = plain_reason(game.mode, steps, count, coach.guide.told_lately)
        note, _, told = tell_plan(game.mode, steps, reason, coach.names)
        coach.guide.note_told(told)
        game.note_shown()
        reply = play.make_moves(game, line[:1])
        game.history.credit_solver()
        reply["note"] = note
    coach.is_showing &= bool(line) and not game.is_won
    return reply
