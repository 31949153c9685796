"""What the player can ask the coach. Each question is a search for its answer."""

from itertools import takewhile

from solitaire.analysis.advice import estimate, fair_advice, has_secrets
from solitaire.analysis.proofs import LOOK
from solitaire.analysis.reasons import choose_nudge
from solitaire.analysis.timeline import Timeline
from solitaire.analysis.verdicts import Shortening
from solitaire.coach.checks import PositionChecks
from solitaire.coach.coach import Answer, Coach
from solitaire.coach.hints import Hint
from solitaire.coach.words import tell, tell_basis, tell_lost, tell_outlook, tell_plan
from solitaire.core.messages import Message, Text, sentences
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.player.history import History

REWIND_BUDGET = 120_000
"""The boards after which Rewind starts no further search."""
SHORTENING_BUDGET = 30_000
"""The boards that are spent on a shorter win, before the solver plays it."""


def hint(coach: Coach, may_peek: bool, *, nudges_first: bool = False) -> Search[Answer]:
    # A game with a stake is played on for points.
    if coach.is_told_lost and not (coach.checks.is_stuck or coach.game.mode.rules.stake):
        return Answer(tell_lost(), verdict=Verdict.UNWINNABLE)
    guide = coach.guide
    plan = yield from guide.task(may_peek).finished()
    if plan and not coach.checks.is_stuck:
        if nudges_first and guide.is_first_press and (nudge := _nudge(coach, plan)):
            guide.is_first_press = False
            return nudge
        return give(coach, plan)
    if (yield from coach.checks.stuck_check.finished()):
        return Answer(Message("hint.stuck", "No useful moves are left."))
    return Answer(Message("hint.not_found", "No hint was found, though there may still be a way."))


def give(coach: Coach, plan: Hint) -> Answer:
    """Returns the answer that lights a plan's first move, and notes that the player has it."""
    mode = coach.game.mode
    coach.guide.given, coach.guide.is_first_press = plan, False
    text, cards, reason = tell_plan(mode, plan.steps, plan.reason, coach.names)
    coach.guide.note_told(reason)
    draws = plan.count_draws(mode.table)
    return Answer(_owning_up(plan, text), plan.steps[0].move, cards, reason, draws)


def _nudge(coach: Coach, plan: Hint) -> Answer | None:
    """Returns the plan's idea without its move. The page adds the name of a principle."""
    reason = tell_plan(coach.game.mode, plan.steps, plan.reason, coach.names).reason
    if reason and reason.principle:
        text = Message("hint.real_choice", "The choice here matters.")
        return Answer(_owning_up(plan, text), reason=reason)
    if not (idea := choose_nudge(coach.game.mode, plan.steps)):
        return None
    return Answer(_owning_up(plan, idea.remark(coach.names).text), reason=idea)


def _owning_up(plan: Hint, text: Text) -> Text:
    return Message("hint.peeking", "Peeking: {hint}", hint=text) if plan.peeks else text


def chances(coach: Coach, is_verdict_shown: bool) -> Search[Answer]:
    mode, position = coach.game.mode, coach.game.position
    verdict = yield from _verdict_to_tell(coach, is_verdict_shown)
    if verdict is Verdict.UNWINNABLE:
        coach.note_told_lost(coach.game.count)
        return Answer(tell_lost(), verdict=verdict)
    if mode.careful_player:
        chance = yield from estimate(mode, position)
    else:
        _, chance = yield from fair_advice(mode, position)
    if not (text := tell_outlook(mode, position, verdict, chance)):
        return Answer(
            Message("chances.no_estimate", "The coach cannot put a number on your chances here."),
            is_aid=False,
        )
    if chance is not None and has_secrets(position):
        text = sentences(text, *tell_basis(position, verdict))
    return Answer(text, verdict=verdict)


def _verdict_to_tell(coach: Coach, is_shown: bool) -> Search[Verdict | None]:
    """Returns the verdict if the player has it already, or if it takes no hidden card to know."""
    position = coach.game.position
    if coach.is_told_lost or (yield from coach.checks.stuck_check.finished()):
        return Verdict.UNWINNABLE
    if coach.is_told_winnable:
        return Verdict.WINNABLE
    if is_shown:
        return (yield from coach.checks.decided())
    if has_secrets(position):
        return None
    before = coach.game.history.position_before
    return (yield from coach.proofs.decide(position, coach.guide.budget, before))


def can_i_win(coach: Coach) -> Search[Answer]:
    verdict = yield from coach.checks.decided()
    if verdict is Verdict.UNWINNABLE:
        coach.note_told_lost(coach.game.count)
    return Answer(tell(verdict), verdict=verdict)


def show_me(coach: Coach) -> Search[Answer]:
    answer = yield from can_i_win(coach)
    if answer.verdict is not Verdict.WINNABLE:
        return answer
    proofs, mode, position = coach.proofs, coach.game.mode, coach.game.position
    shortening = Shortening(mode, position, proofs.winning_line(position), SHORTENING_BUDGET)
    yield from proofs.learn_win(position, (yield from shortening.search))
    text = (
        Message("coach.solver_plays", "The solver plays from here, and sees every card.")
        if has_secrets(position)
        else Message("coach.solver_plays_open", "The solver plays from here.")
    )
    return Answer(text, verdict=Verdict.WINNABLE, can_show=True)


def rewind(coach: Coach) -> Search[Answer]:
    history = coach.game.history
    timeline = Timeline(history.positions, coach.proofs)
    meter = coach.proofs.meter
    limit = meter.spent + REWIND_BUDGET
    yield from timeline.survey()
    for probe in takewhile(lambda _: meter.spent < limit, timeline.deeper_probes(LOOK)):
        yield from timeline.probe(probe)
    coach.note_told_lost(timeline.first_lost)
    count = timeline.last_winnable
    if count == history.count:
        text = Message("rewind.needless", "No need to rewind: this game can still be won.")
        return Answer(text, verdict=Verdict.WINNABLE)
    if timeline.first_lost == 0:
        return Answer(
            Message("rewind.never_winnable", "This deal was never winnable. It is not your fault.")
        )
    if count < 0:
        return Answer(Message("rewind.not_found", "No winnable position was found in this game."))
    back = (
        Message("rewind.to_move", "Back at move {n}, from where you can win.", n=count)
        if count
        else Message("rewind.to_start", "Back at the start, from where you can win.")
    )
    redo = Message("rewind.redo", "Redo takes you forward again.")
    return Answer(sentences(back, redo), verdict=Verdict.WINNABLE, rewind_to=count)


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
