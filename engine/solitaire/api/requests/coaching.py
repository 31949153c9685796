"""Putting questions to the coach, and acting on its answers."""

from typing import Any

from solitaire.api.protocol.replies import Reply
from solitaire.api.requests.play import make_moves
from solitaire.coach.coach import Answer, Coach
from solitaire.coach.words import explain
from solitaire.core.messages import Message
from solitaire.core.search import Search, Task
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
    coach.hint, coach.marked = answer.hint, answer.cards
    if answer.is_aid:
        game.note_aid()
    return {"answer": {"text": answer.text, "verdict": answer.verdict}}


def show_step(coach: Coach) -> Reply:
    game, reply = coach.game, Reply()
    line = coach.proofs.winning_line(game.position)
    if coach.is_showing and line:
        steps = until_reveal(steps_of(game.mode.rules, game.position, line))
        note = explain(game.mode, steps, coach.names).text
        game.note_shown()
        reply = make_moves(game, line[:1])
        game.history.credit_solver()
        reply["note"] = note
    coach.is_showing &= bool(line) and not game.is_won
    return reply
