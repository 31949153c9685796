"""Moves, plans, chances and verdicts, put into words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from solitaire.analysis.advice import foreseen, has_secrets
from solitaire.analysis.reasons import choose_reason, plain_reason
from solitaire.core.claims import Reason, Remark
from solitaire.core.messages import Message, Text, sentences
from solitaire.core.mode import Mode
from solitaire.core.moves import Effect, Line
from solitaire.core.names import Names, SpokenNames
from solitaire.core.position import Position, Role
from solitaire.core.rules import Rules
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, pile_of

LONGEST = 130
"""The most letters of English that are read at a glance."""
LONGEST_COMPARISON = 170
"""The most letters of English that a small phone has room for in every language."""
HARD = 0.25
"""A game that can be won is called hard to win where the chance is below this."""


def sentence(words: Text) -> Text:
    return Message("text.sentence", "{words:capital}.", words=words)


def announce(mode: Mode, step: Step, effect: Effect) -> Text:
    """Returns the sentences that tell a screen reader what a move did."""
    position, move, _ = step
    said = sentence(SpokenNames(mode.table, position).move(step))
    if move.action:
        news = [mode.advisor.narrate(position, move) or said]
    else:
        news = [said, *_left_in_play(mode.rules, step)]
    if effect.run > 1:
        news.append(Message("announce.run", "A run of {n}.", n=effect.run))
    for run in effect.cleared:
        pile = move.target or pile_of(position, run[0])
        cleared = Message(
            "announce.cleared",
            "{pile}: a full run of {suit} leaves.",
            pile=mode.table.label(pile),
            suit=run[0].suit.label,
        )
        news += [cleared, _left_on_top(step.after, pile)]
    return sentences(*news)


def _left_in_play(rules: Rules, step: Step) -> Iterator[Text]:
    """Yields what has come into play by a move of cards."""
    before, move, after = step
    piles = (move.source, move.target) if move.discard else (move.source,)
    yield from (_left_on_top(after, name) for name in piles if name not in rules.covers)
    for name in rules.freed_by(before, move):
        yield Message("announce.free", "{card} is now free.", card=after.piles[name][0].label)


def _left_on_top(position: Position, pile: str) -> Text:
    if top := position.top(pile):
        return Message("announce.on_top", "{card} is now on top.", card=top.label)
    return Message("announce.pile_empty", "The pile is empty.")


def tell_plan(mode: Mode, steps: Sequence[Step], reason: Reason | None, names: Names) -> Remark:
    """Returns a remark that names the plan at the start of these steps, and gives this reason.

    A reason that makes it too long is left out, but a comparison is first tried with one move.
    """
    plan = steps[: mode.explainer.idea_length(steps)]
    is_comparison = bool(reason and reason.rival)
    opening = list(takewhile(lambda step: step.is_browsing, plan)) or plan[:1]
    for named in (plan, opening) if is_comparison else (plan,):
        remark = _followed_by(sentence(names.plan(named)), reason, names.after(named))
        if _letters(remark) <= (LONGEST_COMPARISON if is_comparison else LONGEST):
            return remark
    return Remark(sentence(names.plan(plan)))


def _letters(remark: Remark) -> int:
    """Returns the length of a remark in English, with its principle's name."""
    principle = remark.reason and remark.reason.principle
    return len(str(remark.text)) + (len(str(principle.name)) if principle else 0)


def explain(mode: Mode, steps: Sequence[Step], names: Names) -> Remark:
    """Returns a remark that names the plan at the start of these steps, and its purpose."""
    reason = plain_reason(mode, steps, mode.explainer.idea_length(steps))
    return tell_plan(mode, steps, reason, names)


def with_reason(mode: Mode, text: Text, steps: Sequence[Step], count: int, names: Names) -> Remark:
    """Returns the text, followed by the reason for the first `count` steps if they have one."""
    return _followed_by(text, plain_reason(mode, steps, count), names)


