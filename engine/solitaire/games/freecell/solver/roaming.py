"""A search for hard deals, which tires of boards that are much like those it has seen.

The plain search can spend millions of boards on rearranging the runs of one hopeless layout.
"""

from collections import Counter
from collections.abc import Iterator

from solitaire.core.memo import Memo
from solitaire.core.search import Search
from solitaire.games.freecell.solver.board import GAP, Board, under_run
from solitaire.games.freecell.solver.decide import graph_from
from solitaire.search.best_first import Decision, best_first
from solitaire.search.meter import Meter

_WEARINESS = 40
"""A board costs this much more each time that the number of boards like it doubles."""
_WHIM = 8
"""Luck adds less than this for each card that lies just under a run, so no two searches agree."""


def roam(start: Board, budget: int, luck: Iterator[int]) -> Search[Decision]:
    """Searches every board in the end, so it proves a loss as soon as the plain search does.

    Boards are alike if they have the same cards home and the same cards just under their runs.
    """
    graph, met = graph_from(start), Counter[bytes]()
    whims = [next(luck) % _WHIM for _ in range(64)]
    next_to_dig = Memo[bytes, bytes](lambda column: under_run(column)[-1:]).__getitem__

    def cost(board: Board) -> float:
        head, *columns = board.split(GAP)
        to_dig = b"".join(map(next_to_dig, columns))
        kind = head[:4] + to_dig
        met[kind] += 1
        whim = sum(map(whims.__getitem__, to_dig))
        return graph.heuristic(board) + whim + _WEARINESS * met[kind].bit_length()

    return best_first(graph._replace(heuristic=cost), 0, Meter(budget))
