"""The solver for a game that has none of its own: every legal move, depth first."""

from solitaire.position import Line, Position
from solitaire.rules import Rules
from solitaire.search import Search
from solitaire.solvers.outcome import UNKNOWN, UNWINNABLE, Graded, Outcome, Verdict

BUDGET = 20_000


def solve(rules: Rules, position: Position) -> Search[Outcome]:
    seen = {position.key()}
    stack: list[tuple[Line, Position]] = [((), position)]
    while stack:
        if len(seen) > BUDGET:
            return UNKNOWN
        line, position = stack.pop()
        if rules.is_won(position):
            return Outcome(Verdict.WINNABLE, line)
        steps = [((*line, m), rules.apply(position, m)) for m in rules.legal_moves(position)]
        for step in sorted(steps, key=lambda step: rules.home(step[1])):
            if (key := step[1].key()) not in seen:
                seen.add(key)
                stack.append(step)
        yield
    return UNWINNABLE


def grade(rules: Rules, position: Position) -> Search[Graded | None]:
    """Such a game has no measure of difficulty."""
    yield
    return None
