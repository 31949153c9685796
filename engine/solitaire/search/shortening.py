"""Shortening: a win is searched for again, from its start or from a point along it."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import NamedTuple

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.rules import Rules
from solitaire.core.search import Search
from solitaire.core.solver import Improvements
from solitaire.search.meter import Meter


class Retry(NamedTuple):
    """One search for a shorter win."""

    search: Callable[[Position, Line, Meter], Search[Line | None]]
    """Returns a win from a position, given the line to beat from there. It heeds the meter."""
    prefix: Callable[[Line], int] = lambda _line: 0
    """Returns how many moves of the best win so far are kept."""
    budget: int | None = None


def share_of_line(share: float) -> Callable[[Line], int]:
    return lambda line: int(share * len(line))


def shorter_wins(
    rules: Rules, position: Position, line: Line, retries: Iterable[Retry], budget: int | None
) -> Improvements:
    """Yields each shorter win that the retries find within `budget` boards between them."""
    total = Meter(budget)
    for search, prefix, own_budget in retries:
        kept = line[: prefix(line)]
        meter = Meter(min(total.left, own_budget or total.left))
        rest = yield from search(reduce(rules.apply, kept, position), line[len(kept) :], meter)
        total.step(meter.spent)
        if total.left <= 0:
            return
        if rest and len(kept + rest) < len(line):
            line = kept + rest
            yield line
