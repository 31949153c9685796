"""Best-first search, which ends in a win or in the proof that there is none."""

from collections.abc import Callable, Iterable, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.search.meter import Meter

Board = bytes
"""A position in whatever compact form a game chooses. Equal boards must be equally winnable."""


class Graph(NamedTuple):
    """A game as a search sees it."""

    start: Board
    won: Board
    successors: Callable[[Board], Iterable[Board]]
    """Returns every board that one move leads to. Leaving one out would spoil the proofs."""
    heuristic: Callable[[Board], float]
    """Returns how far from won a board looks. It orders the search, and proves nothing."""


class Decision(NamedTuple):
    verdict: Verdict
    path: list[Board]
    """The boards of a win, from the first successor on."""
    seen: Mapping[Board, Board]
    """The boards that the search met, with their parents. If it proved a loss, all are lost."""


def best_first(graph: Graph, move_cost: float, meter: Meter) -> Search[Decision]:
    """Searches the most promising board first. A higher `move_cost` finds shorter wins, slower."""
    start, won, successors, heuristic = graph
    parents = {start: start}
    queue: list[tuple[float, float, Board]] = [(0, 0, start)]
    while queue and won not in parents:
        if meter.left <= 0:
            return Decision(Verdict.UNKNOWN, [], parents)
        _, so_far, board = heappop(queue)
        so_far += move_cost
        known = len(parents)
        for after in successors(board):
            if after not in parents:
                parents[after] = board
                heappush(queue, (so_far + heuristic(after), so_far, after))
        if meter.step(len(parents) - known):
            yield
    if won in parents:
        return Decision(Verdict.WINNABLE, path_to(won, parents), parents)
    return Decision(Verdict.UNWINNABLE, [], parents)


def path_to(board: Board, parents: Mapping[Board, Board]) -> list[Board]:
    """Returns the boards that lead to this one, without the start, which is its own parent."""
    path = []
    while parents[board] != board:
        path.append(board)
        board = parents[board]
    return path[::-1]
