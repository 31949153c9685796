"""The moves that are worth a search's time, and the boards that they lead to."""

from collections.abc import Iterator
from functools import partial

from solitaire.core.moves import Line, Move
from solitaire.games.spider.rules import COLUMNS, DRAW
from solitaire.games.spider.solver.columns import EMPTY, Board, Column, Columns

Change = tuple[int, int, int, Column, Column]
"""A move's source, target and count, and those two columns after it."""
Trail = tuple["Trail", Board, Change | None] | None
"""The moves so far, last first, each with the board before it. A deal has no change."""

_PLACES = range(len(COLUMNS))
_NO_TAKERS: list[tuple[int, ...]] = [()] * 15


def changes(board: Board, columns: Columns) -> list[Change]:
    """Returns the moves to try. Whole runs go anywhere, but one is split only to make a longer."""
    takers, put = _NO_TAKERS.copy(), columns.put
    for place in _PLACES:
        takers[board[place].low] += (place,)
    space = board.index(EMPTY) if EMPTY in board else None
    found = []
    for source, column in enumerate(board):
        high, low = column.high, column.low
        if not high:
            continue
        below, run, count = column.below, column.run, high - low + 1
        for target in takers[high + 1]:
            found.append((source, target, count, below, put(board[target], run)))
        if space is not None and below is not EMPTY:
            found.append((source, space, count, below, put(EMPTY, run)))
        for rank in range(low, high) if count > 1 else ():
            for target in takers[rank + 1]:
                top = board[target]
                if top.high > high and top.suit == column.suit:
                    rest, part = columns.split(column, rank)
                    found.append((source, target, rank - low + 1, rest, put(top, part)))
    return found


def changed(board: Board, change: Change) -> Board:
    board = board.copy()
    source, target, _, board[source], board[target] = change
    return board


def gain(board: Board, change: Change) -> int:
    source, target, _, rest, grown = change
    return board[source].cost + board[target].cost - rest.cost - grown.cost


def filled(board: Board, trail: Trail, columns: Columns) -> tuple[Board, Trail]:
    """Returns the board ready for a deal, with the cheapest move into each empty column."""
    while EMPTY in board and sum(column.size for column in board) >= len(board):
        change = max(_fillings(board, columns), key=partial(gain, board), default=None)
        if change is None:
            break
        board, trail = changed(board, change), (trail, board, change)
    return board, trail


def _fillings(board: Board, columns: Columns) -> Iterator[Change]:
    space = board.index(EMPTY)
    for source, column in enumerate(board):
        if column.high and column.below is not EMPTY:
            count = column.high - column.low + 1
            yield source, space, count, column.below, columns.put(EMPTY, column.run)
        elif column.high > column.low:
            rest, card = columns.split(column, column.low)
            yield source, space, 1, rest, columns.put(EMPTY, card)


def line_of(trail: Trail) -> Line:
    moves = []
    while trail:
        trail, board, change = trail
        if change is None:
            moves.append(DRAW)
        else:
            source, target, count, _, _ = change
            make = Move.to_space if board[target] is EMPTY else Move
            moves.append(make(COLUMNS[source], COLUMNS[target], count))
    return tuple(reversed(moves))
