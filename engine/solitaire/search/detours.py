"""Detours: a search that is stuck starts again from positions a few moves away.

Each search is freed before the next begins, so there is no limit to the time that they can use.
"""

from collections.abc import Iterator

from solitaire.core.position import Position
from solitaire.core.search import Branch, Search
from solitaire.core.shuffle import random_words, shuffled
from solitaire.core.solver import UNKNOWN, UNWINNABLE, Outcome, Solver, Verdict

_MOST_POSITIONS = 20_000
"""The detours begin afresh once they have met this many positions, which bounds the memory."""
_DEPTH = 8
"""So many searches in a row each start one move on from the last, before one starts anywhere."""


def solve_by_detours(solver: Solver, start: Position) -> Search[Outcome]:
    """Returns the verdict on a position, however long that takes. It is never unknown."""
    luck, outcome = random_words(0), UNKNOWN
    while outcome.verdict is Verdict.UNKNOWN:
        outcome = yield from _round(solver, start, luck)
    return outcome


def _round(solver: Solver, start: Position, luck: Iterator[int]) -> Search[Outcome]:
    """Replaces each undecided position by those after it. If none is left, the start is lost."""
    rules, seen, searches = solver.rules, {start.key()}, 0
    waiting: list[Branch] = [((), start)]
    while waiting:
        if len(seen) > _MOST_POSITIONS:
            return UNKNOWN
        searches += 1
        line, position = waiting.pop(-1 if searches % _DEPTH else next(luck) % len(waiting))
        # Every second search gets twice the least budget or more, every fourth four times, ...
        budget = min(solver.grading_budget * (searches & -searches), solver.budget)
        verdict, win = yield from solver.solve(position, budget)
        if verdict is Verdict.WINNABLE:
            return Outcome(verdict, line + win)
        if verdict is Verdict.UNKNOWN:
            for move in shuffled(list(rules.legal_moves(position)), next(luck)):
                after = rules.apply(position, move)
                if (key := after.key()) not in seen:
                    seen.add(key)
                    waiting.append(((*line, move), after))
        yield
    return UNWINNABLE
