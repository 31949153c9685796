"""What the network is told: the board, what a look ahead shows, and the best board in sight.

A change here needs new weights, from `python -m training freecell-chance`.
"""

from collections.abc import Iterator
from itertools import pairwise

from solitaire.core.cards import KING
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.games.freecell.careful.play import Look, look_ahead
from solitaire.games.freecell.rules import CELLS, COLUMNS
from solitaire.games.freecell.solver.board import GAP, PARENTS, RANK, Board, under_run
from solitaire.games.freecell.solver.cost import Costs
from solitaire.search.best_first import path_to
from solitaire.search.chances import Features

_GLANCE, _STUDY = 140, 750
"""The boards of a first look, and of the second that is taken if the first leaves doubt."""
_DOUBTFUL = 540
_GLIMPSES = (8, 25, 70, 140, 200, 300, 500)
"""The best gain is noted after so many boards, since one that is found late may be missed."""
_RUNNERS_UP = (4, 15, 50, 130)
_LOW = 4


def features(board: Board) -> Search[Features | None]:
    """Returns the features of a settled board, or None if a look ahead proves it lost."""
    cost = Costs().of
    look = yield from look_ahead(board, _GLANCE, cost)
    if is_studied := _leaves_doubt(look, cost(board)):
        look = yield from look_ahead(board, _STUDY, cost)
    if look.decision.verdict is Verdict.UNWINNABLE:
        return None
    best = min(look.costs, key=look.costs.__getitem__)
    first_moves = sum(parent == board for parent in look.decision.seen.values()) - 1
    whole = [is_studied, cost(board), first_moves, len(path_to(best, look.decision.seen))]
    whole += _of_look(look, cost(board))
    yield
    return Features([*whole, *_of_board(board), *_of_board(best)])


def _leaves_doubt(look: Look, start_cost: int) -> bool:
    """Returns whether the best board in sight is far from a win, even if it gains as much again."""
    is_open = look.decision.verdict is Verdict.UNKNOWN
    return is_open and 2 * min(look.costs.values()) - start_cost >= _DOUBTFUL


def _of_look(look: Look, start_cost: int) -> Iterator[int]:
    (verdict, _, parents), costs = look
    gains = [start_cost - cost for cost in costs.values()]
    ranked = sorted(gains, reverse=True)
    yield verdict is Verdict.WINNABLE
    yield ranked[0]
    yield from (max(gains[:count]) for count in _GLIMPSES)
    yield from (ranked[:count][-1] for count in _RUNNERS_UP)
    yield max(gains[-len(gains) // 4 :])
    # The fewer moves each board has, the more boards had to be gone on from.
    yield 100 * len(set(parents.values())) // len(parents)
    yield len({board[:4] for board in costs})
    free = [len(CELLS) + 4 - board.find(GAP) for board in costs]
    spaces = [len(COLUMNS) - board.count(GAP) for board in costs]
    room = [cells + 2 * columns for cells, columns in zip(free, spaces, strict=True)]
    for each in (free, spaces, room):
        yield min(max(each), 8)
        yield 20 * sum(each) // len(each)


def _of_board(board: Board) -> Iterator[int]:
    head, *columns = board.split(GAP)
    wanted, cells = head[:4], head[4:]
    heights = sorted(card & RANK for card in wanted)
    yield from heights
    yield len(cells)
    yield len(COLUMNS) - len(columns)
    yield sum(card & RANK == KING for card in cells)
    yield sum((card & RANK) - (wanted[card >> 4] & RANK) for card in cells)

    # A card's depth is the number of runs that lie on it.
    depths = dict.fromkeys(cells, 0)
    runs, disorder = [0] * (len(COLUMNS) - len(columns)), 0
    for column in columns:
        depth = depths[column[-1]] = 0
        for over, under in pairwise(column[::-1]):
            depth += under not in PARENTS[over]
            depths[under] = depth + (under in PARENTS[over])
            disorder += under not in PARENTS[over] and over & RANK > under & RANK
        runs.append(depth + 1)
    runs.sort()
    yield from (*runs[:3], runs[-1], sum(runs), disorder)
    yield from sorted(depths.get(card, 0) for card in wanted)
    yield sum(depths.get(card + 1, 0) for card in wanted)
    yield sum(depth for card, depth in depths.items() if (card & RANK) < heights[0] + _LOW)
    yield sum(depth for card, depth in depths.items() if card & RANK >= KING - 2)
    yield sum(column[0] & RANK >= KING - 1 for column in columns)
    yield sum(not under_run(column) for column in columns)
    yield sum(len(column) - len(under_run(column)) for column in columns)
    yield sum(column[-1] & RANK for column in columns)

    # How far the cards in the cells, and the runs at the columns' ends, are from a place.
    def way_out(card: int) -> int:
        places = (depths[parent] for parent in PARENTS[card] if parent in depths)
        return min(places, default=_LOW + 1)

    yield sum(map(way_out, cells))
    heads = [column[len(under_run(column))] for column in columns]
    yield sum(map(way_out, heads))
    yield sum(way_out(card) <= 1 for card in heads)
    yield sum(way_out(card) for card in depths if depths[card] == 1)
