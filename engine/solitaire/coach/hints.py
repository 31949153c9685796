"""Choosing a hint: the fair move wherever that keeps a known win.

A plan is followed to its end, and ends in progress. So hints cannot go in circles, although fair
plans and peeking ones take turns. Budgets are counted in work, so slow devices get the same hints.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.analysis.advice import fair_advice, foreseen, has_secrets
from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.core.claims import Reason
from solitaire.core.mode import Mode
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, line_of, steps_of, until_reveal
from solitaire.core.table import Table


class Hint(NamedTuple):
    steps: Sequence[Step]
    """The plan, and what is meant to follow it as far as a player could foresee."""
    length: int
    """The number of steps that belong to the plan."""
    peeks: bool = False
    reason: Reason | None = None
    """What to say for the plan. The rest of a plan is given a reason of its own."""

    def rest(self, position: Position) -> Hint | None:
        """Returns the rest of the plan if its moves have led to this position, or else None."""
        for made in range(1, self.length):
            if self.steps[made].before == position:
                return Hint(self.steps[made:], self.length - made, self.peeks)
        return None

    def sequel_from(self, position: Position) -> Line:
        """Returns the moves foreseen after a fair plan, if it has led to this position."""
        is_at_end = not self.peeks and self.steps[self.length - 1].after == position
        return line_of(self.steps[self.length :]) if is_at_end else ()

    def count_draws(self, table: Table) -> int:
        """Returns how many draws the plan begins with, up to one that shows an unknown card."""
        taps = {pile.tap for pile in table.piles}
        steps = until_reveal(self.steps[: self.length])
        return next((n for n, step in enumerate(steps) if step.move not in taps), len(steps))


def choose_hint(
    proofs: Proofs,
    position: Position,
    may_peek: bool,
    budget: int,
    near: Position | None,
    sequel: Line = (),
) -> Search[Hint | None]:
    """Returns a hint. The solver has `budget` to find a win, and may reuse one from `near`.

    `sequel` is what the last hint foresaw from here, which need not be worked out again.
    """
    mode, is_secret = proofs.mode, has_secrets(position)
    win: Line = ()
    if may_peek or not is_secret:
        yield from proofs.decide(position, budget, near)
        win = proofs.winning_line(position)
    if not position.unknown():
        # Where nothing is hidden a win is fair advice, and keeping to one keeps the reasons true.
        line = win or (yield from mode.advisor.hint(position)) or ()
        return _up_to_progress(mode, steps_of(mode.rules, position, line))
    line, _ = yield from fair_advice(mode, position)
    fair = steps_of(mode.rules, position, line)
    if win and not (fair and (yield from _keeps_the_win(proofs, fair))):
        steps = until_reveal(steps_of(mode.rules, position, win))
        return _up_to_progress(mode, steps, peeks=is_secret)
    known = sequel if sequel[: len(line)] == line else line
    return Hint((yield from foreseen(mode, position, known)), len(line)) if line else None


def _keeps_the_win(proofs: Proofs, plan: Sequence[Step]) -> Search[bool]:
    """Returns whether the plan keeps a win, without its last move being undone at once."""
    start, end = plan[0].before, plan[-1].after
    if (yield from proofs.decide(end, GLANCE, start)) is not Verdict.WINNABLE:
        return False
    onward = steps_of(proofs.mode.rules, end, proofs.winning_line(end)[:1])
    return not any(step.after == plan[-1].before for step in onward)


def _up_to_progress(mode: Mode, steps: Sequence[Step], *, peeks: bool = False) -> Hint | None:
    return Hint(steps, mode.explainer.to_progress(steps), peeks) if steps else None
