"""Tangles: all that can be made of one suit's top runs by moves that can be taken back.

A card that lies on a neighbour can move to another neighbour, and back. Other suits never notice.
So once no shift is left to tell them apart, all such arrangements are as good as each other.
"""

from collections.abc import Iterator

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, Board, Play, run_length
from solitaire.games.crescent.solver.suits import ADVANCES, NEIGHBOURS, RANKS
from solitaire.search.meter import Meter

Runs = tuple[bytes, ...]
"""The top runs of the piles that show one suit. Paths here number the runs, not the piles."""

Exit = tuple[bytes, Runs, int]
"""A path that ends in a lasting play, with the runs and the stage that it leaves."""

_MAX_ARRANGEMENTS = 4_000
_MAX_EFFORT_FOR_EXITS = 12_000
"""Each exit may lead to a tangle as large, and the budget is only checked between boards."""
_MAX_REMEMBERED = 8_000


class TooTangledError(Exception):
    """A suit has more arrangements than there is room for."""


class Tangles:
    def __init__(self) -> None:
        self.meter = Meter()
        """The count of the arrangements that have been looked at."""
        self._standards: dict[Runs, tuple[bytes, Runs]] = {}
        self._exits: dict[tuple[Runs, int], list[Exit]] = {}

    def standard(self, runs: Runs) -> Search[tuple[bytes, Runs]]:
        """Returns the path to the arrangement that stands for this tangle, and that arrangement."""
        if runs not in self._standards:
            if len(self._standards) > _MAX_REMEMBERED:
                # New standards only cost repeated work.
                self._standards.clear()
                yield
                self._exits.clear()
            paths = yield from self.every(runs)
            # Read backwards, a path swaps each source with its target, and so undoes itself.
            self._standards.update({other: (path[::-1], runs) for other, path in paths.items()})
        return self._standards[runs]

    def exits(self, runs: Runs, stage: int) -> Search[list[Exit]]:
        """Returns one path for each lasting play that has a different result."""
        if (runs, stage) not in self._exits:
            found: dict[tuple[Runs, int], Exit] = {}
            limit = self.meter.spent + _MAX_EFFORT_FOR_EXITS
            paths = yield from self.every(runs)
            for arranged, path in paths.items():
                for play, next_stage in lasting_plays(arranged, stage):
                    after = runs_after(arranged, play)
                    _, standard = yield from self.standard(after)
                    if self.meter.spent > limit:
                        raise TooTangledError
                    found.setdefault(
                        (standard, next_stage), (path + bytes(play), after, next_stage)
                    )
                if self.meter.step(0):
                    yield
            self._exits[runs, stage] = list(found.values())
        return self._exits[runs, stage]

    def every(self, start: Runs) -> Search[dict[Runs, bytes]]:
        """Returns every arrangement of these runs, with the path to it."""
        paths = {}
        for runs, path in arrangements(start):
            paths[runs] = path
            if self.meter.step():
                yield
            if len(paths) > _MAX_ARRANGEMENTS:
                raise TooTangledError
        return paths


def arrangements(start: Runs) -> Iterator[tuple[Runs, bytes]]:
    """Yields each arrangement, the nearest first, with a shortest path to it."""
    paths, queue = {start: b""}, [start]
    for runs in queue:
        yield runs, paths[runs]
        for play in _builds(runs):
            source, _ = play
            if len(runs[source]) > 1 and (after := runs_after(runs, play)) not in paths:
                paths[after] = paths[runs] + bytes(play)
                queue.append(after)


def lasting_plays(runs: Runs, stage: int) -> Iterator[tuple[Play, int]]:
    """Yields each play that cannot be taken back, with the stage that it leaves.

    Such a *lasting* play sends a card home, or moves a run's last card away.
    """
    for source, run in enumerate(runs):
        if (next_stage := ADVANCES[stage].get(run[-1] % RANKS)) is not None:
            yield (source, HOME), next_stage
    for source, target in _builds(runs):
        if len(runs[source]) == 1:
            yield (source, target), stage


def _builds(runs: Runs) -> list[Play]:
    tops = [(number, run[-1]) for number, run in enumerate(runs) if run]
    return [(source, target) for source, a in tops for target, b in tops if a in NEIGHBOURS[b]]


def runs_after(runs: Runs, play: Play) -> Runs:
    source, target = play
    after = list(runs)
    if target != HOME:
        after[target] += runs[source][-1:]
    after[source] = runs[source][:-1]
    return tuple(after)


def top_runs(board: Board) -> dict[int, tuple[bytes, Runs]]:
    """Returns the numbers of the piles that show each suit, and their top runs."""
    found: dict[int, tuple[bytes, Runs]] = {}
    for number, pile in enumerate(board.piles):
        if pile:
            numbers, runs = found.get(pile[-1] // RANKS, (b"", ()))
            found[pile[-1] // RANKS] = numbers + bytes([number]), (*runs, pile[-run_length(pile) :])
    return found


def replace_runs(piles: list[bytes], numbers: bytes, old: Runs, new: Runs) -> None:
    for number, old_run, new_run in zip(numbers, old, new, strict=True):
        piles[number] = piles[number][: -len(old_run)] + new_run


def on_piles(path: bytes, numbers: bytes) -> bytes:
    """Returns a path with the runs' numbers replaced by their piles'. HOME stays as it is."""
    return path.translate(numbers.ljust(256, bytes([HOME])))
