"""How often each principle came up in a game, and what the player made of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solitaire.analysis.accuracy import Assessor, Slip
from solitaire.analysis.advice import foreseen
from solitaire.analysis.forks import can_come_first, fork_from_advice
from solitaire.analysis.rating import Stretch
from solitaire.core.claims import Principle
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.core.shuffle import random_words
from solitaire.core.steps import Step, step_of, steps_of, until_reveal

MOST_RIVALS = 2
MOST_WAYS = 3
"""How many of the careful player's games are looked through for the principle behind a slip."""
FOLLOWED = 24
"""How many of the moves after a choice are looked at, to see what it was for."""


class Habit(NamedTuple):
    """The choices that one principle decided."""

    right: int = 0
    wrong: int = 0
    cost: float = 0.0
    """The worth that the wrong choices gave away."""

    def plus(self, other: "Habit") -> "Habit":
        return Habit(self.right + other.right, self.wrong + other.wrong, self.cost + other.cost)


def total(games: Iterable[Iterable[tuple[str, Habit]]]) -> dict[str, Habit]:
    sums = defaultdict[str, Habit](Habit)
    for game in games:
        for principle, habit in game:
            sums[principle] = sums[principle].plus(habit)
    return dict(sums)


def habits(assessor: Assessor, played: Sequence[Stretch]) -> Search[dict[str, Habit]]:
    """Returns the habits by principle. A choice counts only if one way was clearly the better."""
    found, weighed = [], set[object]()
    for steps, first, _ in played:
        slips = {slip.number - 1: slip for slip in (yield from assessor.slips(steps, first))}
        for index in range(first, len(steps)):
            if (slip := slips.get(index)) and not slip.is_drift:
                principle = yield from _broken(assessor.mode, steps[index], slip)
                habit = Habit(wrong=1, cost=slip.best - slip.own)
            else:
                principle = yield from _kept(assessor, steps[index : index + FOLLOWED], weighed)
                habit = Habit(right=1)
            if principle:
                found.append((principle.id, habit))
    return total([found])


def _principle(mode: Mode, worse: Step, better: Sequence[Step]) -> Principle | None:
    reason = mode.explainer.contrast(fork_from_advice(mode.rules, worse, better))
    return reason.principle if reason else None


def _broken(mode: Mode, step: Step, slip: Slip) -> Search[Principle | None]:
    if not mode.careful_player:
        return _principle(mode, step, (yield from foreseen(mode, step.before, slip.advice)))
    for seed in range(MOST_WAYS):
        line = yield from mode.careful_player.play(step.before, random_words(seed))
        way = steps_of(mode.rules, step.before, line)
        is_other = way and not can_come_first(mode.rules, step, way)
        if principle := is_other and _principle(mode, step, way):
            return principle
    return None


def _kept(
    assessor: Assessor, steps: Sequence[Step], weighed: set[object]
) -> Search[Principle | None]:
    """Returns the principle by which the first step beat a tempting one, if there is one.

    A temptation may stand for many moves, so it counts once, and is then added to `weighed`.
    """
    mode, step, way = assessor.mode, steps[0], until_reveal(steps)
    if not (mode.rules.stake or assessor.is_better((yield from assessor.chance(step.before)), 0)):
        return None
    for rival in islice(_rivals(mode, step), MOST_RIVALS):
        yield
        temptation = rival.card, rival.onto, rival.before.redeals
        if temptation in weighed or (not rival.reveals and can_come_first(mode.rules, rival, way)):
            continue
        if principle := _principle(mode, rival, way):
            weighed.add(temptation)
            worths = (yield from assessor.worth(step)), (yield from assessor.worth(rival))
            if assessor.is_better(*worths):
                return principle
    return None


def _rivals(mode: Mode, step: Step) -> Iterator[Step]:
    if step.move not in mode.advisor.safe_moves(step.before):
        moves = (move for move in mode.explainer.tempting(step.before) if move != step.move)
        yield from (step_of(mode.rules, step.before, move) for move in moves)
