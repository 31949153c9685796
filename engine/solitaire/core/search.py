"""Searches are generators, so that the caller decides how long each may run at a time."""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable
from time import perf_counter
from typing import Generic, NamedTuple, TypeVar

from solitaire.core.moves import Line
from solitaire.core.position import Position

T = TypeVar("T")

Search = Generator[None, None, T]
"""A generator that pauses after every millisecond or so of work, and returns its result."""

Branch = tuple[Line, Position]
"""One or more moves that belong together, and where they lead."""


def complete(search: Search[T]) -> T:
    """Runs a search to its end, and returns its result."""
    while True:
        try:
            next(search)
        except StopIteration as end:
            result: T = end.value
            return result


def within(seconds: float, search: Search[T]) -> Search[T | None]:
    """Returns a search's result, or None once it has worked that long. It can then be resumed."""
    while seconds > 0:
        began = perf_counter()
        try:
            next(search)
        except StopIteration as end:
            result: T = end.value
            return result
        seconds -= perf_counter() - began
        yield
    return None


class Task(Generic[T]):
    """A search that is run a slice at a time."""

    def __init__(self, search: Search[T]) -> None:
        self._search = search
        self.done = False
        self.result: T | None = None

    def run(self, seconds: float) -> bool:
        """Runs the search for about this long, and returns whether it is done."""
        deadline = perf_counter() + seconds
        try:
            while not self.done:
                next(self._search)
                if perf_counter() >= deadline:
                    break
        except StopIteration as end:
            self.done, self.result = True, end.value
        return self.done

    def finished(self) -> Search[T | None]:
        """Does the rest of the work as part of another search, and returns the result."""
        while not self.run(0):
            yield
        return self.result


class Found(NamedTuple):
    line: Line | None
    exhausted: bool = False
    """Every reachable position was seen, which proves that there is no line."""


def shortest_line(
    start: Position,
    is_goal: Callable[[Position], bool],
    branches: Callable[[Position], Iterable[Branch]],
    key: Callable[[Position], Hashable],
    budget: int,
) -> Search[Found]:
    """Searches breadth first, through at most `budget` positions. Earlier branches win ties.

    From one branch further along, the same budget finds the rest of the same line. That is why
    hints, which are worked out afresh for every position, cannot loop.
    """
    seen = {key(start)}
    frontier: deque[Branch] = deque([((), start)])
    for _ in range(budget):
        line, position = frontier.popleft()
        for moves, after in branches(position):
            if is_goal(after):
                return Found(line + moves)
            if (identity := key(after)) not in seen:
                seen.add(identity)
                frontier.append((line + moves, after))
        if not frontier:
            return Found(None, exhausted=True)
        yield
    return Found(None)
