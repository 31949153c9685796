"""Best first through every board, so that it ends in a win or in the proof that there is none."""

from collections.abc import Collection, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.games.freecell.solver.board import WON, Board, settled, successors
from solitaire.games.freecell.solver.cost import MOVE, Costs

BOARDS_PER_SLICE = 8
"""How many are expanded between pauses."""


class Decision(NamedTuple):
    verdict: Verdict
    path: list[Board]
    """The boards of a win, from the first successor on."""
    reached: Collection[Board]


def decide(board: Board, budget: int, move_cost: int = MOVE) -> Search[Decision]:
    start, cost = settled(board), Costs().of
    parents = {start: start}
    queue, expanded = [(0, 0, start)], 0
    while queue and WON not in parents:
        if len(parents) > budget:
            return Decision(Verdict.UNKNOWN, [], parents)
        _, so_far, board = heappop(queue)
        so_far += move_cost
        for after in successors(board):
            if after not in parents:
                parents[after] = board
                heappush(queue, (so_far + cost(after), so_far, after))
        if not (expanded := expanded + 1) % BOARDS_PER_SLICE:
            yield
    if WON in parents:
        return Decision(Verdict.WINNABLE, winning_path(parents), parents)
    return Decision(Verdict.UNWINNABLE, [], parents)


def winning_path(parents: Mapping[Board, Board]) -> list[Board]:
    """The start is its own parent."""
    path, board = [], WON
    while parents[board] != board:
        path.append(board)
        board = parents[board]
    return path[::-1]
