"""The chance of winning through a game, and the places where it falls."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from solitaire.analysis.critic import Critic
from solitaire.analysis.schedule import Job
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import Step

MOST_POINTS = 160
"""A longer game is plotted at intervals, and move by move only where the chance falls."""


class Graph:
    def __init__(
        self, critic: Critic, positions: Sequence[Position], steps: Sequence[Step]
    ) -> None:
        self.chances: dict[int, float] = {}
        """The chance with good play, by the number of moves made. A mode may have none."""
        self._critic, self._positions, self._steps = critic, positions, steps
        self._weights: dict[int, float] = {}  # The chances after revealing moves, without the luck.

    def jobs(self, first: Sequence[int] = ()) -> Iterator[Job]:
        """Yields the jobs that plot the `first` points, and then the rest from coarse to fine."""
        count = len(self._steps)
        yield self.point(count)
        if not self.chances:
            return
        finest = 1 + count // MOST_POINTS
        for indices in (first, *(range(0, count, finest * stride) for stride in (8, 4, 2, 1))):
            yield from (self.point(index) for index in indices if index not in self.chances)
        for number, step in enumerate(self._steps, 1):
            if step.reveals:
                yield Job(self._weigh(number))

    def point(self, index: int) -> Job:
        return Job(self._plot(index))

    def steepest_fall(self, but: Container[int], end: int) -> tuple[int, int] | None:
        """Returns the neighbouring points, up to `end`, between which the chance falls most.

        The single moves whose numbers are in `but` are passed over.
        """
        chances = self.chances
        lows = {b: min(chance, self._weights.get(b, 1)) for b, chance in chances.items()}
        falls = [
            (chances[a] - lows[b], a, b)
            for a, b in pairwise(sorted(chances))
            if a < end and (b not in but or a + 1 < b)
            if self._critic.is_steep(chances[a], lows[b])
        ]
        return max(falls)[1:] if falls else None

    def _plot(self, index: int) -> Search[None]:
        if (chance := (yield from self._critic.chance(self._positions[index]))) is not None:
            self.chances[index] = chance

    def _weigh(self, number: int) -> Search[None]:
        yield from self._plot(number - 1)
        yield from self._plot(number)
        if (chance := (yield from self._critic.weigh(self._steps[number - 1]))) is not None:
            self._weights[number] = chance
