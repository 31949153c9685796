"""Gathers claims from games, as the explainers offer them."""

import random
from copy import copy

from solitaire.analysis.forks import fork_from_advice
from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.coach.hints import choose_hint
from solitaire.core.cards import Card, Suit
from solitaire.core.claims import Reason
from solitaire.core.search import complete
from solitaire.core.steps import is_same, step_of

SLIPS = 0.1
MOST_TURNS = 150
RIVALS = 3


def offered(mode, deal):
    """Yields every claim that the explainer would make in a hinted game with a slip now and then.

    The coach tells only the first that fits, so this goes through many more than a player hears.
    """
    rules, explainer, luck, proofs = mode.rules, mode.explainer, random.Random(deal), Proofs(mode)
    position = rules.set_up(rules.deal(deal))
    for _ in range(MOST_TURNS):
        if not (hint := complete(choose_hint(proofs, position, False, GLANCE, None))):
            return
        steps = hint.steps
        count = explainer.idea_length(steps)
        plan, sequel = steps[:count], steps[count:]
        for claim in [*explainer.reasons(plan, sequel), *explainer.nudges(plan, sequel)]:
            yield Reason(claim, plan)
        others = [move for move in rules.legal_moves(position) if move != steps[0].move]
        rivals = [
            step_of(rules, position, m) for m in luck.sample(others, min(RIVALS, len(others)))
        ]
        for rival in rivals:
            yield from _contrasts(explainer, fork_from_advice(rules, rival, steps))
        position = (rivals[0] if rivals and luck.random() < SLIPS else plan[-1]).after


def _contrasts(explainer, fork):
    for principle in explainer.principles:
        if claim := principle.test(fork):
            yield Reason(claim, fork.plan, fork.played, principle)
    for claim in explainer.clashes(fork):
        yield Reason(claim, fork.plan, fork.played)


def spoiled(rules, reason):
    """Yields the reason with one thing changed: a value, or else the moves that it speaks of."""
    claim, start = reason.claim, reason.plan[0].before
    steps = [step_of(rules, start, move) for move in rules.legal_moves(start)]
    for name, value in claim.values.items():
        for other in _instead_of(value, start):
            changed = copy(claim)
            changed.values = claim.values | {name: other}
            yield name, reason._replace(claim=changed)
    for step in () if claim.values else steps:
        yield "", reason._replace(plan=[step], rival=reason.rival and reason.plan[0])


def _instead_of(value, position):
    match value:
        case Card():
            return [
                c for pile in position.piles.values() for c in pile[-2:] if not is_same(c, value)
            ]
        case Suit():
            return [suit for suit in Suit if suit is not value]
    return [value - 1, value + 1]
