"""Verdicts and grades. No line leaves here without being replayed through the rules."""

from solitaire.core.mode import Mode
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.rules import Rules
from solitaire.core.search import Search
from solitaire.core.solver import Grade, Graded, Outcome, Verdict
from solitaire.search.meter import Meter

_FIRST_WIN_BUDGET = 40_000
"""The budget for the win that par starts from. It is enough for every deal that has a grade."""


def solve(mode: Mode, position: Position, budget: int | None = None) -> Search[Outcome]:
    """Returns the verdict that `budget` boards give, or else the solver's own budget."""
    return _checked(mode.rules, position, mode.solver.solve(position, budget))


def persevere(mode: Mode, position: Position) -> Search[Outcome]:
    """Returns a verdict that is never unknown. It may take for ever, so its caller must stop it."""
    return _checked(mode.rules, position, mode.solver.persevere(position))


def _checked(rules: Rules, position: Position, search: Search[Outcome]) -> Search[Outcome]:
    outcome = yield from search
    if outcome.verdict is Verdict.WINNABLE:
        yield from _check(rules, position, outcome.line)
    return outcome


class Shortening:
    """A search for a shorter win. Run `search` for as long as can be spared, and take `line`."""

    def __init__(
        self, mode: Mode, position: Position, line: Line, budget: int | None = None
    ) -> None:
        self.line = line
        """The shortest win so far."""
        self.search = self._search(mode, position, budget)

    def _search(self, mode: Mode, position: Position, budget: int | None) -> Search[Line]:
        for line in mode.solver.shortened(position, self.line, budget):
            if line is not None and len(line) < len(self.line):
                yield from _check(mode.rules, position, line)
                self.line = line
            yield
        return self.line


def shortest_known(
    mode: Mode, position: Position, budget: int | None = None
) -> Search[Line | None]:
    """Returns the shortest win that a budget finds. With the solver's own, its length is par."""
    outcome = yield from solve(mode, position, _FIRST_WIN_BUDGET)
    if outcome.verdict is not Verdict.WINNABLE:
        return None
    shortening = Shortening(mode, position, outcome.line, budget or mode.solver.par_budget)
    return (yield from shortening.search)


def grade(mode: Mode, number: int, wanted: Grade | None = None) -> Search[Graded | None]:
    """Returns a deal's grade and a win, or None if it is not as `wanted` or is not won quickly.

    A deal is Easy only if both the solver's casual player and the instant hint find it so.
    """
    position = mode.rules.set_up(mode.rules.deal(number))
    found = yield from mode.solver.casual_grade(position, wanted)
    if found is Grade.EASY and not (yield from is_won_by_hints(mode, position)):
        found = Grade.MEDIUM
    if found is None or wanted not in (None, found):
        return None
    verdict, line = yield from solve(mode, position, mode.solver.grading_budget)
    return Graded(found, line) if verdict is Verdict.WINNABLE else None


def is_won_by_hints(mode: Mode, position: Position) -> Search[bool]:
    while line := (yield from mode.advisor.hint(position)):
        position = mode.rules.apply(position, line[0])
        yield
    return mode.rules.is_won(position)


def _check(rules: Rules, position: Position, line: Line) -> Search[None]:
    meter = Meter()
    for move in line:
        position = rules.play(position, move)
        if meter.step():
            yield
    if not rules.is_won(position):
        raise AssertionError("the solver's line does not win")
