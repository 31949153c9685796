"""A plan from the cards in sight: the solver's search, with the unseen cards left blank."""

from math import inf
from operator import itemgetter

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.spider.rules import COLUMNS, STOCK
from solitaire.games.spider.solver.columns import EMPTY, Board, Columns, cost_of
from solitaire.games.spider.solver.moves import Trail, filled, line_of
from solitaire.games.spider.solver.sweep import Phase
from solitaire.games.spider.solver.weights import PUTTING_OFF, Scale
from solitaire.search.meter import Meter


def best_plan(position: Position, scale: Scale, effort: int) -> Search[Line]:
    """Returns the line to the best board found that has turned a card up or cleared a run.

    The line ends with a deal instead if that costs less, even with the charge of `PUTTING_OFF`.

    It may go on past a card that turns up, as if that card were of no use.
    """
    deals = -(-len(position.piles[STOCK]) // len(COLUMNS))
    columns = Columns(scale.at(deals))
    start = columns.board_of(position, is_blind=True)
    phase = Phase(columns, [(cost_of(start), start, None)], is_last=not deals)
    yield from phase.explore(effort, effort, Meter())
    cards = sum(column.size for column in start)
    best: Trail = None
    least = inf
    for cost, board, trail in sorted(phase.reached, key=itemgetter(0)):
        if cost >= least:
            break
        if _has_gained(board, cards):
            least, best = cost, trail
        elif deals and cost + PUTTING_OFF < least:
            ready, way = filled(board, trail, columns)
            price = cost + PUTTING_OFF + cost_of(ready) - cost_of(board)
            if price < least:
                least, best = price, (way, ready, None)
    yield
    return line_of(best)


def _has_gained(board: Board, cards: int) -> bool:
    is_turned_up = any(column is not EMPTY and not column.high for column in board)
    return is_turned_up or sum(column.size for column in board) < cards
