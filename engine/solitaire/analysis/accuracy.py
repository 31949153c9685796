"""A game's accuracy: the share of the player's chances that their moves kept."""

from collections.abc import Sequence

from solitaire.analysis.advice import NOISE, estimate, fair_advice, is_advised, weigh
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.core.steps import Step


def accuracy(mode: Mode, steps: Sequence[Step]) -> Search[float | None]:
    """Returns the product of what a game's moves kept, or None in a mode that has no chances.

    It needs no verdict and no review, and no luck enters it.
    """
    kept, before = 1.0, None
    for number, step in enumerate(steps, 1):
        if before is None:
            before = yield from estimate(mode, step.before)
        own = yield from weigh(mode, step.before, step.move)
        if before is None or own is None:
            return None
        # Advice costs far more than a chance, so it is asked for only where the chance fell.
        if before - own > NOISE:
            kept *= yield from _share_kept(mode, steps[:number], before, own)
        before = None if step.reveals else own
        if not kept:
            break
        yield
    return kept


def _share_kept(mode: Mode, steps: Sequence[Step], before: float, own: float) -> Search[float]:
    """Returns the chance after the last step, as a share of that after the best move."""
    position = steps[-1].before
    line, _ = yield from fair_advice(mode, position)
    if not line or (yield from is_advised(mode, steps, line)):
        return 1.0
    best = (yield from weigh(mode, position, line[0])) or 0.0
    if mode.careful_player:
        # The advice follows the solver, whose win need not be the easiest to find.
        for move in mode.rules.legal_moves(position):
            best = max(best, min(before, (yield from weigh(mode, position, move)) or 0.0))
    return own / best if best - own > NOISE else 1.0
