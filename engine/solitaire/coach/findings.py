"""What a review has found, put into words. No later finding can make any of them false."""

from collections.abc import Sequence

from solitaire.analysis.inquiry import CloseCall, Inquiry, Kind, Moment
from solitaire.coach.words import odds, sentence, with_reason
from solitaire.core.claims import Claim, Fork, Reason, Remark
from solitaire.core.messages import Message, Text, sentences
from solitaire.core.mode import Mode
from solitaire.core.names import Names, never_shown
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, count_without_draws, until_reveal


def summary(inquiry: Inquiry, number: int | None, *, is_over: bool) -> Text:
    """Returns the headline: what the moment with this number teaches, and how the game stands."""
    timeline, call = inquiry.timeline, inquiry.close_call
    if call and not number:
        return Message(
            "summary.won_narrowly", "This game was won. Its closest call was move {n}.", n=call.move
        )
    if not number:
        standing = _standing(inquiry, is_over=is_over)
        if timeline.first_lost or not (inquiry.has_all_faults and inquiry.steps and inquiry.graph):
            return standing
        return sentences(Message("summary.no_mistake", "No clear mistake was found."), standing)
    moment, lead = inquiry.moments[number], _lead(inquiry, number)
    if moment.principle:
        lead = sentences(sentence(moment.principle.name), lead)
    has_one_verdict = timeline.is_settled and not timeline.losing_move
    if number == timeline.losing_move or (moment.is_fault and not has_one_verdict):
        return lead
    return sentences(lead, _standing(inquiry, is_over=is_over))


def _lead(inquiry: Inquiry, number: int) -> Text:
    moment = inquiry.moments[number]
    if moment.kind is Kind.GOOD:
        return Message("summary.good", "Move {n} was well played.", n=number)
    if moment.kind is Kind.UNLUCKY:
        return Message(
            "summary.sound",
            "Move {n} was reasonable, but the hidden cards called for another.",
            n=number,
        )
    if number == inquiry.timeline.losing_move:
        return Message(
            "summary.lost_by", "Move {n} lost a game that could have been won.", n=number
        )
    if moment.cards_home:
        return Message("summary.cost_cards", "Move {n} made it harder to get cards home.", n=number)
    if moment.kind is Kind.INACCURACY:
        return Message("summary.made_harder", "Move {n} made winning much harder.", n=number)
    return Message("summary.cut_chances", "Move {n} cut your chances.", n=number)


def _standing(inquiry: Inquiry, *, is_over: bool) -> Text:
    timeline = inquiry.timeline
    if inquiry.is_won:
        return Message("summary.won", "This game was won.")
    if not inquiry.is_surveyed:
        return Message("summary.searching", "Looking for where the game turned…")
    if move := timeline.losing_move:
        return Message("summary.lost_at", "The game could be won until move {n}.", n=move)
    if timeline.turning_move:
        return _winnable_after(timeline.last_winnable)
    if timeline.last_winnable >= 0 and is_over:
        return Message(
            "summary.given_up_winnable", "This game could still be won when it was given up."
        )
    if timeline.last_winnable >= 0:
        return Message("summary.winnable", "This game can still be won.")
    if timeline.is_settled:
        return Message("summary.never_winnable", "This deal could not be won.")
    return Message("summary.undecided", "It is not yet known whether this deal can be won.")


def _winnable_after(count: int) -> Text:
    if not count:
        return Message("summary.deal_winnable", "This deal can be won.")
    return Message("summary.winnable_after", "The game could still be won after move {n}.", n=count)


def tell_moment(inquiry: Inquiry, number: int, names: Names) -> list[Remark]:
    """Returns the remarks on a move: its lesson, the better move, and what the move did."""
    moment = inquiry.moments[number]
    if not (fork := moment.fork):
        return [Remark(Message("moment.bad_card", "A reasonable move, but a bad card turned up."))]
    remarks = [moment.lesson.remark(names)] if moment.lesson else []
    if moment.kind is Kind.GOOD:
        rival = names.move(fork.played)
        return [
            *remarks,
            Remark(
                Message("moment.resisted", "You were right to resist this: {move}.", move=rival)
            ),
        ]
    if moment.kind is Kind.UNLUCKY:
        text = Message("moment.none_clearly_better", "No move looked clearly better.")
        remarks.append(Remark(text))
    remarks.append(_better_way(inquiry.mode, moment, fork, names))
    if number == inquiry.timeline.losing_move and (
        moment.trapped or moment.kind is not Kind.UNLUCKY
    ):
        remarks.append(_loss(moment, fork, names))
    return [*remarks, *map(Remark, _odds(inquiry, number))]


