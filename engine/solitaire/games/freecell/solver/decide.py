"""FreeCell as a graph, and the best-first search through it."""

from solitaire.core.search import Search
from solitaire.games.freecell.solver.board import WON, Board, settled, successors
from solitaire.games.freecell.solver.cost import MOVE, Costs
from solitaire.search.best_first import Decision, Graph, best_first
from solitaire.search.meter import Meter


def graph_from(board: Board) -> Graph:
    return Graph(settled(board), WON, successors, Costs().of)


def decide(board: Board, budget: int) -> Search[Decision]:
    return best_first(graph_from(board), MOVE, Meter(budget))
