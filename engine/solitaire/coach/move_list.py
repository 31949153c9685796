"""A game's moves as rows to be read. A string of draws is one row."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from solitaire.core.messages import Text
from solitaire.core.names import Names
from solitaire.core.steps import Step
from solitaire.core.table import Table


class Row(NamedTuple):
    number: int
    """The number of the row's first move, from 1."""
    text: Text


class MoveList:
    def __init__(self, table: Table, steps: Sequence[Step]) -> None:
        self._table, self._steps = table, steps
        self._texts: dict[tuple[int, int], Text] = {}

    def rows(self, start: int, stop: int) -> Iterator[Row]:
        steps = self._steps
        indices = range(start, min(stop, len(steps)))
        for _, group in groupby(indices, lambda n: steps[n].move.action or n):
            first, *others = group
            count = 1 + len(others)
            if (first, count) not in self._texts:
                names = Names(self._table, steps[first].before)
                self._texts[first, count] = names.plan(steps[first : first + count])
            yield Row(first + 1, self._texts[first, count])
