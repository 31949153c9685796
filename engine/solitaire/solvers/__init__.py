"""Solvers, which see every card. No line leaves here without being replayed through the rules."""

from importlib import import_module
from types import ModuleType

from solitaire.position import Line, Position
from solitaire.rules import Rules
from solitaire.search import Search
from solitaire.solvers import plain
from solitaire.solvers.outcome import Graded, Outcome, Verdict


def solve(rules: Rules, position: Position) -> Search[Outcome]:
    outcome: Outcome = yield from _solver(rules).solve(rules, position)
    if outcome.verdict is Verdict.WINNABLE:
        yield from _check(rules, position, outcome.line)
    return outcome


def grade(rules: Rules, number: int) -> Search[Graded | None]:
    """How hard a deal is, if a short search wins it."""
    position = rules.set_up(rules.deal(number))
    graded: Graded | None = yield from _solver(rules).grade(rules, position)
    if graded:
        yield from _check(rules, position, graded.line)
    return graded


def _solver(rules: Rules) -> ModuleType:
    return import_module(f"{__name__}.{rules.solver}") if rules.solver else plain


def _check(rules: Rules, position: Position, line: Line) -> Search[None]:
    for move in line:
        position = rules.play(position, move)
        yield
    if not rules.is_won(position):
        raise AssertionError("the solver's line does not win")
