"""The search for a won game's closest call."""

from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple

from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.analysis.schedule import Job
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, legal_steps

MOST_POSITIONS = 100
MOST_ALTERNATIVES = 30


class CloseCall(NamedTuple):
    move: int
    """The move's number, from 1."""
    losing: Sequence[Step]
    """The other moves of that position that are proved to lose."""


def closest_call(
    proofs: Proofs, steps: Sequence[Step], chances: Mapping[int, float]
) -> Generator[Job, None, CloseCall | None]:
    """Returns the move with the lowest chance, preferring one where another would have lost."""
    choices = [index for index, step in enumerate(steps) if not step.is_browsing]
    plotted = [index for index in choices if index in chances]
    ranked = sorted(plotted or choices, key=lambda index: (chances.get(index, 0), -index))
    tried: list[Step] = []
    for index in ranked[:MOST_POSITIONS]:
        count = len(tried)
        yield Job(_try_others(proofs, steps[index], tried), GLANCE)
        others = tried[count:]
        if losing := [each for each in others if proofs.verdict(each.after) is Verdict.UNWINNABLE]:
            return CloseCall(index + 1, losing)
        if len(tried) >= MOST_ALTERNATIVES:
            break
    return CloseCall(ranked[0] + 1, ()) if plotted else None


def _try_others(proofs: Proofs, played: Step, tried: list[Step]) -> Search[None]:
    """Decides the other moves that make progress, and adds them to `tried`."""
    mode, position = proofs.mode, played.before
    for step in legal_steps(mode.rules, position):
        if step.move != played.move and mode.advisor.is_progress(position, step.after):
            tried.append(step)
            yield from proofs.decide(step.after, GLANCE, position)
