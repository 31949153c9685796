"""What the player can ask the coach. Each question is a search for its answer."""

from solitaire.analysis.advice import fair_advice
from solitaire.analysis.proofs import LOOK
from solitaire.analysis.timeline import Timeline
from solitaire.analysis.verdicts import Shortening
from solitaire.coach.checks import PositionChecks
from solitaire.coach.coach import Answer, Coach
from solitaire.coach.words import tell, tell_chance, tell_lost, tell_plan
from solitaire.core.messages import Message, sentences
from solitaire.core.search import Search, within
from solitaire.core.solver import Verdict
from solitaire.player.history import History

REWIND_SECONDS = 5.0
SHORTENING_SECONDS = 1.5


def hint(coach: Coach, may_peek: bool) -> Search[Answer]:
    # A game with a stake is played on for points.
    if coach.is_told_lost and not (coach.checks.is_stuck or coach.game.mode.rules.stake):
        return Answer(tell_lost(), verdict=Verdict.UNWINNABLE)
    coach.given_hint = plan = yield from coach.hint_task(may_peek).finished()
    if plan and not coach.checks.is_stuck:
        coach.note_reason_told(plan.reason)
        text, cards, reason = tell_plan(coach.game.mode, plan.steps, plan.reason, coach.names)
        text = Message("hint.peeking", "Peeking: {hint}", hint=text) if plan.peeks else text
        return Answer(text, plan.steps[0].move, cards, reason)
    if (yield from coach.checks.stuck_check.finished()):
        return Answer(Message("hint.stuck", "No useful moves are left."))
    return Answer(Message("hint.not_found", "No hint was found, though there may still be a way."))


def chances(checks: PositionChecks) -> Search[Answer]:
    _, chance = yield from fair_advice(checks.mode, checks.position)
    if chance is None:
        return Answer(
            Message("chances.no_estimate", "The coach cannot put a number on your chances here."),
            is_aid=False,
        )
    basis = Message("chances.basis", "That goes by what you can see, and good play.")
    return Answer(sentences(tell_chance(chance), basis))


def can_i_win(coach: Coach) -> Search[Answer]:
    checks = coach.checks
    while (verdict := checks.verdict) is None:
        checks.stuck_check.run(0)
        checks.solver.run(0)
        yield
    if verdict is Verdict.UNWINNABLE:
        coach.note_told_lost(coach.game.count)
    return Answer(tell(verdict), verdict=verdict)


def show_me(coach: Coach) -> Search[Answer]:
    answer = yield from can_i_win(coach)
    if answer.verdict is not Verdict.WINNABLE:
        return answer
    proofs, position = coach.proofs, coach.game.position
    shortening = Shortening(proofs.mode, position, proofs.winning_line(position))
    yield from within(SHORTENING_SECONDS, shortening.search)
    yield from proofs.learn_win(position, shortening.line)
    return Answer(
        Message("coach.solver_plays", "The solver plays from here, and sees every card."),
        can_show=True,
    )


def rewind(coach: Coach) -> Search[Answer]:
    history = coach.game.history
    timeline = Timeline(history.positions, coach.proofs)
    yield from timeline.survey()
    yield from within(REWIND_SECONDS, timeline.deepen(LOOK))
    coach.note_told_lost(timeline.first_lost)
    count = timeline.last_winnable
    if count == history.count:
        return Answer(Message("rewind.needless", "No need to rewind: this game can still be won."))
    if timeline.first_lost == 0:
        return Answer(
            Message("rewind.never_winnable", "This deal never was winnable. It was not your fault.")
        )
    if count < 0:
        return Answer(Message("rewind.not_found", "No winnable position was found in this game."))
    text = Message(
        "rewind.done", "Back at move {n}, from where you can win. Redo returns.", n=count
    )
    return Answer(text, rewind_to=count)


def undo_idle(checks: PositionChecks, history: History) -> Search[Answer]:
    """Rewinds past every position that is stuck.

    This is no aid, since the stuck notice has already said as much.
    """
    advisor, positions = checks.mode.advisor, history.positions
    stuck = {advisor.key(checks.position)} if checks.is_stuck else set()
    count = max(history.count - 1, 0)
    while count:
        key = advisor.key(positions[count])
        if key not in stuck and not (yield from advisor.is_stuck(positions[count])):
            break
        stuck.add(key)
        count -= 1
        yield
    count = history.turn_start(count)
    return Answer(
        Message("play.undone", "Undone. Moves: {n}.", n=count), rewind_to=count, is_aid=False
    )
