"""Moves, plans, chances and verdicts, put into words."""

from collections.abc import Sequence

from solitaire.core.claims import Reason, Remark
from solitaire.core.messages import Message, Text, sentences
from solitaire.core.mode import Mode
from solitaire.core.moves import Move
from solitaire.core.names import Names
from solitaire.core.position import Position
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, pile_of, step_of

HORIZON = 60
"""The number of coming moves that a reason may draw on."""


def sentence(words: Text) -> Text:
    return Message("text.sentence", "{words:capital}.", words=words)


def announce(mode: Mode, position: Position, move: Move) -> Text:
    """Returns the sentences that tell a screen reader what a move did."""
    step = step_of(mode.rules, position, move)
    said = sentence(Names(mode.table, position).move(step))
    if move.action:
        news = [mode.advisor.narrate(position, move) or said]
    else:
        news = [said, _left_on_top(step.after, move.source)]
    for run in mode.rules.effect(position, move).cleared:
        pile = move.target or pile_of(position, run[0])
        cleared = Message(
            "announce.cleared",
            "{pile}: a full run of {suit} leaves.",
            pile=mode.table.label(pile),
            suit=run[0].suit.label,
        )
        news += [cleared, _left_on_top(step.after, pile)]
    return sentences(*news)


def _left_on_top(position: Position, pile: str) -> Text:
    if top := position.top(pile):
        return Message("announce.on_top", "{card} is now on top.", card=top.label)
    return Message("announce.pile_empty", "The pile is empty.")


def explain(mode: Mode, steps: Sequence[Step], names: Names) -> Remark:
    """Returns a remark that names the plan at the start of these steps, and its purpose."""
    count = mode.explainer.idea_length(steps)
    return with_reason(mode, sentence(names.plan(steps[:count])), steps, count, names)


def with_reason(mode: Mode, text: Text, steps: Sequence[Step], count: int, names: Names) -> Remark:
    """Returns the text, followed by the reason for the first `count` steps if they have one."""
    plan = steps[:count]
    if not (claim := next(mode.explainer.reasons(plan, steps[count:HORIZON]), None)):
        return Remark(text)
    remark = Reason(claim, plan).remark(names)
    return remark._replace(text=sentences(text, remark.text))


def odds(chance: float) -> Text:
    """Returns a chance as words for the middle of a sentence, such as "about 6 in 10"."""
    tenths = round(10 * chance)
    if tenths == 0:
        return Message("odds.lowest", "less than 1 in 10")
    return (
        Message("odds.in_ten", "about {n} in 10", n=tenths)
        if tenths < 10
        else Message("odds.highest", "better than 9 in 10")
    )


def tell_chance(chance: float) -> Text:
    return Message("chances.from_here", "{odds:capital} from here.", odds=odds(chance))


def tell(verdict: Verdict) -> Text:
    if verdict is Verdict.WINNABLE:
        return Message("verdict.winnable", "Yes, this game can still be won.")
    if verdict is Verdict.UNWINNABLE:
        return Message("verdict.unwinnable", "No, this game can no longer be won.")
    return Message(
        "verdict.unknown", "Not sure: no win was found, and no proof that there is none."
    )
