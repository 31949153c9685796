"""What a review has found, put into words."""

from solitaire.analysis.advice import has_secrets
from solitaire.analysis.inquiry import CloseCall, Inquiry, Kind, Moment
from solitaire.coach.words import odds, sentence, with_reason
from solitaire.core.cards import Card
from solitaire.core.claims import Fork, Remark
from solitaire.core.messages import Message, Text, sentences
from solitaire.core.mode import Mode
from solitaire.core.names import Names, never_shown
from solitaire.core.steps import until_reveal

LONG_PLAN = 12


def summary(inquiry: Inquiry, *, is_over: bool) -> Text:
    """Returns one sentence that sums up the game."""
    timeline = inquiry.timeline
    if inquiry.is_won:
        return _won(inquiry)
    if not inquiry.is_surveyed:
        return Message("summary.searching", "Looking for where the game turned…")
    if turn := timeline.turning_move:
        return _turned(inquiry, turn)
    if timeline.last_winnable >= 0:
        if is_over:
            return Message(
                "summary.given_up_winnable", "This game could still be won when it was given up."
            )
        return Message("summary.winnable", "This game can still be won.")
    if timeline.is_settled:
        return Message(
            "summary.never_winnable", "This deal could not be won, however it was played."
        )
    return Message(
        "summary.undecided", "No win was found for this deal, and no proof that there is none."
    )


def _won(inquiry: Inquiry) -> Text:
    if call := inquiry.close_call:
        return Message(
            "summary.won_narrowly",
            "This game was won, and its closest call was move {n}.",
            n=call.move,
        )
    return Message("summary.won", "This game was won.")


def _turned(inquiry: Inquiry, turn: int) -> Text:
    moment = inquiry.moments.get(turn)
    kind = moment.kind if moment else None
    if not inquiry.timeline.is_settled:
        if kind is Kind.MISTAKE:
            return Message(
                "summary.no_win_after_mistake",
                "No win was found after move {n}, which was a mistake.",
                n=turn,
            )
        return Message(
            "summary.no_win_after",
            "The game could be won until move {n}, and no win was found after it.",
            n=turn,
        )
    if kind is Kind.MISTAKE:
        return Message(
            "summary.lost_by_mistake",
            "The game could be won until move {n}, which was a mistake.",
            n=turn,
        )
    if kind is Kind.UNLUCKY:
        return Message(
            "summary.lost_by_bad_luck",
            "The game could be won until move {n}, which was unlucky.",
            n=turn,
        )
    return Message("summary.lost_at", "The game could be won until move {n}.", n=turn)


def tell_moment(inquiry: Inquiry, number: int, names: Names) -> list[Remark]:
    """Returns the remarks on a move: its lesson, the better move, and how sure the review is."""
    moment, mode = inquiry.moments[number], inquiry.mode
    is_turn, fork = number == inquiry.timeline.turning_move, moment.fork
    remarks = []
    if moment.kind is Kind.UNLUCKY:
        remarks.append(Remark(_why_unlucky(inquiry, number, moment)))
    if fork:
        if lesson := mode.explainer.contrast(fork):
            remarks.append(lesson.remark(names))
        remarks.append(_better_way(mode, fork, names, is_fair=moment.kind is not Kind.UNLUCKY))
        if moment.trapped:
            remarks.append(_trapped(moment.trapped, names))
    _, is_mistake, best, played = moment.judgement
    is_fair_play = has_secrets(inquiry.steps[number - 1].before)
    if is_mistake and best is not None and played is not None and is_fair_play:
        if odds(best) != odds(played):
            text = Message(
                "moment.cut_chances",
                "It cut your chances from {a} to {b}.",
                a=odds(best),
                b=odds(played),
            )
            remarks.append(Remark(text))
    elif is_mistake and not is_turn:
        remarks.append(
            Remark(Message("moment.made_harder", "A win was much harder to find after it."))
        )
    remarks.append(
        Remark(
            _proof(inquiry)
            if is_turn
            else Message("moment.still_winnable", "The game could still be won.")
        )
    )
    if moment.kind is None:
        remarks.append(
            Remark(Message("moment.blame_unclear", "Whether you could have known is not clear."))
        )
    return remarks


def _better_way(mode: Mode, fork: Fork, names: Names, *, is_fair: bool) -> Remark:
    steps = [*fork.plan, *until_reveal(fork.better[fork.key_index + 1 :])]
    return with_reason(mode, _plan(fork, names, is_fair=is_fair), steps, len(fork.plan), names)


def _plan(fork: Fork, names: Names, *, is_fair: bool) -> Text:
    """Returns a sentence for the better plan.

    A long plan's start seldom matters, so only its key move is named.
    """
    if fork.key_index <= LONG_PLAN or all(step.is_browsing for step in fork.plan[:-1]):
        if is_fair:
            return Message("moment.better", "Better: {plan}.", plan=names.plan(fork.plan))
        return Message("moment.win_began", "The win began: {plan}.", plan=names.plan(fork.plan))
    move, n = names.move(fork.plan[-1]), fork.key_index
    if is_fair:
        return Message(
            "moment.better_later",
            "The better way leads, {n} moves on, to this: {move}.",
            move=move,
            n=n,
        )
    return Message(
        "moment.win_later", "The win leads, {n} moves on, to this: {move}.", move=move, n=n
    )


def _why_unlucky(inquiry: Inquiry, number: int, moment: Moment) -> Text:
    step = inquiry.steps[number - 1]
    if number != inquiry.timeline.turning_move:
        return Message("moment.bad_card", "A sound move, but it turned up a bad card for you.")
    if not has_secrets(step.before):
        return Message(
            "moment.too_well_hidden", "The win was too well hidden to blame you for missing it."
        )
    if moment.judgement.advice[:1] == (step.move,):
        return Message(
            "moment.looked_best", "Nobody could have known: it looked like the best move."
        )
    return Message(
        "moment.none_looked_better", "Nobody could have known: no move looked clearly better."
    )


def _trapped(card: Card, names: Names) -> Remark:
    return Remark(
        Message("moment.trapped", "Your move trapped {card} for good.", card=names.card(card)),
        (card,),
    )


def _proof(inquiry: Inquiry) -> Text:
    timeline = inquiry.timeline
    if timeline.is_settled:
        return Message("moment.loss_proved", "It is proved that no win was left.")
    if timeline.first_lost < len(timeline.positions):
        n = timeline.first_lost
        return Message(
            "moment.loss_proved_later",
            "No win was found after it, but the loss is proved only from move {n}.",
            n=n,
        )
    return Message(
        "moment.loss_not_proved", "No win was found after it, but the loss is not proved."
    )


def tell_close_call(call: CloseCall, names: Names) -> Text:
    if not call.losing:
        return Message("moment.lowest_chances", "Your chances were at their lowest here.")
    move = names.move(call.losing[0])
    if len(call.losing) == 1:
        return Message(
            "moment.one_losing_move", "One move would have lost the game here: {move}.", move=move
        )
    return Message(
        "moment.losing_moves",
        "{n} moves would have lost here, such as {move}.",
        n=len(call.losing),
        move=move,
    )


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
