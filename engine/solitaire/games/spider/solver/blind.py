"""A plan from the cards in sight: the solver's search, with the unseen cards left blank."""

from operator import itemgetter

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.spider.rules import COLUMNS, STOCK
from solitaire.games.spider.solver.columns import EMPTY, Columns, Table, cost_of
from solitaire.games.spider.solver.moves import Trail, filled, line_of
from solitaire.games.spider.solver.sweep import Phase
from solitaire.games.spider.solver.weights import PUTTING_OFF, Scale
from solitaire.search.meter import Meter


def best_plan(position: Position, scale: Scale, effort: int) -> Search[Line]:
    """The way to the best table found that turns a card up, clears a run, or is then dealt on.

    It may go on past a card that turns up, as if that card were of no use.
    """
    deals = -(-len(position.piles[STOCK]) // len(COLUMNS))
    columns = Columns(scale.at(deals))
    start = columns.table_of(position, is_blind=True)
    phase = Phase(columns, [(cost_of(start), start, None)], is_last=not deals)
    yield from phase.explore(effort, effort, Meter())
    cards = sum(column.size for column in start)
    best: tuple[int, Trail] | None = None
    for cost, table, trail in sorted(phase.reached, key=itemgetter(0)):
        if best and cost >= best[0]:
            break
        if _has_gained(table, cards):
            best = cost, trail
        elif deals and not (best and cost + PUTTING_OFF >= best[0]):
            ready, way = filled(table, trail, columns)
            price = cost + PUTTING_OFF + cost_of(ready) - cost_of(table)
            if not best or price < best[0]:
                best = price, (way, ready, None)
    yield
    return line_of(best[1]) if best else ()


def _has_gained(table: Table, cards: int) -> bool:
    is_turned_up = any(column is not EMPTY and not column.high for column in table)
    return is_turned_up or sum(column.size for column in table) < cards