def _better_way(mode: Mode, moment: Moment, fork: Fork, names: Names) -> Remark:
    text = _plan(moment, fork, names)
    if moment.lesson or not moment.is_fault:
        return Remark(text)
    steps = [*fork.plan, *until_reveal(fork.better[fork.key_index + 1 :])]
    return with_reason(mode, text, steps, len(fork.plan), names)


def _plan(moment: Moment, fork: Fork, names: Names) -> Text:
    """Returns a sentence for the better plan. Of a long one, only the start is named."""
    plan = fork.plan
    if is_long := count_without_draws(plan) > 2:
        plan = plan[: next(n for n, step in enumerate(plan, 1) if not step.is_browsing)]
    if not moment.is_fault:
        return Message("moment.win_began", "The winning line began: {plan}.", plan=names.plan(plan))
    if is_long or (moment.lesson and _lies_beyond(moment.lesson.claim, plan)):
        return Message("moment.better_start", "A better way begins: {plan}.", plan=names.plan(plan))
    return Message("moment.better", "Better: {plan}.", plan=names.plan(plan))


def _lies_beyond(claim: Claim, plan: Sequence[Step]) -> bool:
    """Returns whether a claim is about later moves, and about no card that the plan moves."""
    return len(claim.later) > len(plan) and not any(step.card in claim.cards for step in plan)


def _loss(moment: Moment, fork: Fork, names: Names) -> Remark:
    if not moment.trapped:
        return Remark(Message("moment.lost_the_game", "Your move lost the game."))
    claim = Claim("moment.trapped", "Your move trapped {card} for good.", card=moment.trapped)
    return Reason(claim, fork.plan, fork.played).remark(names)


def _odds(inquiry: Inquiry, number: int) -> list[Text]:
    """Returns what a fault did to the chances, and whether the game could be won after it."""
    moment, verdict = inquiry.moments[number], inquiry.timeline.verdict(number)
    if moment.cards_home:
        before, after = moment.cards_home
        if not inquiry.mode.careful_player:
            text = Message(
                "moment.cards_expected",
                "The better way gets about {n} cards home, and yours {after}.",
                n=before,
                after=after,
            )
            return [text]
        text = Message(
            "moment.cards_home",
            "A careful player gets about {n} cards home before your move, and {after} after it.",
            n=before,
            after=after,
        )
        return [text]
    if not moment.chances:
        return []
    best, own = map(odds, moment.chances)
    if inquiry.mode.careful_player and moment.kind is Kind.MISTAKE:
        return [
            Message("moment.careful_before", "Before it, a careful player would win {a}.", a=best)
        ]
    if best == own:
        return [Message("moment.made_harder", "Your move made winning harder.")]
    if not inquiry.mode.careful_player:
        return [Message("moment.cut_chances", "Your chances fell from {a} to {b}.", a=best, b=own)]
    if moment.is_missed_chance:
        text = Message(
            "moment.careful_missed",
            "Still winnable, but a careful player wins {b} your way, and {a} the better way.",
            a=best,
            b=own,
        )
        return [text]
    if verdict is Verdict.WINNABLE:
        text = Message(
            "moment.careful_fall_winnable",
            "Still winnable, but a careful player’s chances fell from {a} to {b}.",
            a=best,
            b=own,
        )
        return [text]
    return [
        Message(
            "moment.careful_fall", "A careful player’s chances fell from {a} to {b}.", a=best, b=own
        )
    ]


def tell_close_call(call: CloseCall, names: Names) -> Text:
    if not call.losing:
        return Message("moment.lowest_chances", "Your chances were at their lowest about here.")
    move = names.move(call.losing[0])
    return Message("moment.losing_move", "This would have lost the game: {move}.", move=move)


def commentary(inquiry: Inquiry) -> dict[int, str]:
    """Returns the English commentary on each move that mattered, by the move's number."""
    unshown, call = never_shown(inquiry.timeline.positions), inquiry.close_call
    told = {}
    for number in sorted({*inquiry.moments, *([call.move] if call else [])}):
        step = inquiry.steps[number - 1]
        names = Names(inquiry.mode.table, step.before, unshown)
        if call and number not in inquiry.moments:
            texts = [tell_close_call(call, names)]
        else:
            texts = [remark.text for remark in tell_moment(inquiry, number, names)]
        told[number] = str(sentences(sentence(names.move(step)), *texts))
    return told
