"""Holds the coach's claims against the real rules.

Each game's module here has a check for each of its claims. A check is written from the English
sentence and the rules alone, and uses none of the code that made the claim.
"""

import pkgutil
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from solitaire.core.position import Position
from solitaire.core.rules import Rules
from solitaire.core.steps import Step, is_same, step_of

_CHECKS = {}


class Scene(NamedTuple):
    """What a claim is made about. The plan, the rival and the later moves all begin at `start`."""

    rules: Rules
    start: Position
    plan: list[Step]
    rival: Step | None
    later: list[Step]

    @property
    def last(self):
        return self.plan[-1]

    @property
    def end(self):
        return self.plan[-1].after

    def steps(self, position):
        return [step_of(self.rules, position, move) for move in self.rules.legal_moves(position)]

    def moves_of(self, card, position):
        """Returns the legal steps of this very card, and not of its twin."""
        return [step for step in self.steps(position) if is_same(step.card, card)]

    def can_go_home(self, card, position):
        return any(step.goes_home for step in self.moves_of(card, position))


def checks(*ids):
    """Registers a function of a scene and a claim's values, which returns whether it is true."""

    def register(function):
        assert not _CHECKS.keys() & ids
        _CHECKS.update(dict.fromkeys(ids, function))
        return function

    return register


def all_checks():
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if module.name.startswith("of_"):
            import_module(f"tests.claims.{module.name}")
    return _CHECKS


def holds(rules, reason):
    """Returns whether a reason's moves are legal, and its claim is true of them."""
    claim, plan, rival, _ = reason
    start = plan[0].before
    lines = (plan, [rival] if rival else [], claim.later)
    scene = Scene(rules, start, list(plan), rival, list(claim.later))
    check = (_CHECKS if claim.id in _CHECKS else all_checks())[claim.id]
    return all(_is_legal(rules, start, line) for line in lines) and bool(
        check(scene, **claim.values)
    )


def _is_legal(rules, position, steps):
    for before, move, after in steps:
        if before != position or move not in rules.legal_moves(position):
            return False
        if (position := rules.apply(position, move)) != after:
            return False
    return True