def _followed_by(text: Text, reason: Reason | None, names: Names) -> Remark:
    if not reason:
        return Remark(text)
    remark = reason.remark(names)
    return remark._replace(text=sentences(text, remark.text))


def explain_advice(
    mode: Mode, position: Position, line: Line, names: Names
) -> Search[tuple[str, str | None]]:
    """Returns a line of fair advice in English, with the id of its principle if it has one."""
    if not line:
        return "", None
    steps = yield from foreseen(mode, position, line)
    reason = yield from choose_reason(mode, steps)
    text, _, told = tell_plan(mode, steps, reason, names)
    principle = told.principle if told else None
    return str(text), principle.id if principle else None


def odds(chance: float) -> Text:
    """Returns a chance as words for the middle of a sentence, such as "about 6 in 10"."""
    tenths = round(10 * chance)
    if tenths == 0:
        return Message("odds.lowest", "less than 1 in 10")
    return (
        Message("odds.in_ten", "about {n} in 10", n=tenths)
        if tenths < 10
        else Message("odds.highest", "more than 9 in 10")
    )


def tell_chance(chance: float) -> Text:
    return Message("chances.from_here", "{odds:capital} from here.", odds=odds(chance))


def tell_outlook(
    mode: Mode, position: Position, verdict: Verdict | None, chance: float | None
) -> Text | None:
    """Returns a position's verdict and its chance as one statement, or None if it has neither.

    The verdict is None if the player is not to hear it, and the chance if there is no estimate.
    """
    if verdict is Verdict.UNWINNABLE:
        return tell_lost()
    winnable = Message("outlook.winnable", "This game can still be won.")
    if chance is None:
        return winnable if verdict is Verdict.WINNABLE else None
    if mode.careful_player:
        return _open_outlook(verdict, chance)
    if verdict is not Verdict.WINNABLE:
        return tell_chance(chance)
    if not has_secrets(position):
        return sentences(winnable, tell_chance(chance))
    return Message(
        "outlook.unseen",
        "It can be won. Without seeing the hidden cards, good play wins {odds}.",
        odds=odds(chance),
    )


def _open_outlook(verdict: Verdict | None, chance: float) -> Text:
    if verdict is not Verdict.WINNABLE:
        likely = Message(
            "outlook.likely",
            "From positions like this, a careful player wins {odds}.",
            odds=odds(chance),
        )
        no_win = Message("outlook.no_win", "No win has been found.")
        return sentences(no_win, likely) if verdict else likely
    if chance < HARD:
        return Message(
            "outlook.hard",
            "It can be won, but a careful player would win {odds}.",
            odds=odds(chance),
        )
    return Message(
        "outlook.both", "It can be won, and a careful player would win {odds}.", odds=odds(chance)
    )


def tell_basis(position: Position, verdict: Verdict | None) -> list[Text]:
    """Returns what the outlook of a position with hidden cards takes for granted unsaid."""
    told: list[Text] = []
    if verdict is not Verdict.WINNABLE:
        told.append(Message("chances.good_play", "That assumes good play and no peeking."))
    if is_stock_known(position):
        told.append(Message("chances.stock_known", "The order of the stock counts as known."))
    return told


def is_stock_known(position: Position) -> bool:
    """Returns whether there are cards in a stock whose order fair advice goes by."""
    stocks = (name for name, role in position.roles.items() if role is Role.STOCK)
    return not position.is_stock_secret and any(position.piles[name] for name in stocks)


def tell_lost() -> Text:
    return Message("hint.lost", "This game can no longer be won.")


def tell(verdict: Verdict) -> Text:
    if verdict is Verdict.WINNABLE:
        return Message("verdict.winnable", "Yes, this game can still be won.")
    if verdict is Verdict.UNWINNABLE:
        return Message("verdict.unwinnable", "No, this game can no longer be won.")
    return Message("verdict.unknown", "Not sure. No win was found, but there may still be one.")
