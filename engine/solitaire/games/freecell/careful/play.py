"""The careful player's game: it looks ahead, makes a few moves toward the best, and looks again."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.games.freecell.solver.board import WON, Board, successors
from solitaire.games.freecell.solver.cost import MOVE, Costs
from solitaire.search.best_first import Decision, Graph, best_first, path_to
from solitaire.search.meter import Meter

SIGHT = 200
"""The boards that it looks at before it moves. They come from trying out about 30 moves."""
STRIDE = 3
"""The moves that it makes before it looks again, not counting spare cards that go home."""
_WHIM = 8
"""Luck adds less than this to the cost of each board."""
_PATIENCE = 10
"""It gives up after this many looks that bring it to no better board than it has had."""


class Look(NamedTuple):
    decision: Decision
    costs: Mapping[Board, int]
    """The cost of each board but the start, in the order in which they were met."""


def look_ahead(start: Board, sight: int, cost: Callable[[Board], int]) -> Search[Look]:
    """Returns what a best-first search of `sight` boards shows from a settled board."""
    costs: dict[Board, int] = {}
    graph = Graph(start, WON, successors, lambda board: costs.setdefault(board, cost(board)))
    return Look((yield from best_first(graph, MOVE, Meter(sight))), costs)


def play_carefully(start: Board, luck: Iterator[int], sight: int = SIGHT) -> Search[list[Board]]:
    """Returns the boards of one game from a settled board, from that one to `WON` or a dead end."""
    cost, game = Costs().of, [start]
    lowest, patience = cost(start), _PATIENCE
    while patience:
        (verdict, win, parents), costs = yield from look_ahead(
            game[-1], sight, lambda board: cost(board) + next(luck) % _WHIM
        )
        been = set(game)
        fresh = [board for board in costs if board not in been]
        if verdict is not Verdict.UNKNOWN or not fresh:
            return game + win
        game += path_to(min(fresh, key=costs.__getitem__), parents)[:STRIDE]
        patience = _PATIENCE if cost(game[-1]) < lowest else patience - 1
        lowest = min(lowest, cost(game[-1]))
    return game
