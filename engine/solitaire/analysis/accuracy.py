"""A game's accuracy: the share of the player's chances that their moves kept."""

from collections.abc import Sequence

from solitaire.analysis.advice import NOISE, estimate, ignored_advice, is_steep, weigh
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.core.steps import Step

FOLLOW_UP = 20
"""Where nothing is hidden, a move is worth the best chance that so many more moves bring."""


def accuracy(mode: Mode, steps: Sequence[Step]) -> Search[float | None]:
    """Returns the product of what a game's moves kept, or None in a mode that has no chances.

    It needs no verdict and no review, and no luck enters it.
    """
    return _in_sight(mode, steps) if mode.careful_player else _in_the_dark(mode, steps)


def _in_the_dark(mode: Mode, steps: Sequence[Step]) -> Search[float | None]:
    kept, before = 1.0, None
    for number, step in enumerate(steps, 1):
        if before is None:
            before = yield from estimate(mode, step.before)
        own = yield from weigh(mode, step.before, step.move)
        if before is None or own is None:
            return None
        # Advice costs far more than a chance, so it is asked for only where the chance fell.
        if before - own > NOISE and (line := (yield from ignored_advice(mode, steps[:number]))):
            best = (yield from weigh(mode, step.before, line[0])) or 0.0
            kept *= own / best if best - own > NOISE else 1.0
        before = None if step.reveals else own
        if not kept:
            break
        yield
    return kept


def _in_sight(mode: Mode, steps: Sequence[Step]) -> Search[float | None]:
    """Counts only the falls that last, since one value of a careful player's chance is rough."""
    chances = []
    for position in (*(step.before for step in steps[:1]), *(step.after for step in steps)):
        chances.append((yield from estimate(mode, position)) or 0.0)
        yield
    kept = 1.0
    for number in range(1, len(chances)):
        before = min(chances[max(0, number - 2) : number])
        own = max(chances[number : number + FOLLOW_UP + 1])
        if is_steep(mode, before, own) and (yield from ignored_advice(mode, steps[:number])):
            kept *= own / before
    return kept
