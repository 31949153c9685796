"""What a puzzle's wrong move leads to: some play to watch, and what is then to be said."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.analysis.advice import fair_advice, foreseen
from solitaire.analysis.judging import LONGEST_DOWNFALL, Judge
from solitaire.core.claims import Reason
from solitaire.core.position import Role
from solitaire.core.search import Search
from solitaire.core.steps import Step, replayed, steps_of
from solitaire.core.stock import draws_of_a_pass


class Aftermath(NamedTuple):
    wrong: Step
    play: Sequence[Step]
    """The steps to show after the wrong one. None of them shows a hidden card."""
    lesson: Reason | None
    is_dead_end: bool = False
    """No useful move is left at the end of the play."""
    ruled_out: Step | None = None
    """The step of the better way that cannot be made at the end of the play."""
    chances: tuple[float, float] | None = None
    """The chance by the better way and after the wrong step, where cards are hidden."""


def aftermath_of(judge: Judge, line: Sequence[Step], wrong: Step) -> Search[Aftermath]:
    """Returns the aftermath of a wrong step that follows a sound line."""
    better = judge.rest_of_answer(line) or (yield from _other_way(judge, wrong))
    lesson = judge.lesson(wrong, better) if better and better[0] != wrong else None
    if judge.is_by_proof:
        play = yield from judge.downfall(wrong)
        return Aftermath(wrong, play, lesson, is_dead_end=len(play) < LONGEST_DOWNFALL)
    best = yield from (judge.worth(better[-1]) if better else judge.chance(wrong.before))
    play, ruled_out = _as_far_as_it_goes(judge, wrong, better)
    return Aftermath(wrong, play, lesson, False, ruled_out, (best, (yield from judge.worth(wrong))))


def _other_way(judge: Judge, wrong: Step) -> Search[Sequence[Step]]:
    mode, position = judge.mode, wrong.before
    if judge.is_by_proof:
        return steps_of(mode.rules, position, judge.proofs.winning_line(position))
    line = (yield from fair_advice(mode, position)).line
    return (yield from foreseen(mode, position, line)) if line else ()


def _as_far_as_it_goes(
    judge: Judge, wrong: Step, better: Sequence[Step]
) -> tuple[list[Step], Step | None]:
    """Tries the better way after the wrong step, and returns the play up to a step that fails."""
    rules, play = judge.mode.rules, list[Step]()
    # The wrong step may be one of the better way's own, made too soon.
    plan = [s for s in better if not s.is_browsing and (s.card, s.onto) != (wrong.card, wrong.onto)]
    for step, made in zip(plan, replayed(rules, wrong.after, plan), strict=True):
        if not made:
            end = (play[-1] if play else wrong).after
            is_in_stock = step.source_role is Role.WASTE and step.card != wrong.card
            is_out_of_reach = is_in_stock and step.onto in map(end.top, rules.piles_in(Role.COLUMN))
            return play + (draws_of_a_pass(rules, end) if is_out_of_reach else []), step
        if made[-1].reveals:
            break
        play += made
    return [], None
