"""The first difference that matters, between a move that was played and a better line."""

from collections.abc import Callable, Sequence
from itertools import chain, takewhile

from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.core.claims import Fork
from solitaire.core.fair import Observation
from solitaire.core.rules import Rules
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.core.steps import (
    Step,
    count_without_draws,
    essential_steps,
    replayed,
    steps_of,
    until_reveal,
    with_draws,
)

LONGEST_PRUNED = 24
"""A plan of more card moves than this is not searched for needless ones."""


def _chances_to_play(rules: Rules, played: Step, better: Sequence[Step]) -> Search[dict[int, Step]]:
    """Returns the played move as it could be made later, by the number of better steps before it.

    Any draws that it needs are made first. The search ends where the better line itself moves that
    card or makes that action.
    """
    found = {}
    for count, step in enumerate(better):
        is_mere_draw_on = count and better[count - 1].is_browsing and played.card
        if not is_mere_draw_on and (made := with_draws(rules, step.before, played)):
            found[count] = made[-1]
        if _takes_its_turn(step, played):
            break
        yield
    return found


def _takes_its_turn(step: Step, played: Step) -> bool:
    """Returns whether a step moves a card that the played one does, or makes the same action."""
    return step.move == played.move if played.move.action else step.shares_a_card(played)


def _key_from(better: Sequence[Step], count: int) -> int:
    """Returns the index of the first step from `count` on that is no draw and no crossing.

    Those are never the point of a line: the card that they make way for is.
    """
    for index, step in enumerate(better[count:], count):
        if not (step.is_browsing or step.is_crossing):
            return index
    return count


def _pruned(rules: Rules, plan: Sequence[Step]) -> Sequence[Step]:
    is_short = count_without_draws(plan) <= LONGEST_PRUNED
    return (is_short and essential_steps(rules, plan)) or plan


def can_come_first(rules: Rules, played: Step, line: Sequence[Step]) -> bool:
    """Returns whether a line makes the played move later, and comes to the same if it is first."""
    for count, step in enumerate(line[:LONGEST_PRUNED]):
        if _takes_its_turn(step, played):
            made = list(replayed(rules, played.after, line[:count]))
            return all(made) and (made[-1][-1] if made else played).after == step.after
    return False


def fork_from_win(
    proofs: Proofs,
    played: Step,
    win: Sequence[Step],
    is_harmless: Callable[[Step], Search[bool]],
) -> Search[Fork]:
    """Returns the fork between a bad move and a win from the same position.

    The key step follows the last point of the win at which the played move still does its harm.
    """
    rules = proofs.mode.rules
    chances = yield from _chances_to_play(rules, played, win)
    counts = list(chances)
    # Where the win makes the played move itself, that move does no harm.
    low, high = 0, len(counts) - (chances[counts[-1]] == win[counts[-1]] and len(counts) > 1)
    while high - low > 1:
        middle = (low + high) // 2
        is_past = yield from is_harmless(chances[counts[middle]])
        low, high = (low, middle) if is_past else (middle, high)
    key = _key_from(win, counts[low])
    is_too_soon = high < len(counts) and counts[high] == key + 1
    plan = _pruned(rules, win[: key + 1])
    yield
    # The moves that were left out must be needless for the lesson, as well as for the win.
    end, whole = plan[-1].after, Fork(played, win, key, is_too_soon)
    if len(plan) == key + 1 or plan[0].move == played.move:
        return whole
    last = with_draws(rules, end, played) if is_too_soon else plan[-1:]
    if not last or (is_too_soon and not (yield from is_harmless(last[-1]))):
        return whole
    if (yield from proofs.decide(end, GLANCE, win[key].after)) is not Verdict.WINNABLE:
        return whole
    rest = steps_of(rules, end, proofs.winning_line(end))
    if any(step.after == played.before for step in rest):
        return whole
    return Fork(played, [*plan, *rest], len(plan) - 1, is_too_soon)


def fork_from_advice(rules: Rules, played: Step, advice: Sequence[Step]) -> Fork:
    """Returns the fork between a played move and the advice for the same position.

    The key step is the first that the played move rules out. Failing that, it is the advice's first
    card move: a later one would be a guess at what makes the difference.
    """
    indices = [n for n, step in enumerate(advice) if not step.is_browsing]
    # The fork must not depend on the card that the played move shows, so a stand-in shows instead.
    start = Observation.of(played.before).canonical if played.reveals else played.before
    tried = zip(indices, replayed(rules, rules.apply(start, played.move), advice), strict=True)
    own = next((n for n in indices if advice[n].shares_a_card(played)), len(advice))
    ruled_out = next((n for n, made in tried if not made), len(advice))
    is_same_move = own < len(advice) and advice[own].is_alike(played)
    if ruled_out < own or (ruled_out == own < len(advice) and not is_same_move):
        key, is_too_soon = ruled_out, False
    else:
        key, is_too_soon = _key_from(advice, 0), True
    plan = _pruned(rules, advice[: key + 1])
    if len(plan) == key + 1:
        return Fork(played, advice, key, is_too_soon)
    sequel = takewhile(bool, replayed(rules, plan[-1].after, advice[key + 1 :]))
    better = until_reveal([*plan, *chain.from_iterable(sequel)])
    return Fork(played, max(plan, better, key=len), len(plan) - 1, is_too_soon)
