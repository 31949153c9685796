"""Choosing the one reason to give for a plan, from all that its game's explainer offers."""

from collections.abc import Iterator, Sequence
from itertools import islice

from solitaire.analysis.advice import NOISE, weigh
from solitaire.analysis.forks import can_come_first, fork_from_advice
from solitaire.analysis.verdicts import solve
from solitaire.core.claims import Claim, Reason
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, step_of

HORIZON = 60
"""The number of coming moves that a reason may draw on."""
MOST_RIVALS = 3
"""How many tempting moves are compared with a plan."""
CAREFUL_NOISE = 0.2
"""A careful player's chance is rougher than a fair one's, and must fall by this much to count."""
PROOF_BUDGET = 1_000
"""The boards that may be spent on proving that a tempting move loses."""


def choose_reason(
    mode: Mode, steps: Sequence[Step], told: Sequence[Claim] = (), *, may_prove: bool = False
) -> Search[Reason | None]:
    """Returns the reason for the plan at the start of these steps, or None for a routine move.

    `told` has the claims that the player has heard lately, the latest last. `may_prove` says that
    the steps are known to keep a win, and that the reason may rest on every card.
    """
    count = mode.explainer.idea_length(steps)
    contrasts = yield from _contrasts(mode, steps, count)
    news = [(rival, reason) for rival, reason in contrasts if not _is_among(reason.claim, told)]
    last, noise = steps[count - 1], CAREFUL_NOISE if mode.careful_player else NOISE
    if news and (best := (yield from weigh(mode, last.before, last.move))) is not None:
        for rival, reason in news:
            chance = yield from weigh(mode, rival.before, rival.move)
            if chance is not None and best - chance > noise:
                return reason
    # A proof costs more than all the rest, so only the likeliest move gets one.
    for rival, reason in news[:1] if may_prove else ():
        if (yield from solve(mode, rival.after, PROOF_BUDGET)).verdict is Verdict.UNWINNABLE:
            return reason
    return plain_reason(mode, steps, count, told)


def plain_reason(
    mode: Mode, steps: Sequence[Step], count: int, told: Sequence[Claim] = ()
) -> Reason | None:
    """Returns what the first `count` steps are good for, unless the player has just heard it."""
    for claim in mode.explainer.reasons(steps[:count], steps[count:HORIZON]):
        is_like_last = told and _is_like(claim, told[-1])
        if not (is_like_last or (claim.cards and _is_among(claim, told))):
            return Reason(claim, steps[:count])
    return None


def choose_nudge(mode: Mode, steps: Sequence[Step]) -> Reason | None:
    """Returns the idea of the plan at the start of these steps, without its moves."""
    count = mode.explainer.idea_length(steps)
    claim = next(mode.explainer.nudges(steps[:count], steps[count:HORIZON]), None)
    return Reason(claim, steps[:count]) if claim else None


def _contrasts(mode: Mode, steps: Sequence[Step], count: int) -> Search[list[tuple[Step, Reason]]]:
    """Returns the tempting moves that the explainer has something against, with its reasons."""
    found = []
    for rival in _rivals(mode, steps, count):
        fork = fork_from_advice(mode.rules, rival, steps[:HORIZON])
        yield
        # A fork that can do without the plan's first move is about some later choice.
        reason = mode.explainer.contrast(fork) if fork.plan[0].move == steps[0].move else None
        is_apt = reason and not _is_beside_the_point(reason.claim, steps[:count])
        if reason and is_apt and (rival.reveals or not can_come_first(mode.rules, rival, steps)):
            found.append((rival, reason))
        yield
    return found


def _is_beside_the_point(claim: Claim, plan: Sequence[Step]) -> bool:
    """Returns whether the plan only sends a card home, and the claim speaks of other cards."""
    is_routine = len(plan) == 1 and plan[0].goes_home and not plan[0].turns_up
    return is_routine and bool(claim.cards) and plan[0].card not in claim.cards


def _rivals(mode: Mode, steps: Sequence[Step], count: int) -> Iterator[Step]:
    """Returns the tempting moves, less those of the plan and the one that is to follow it."""
    start = steps[0].before
    coming = [*steps[:count], *islice((s for s in steps[count:] if not s.is_browsing), 1)]
    tempting = (step_of(mode.rules, start, move) for move in mode.explainer.tempting(start))
    rivals = (step for step in tempting if not any(_is_alike(step, each) for each in coming))
    return islice(rivals, MOST_RIVALS)


def _is_alike(step: Step, other: Step) -> bool:
    """Returns whether the steps make the same action, or put one card on the same kind of place."""
    return step.is_alike(other) and step.target_role is other.target_role


def _is_among(claim: Claim, told: Sequence[Claim]) -> bool:
    return any((claim.id, claim.cards) == (each.id, each.cards) for each in told)


def _is_like(claim: Claim, other: Claim) -> bool:
    """Returns whether the claims have the same words, or are about the same cards."""
    return claim.id == other.id or (bool(claim.cards) and claim.cards == other.cards)
