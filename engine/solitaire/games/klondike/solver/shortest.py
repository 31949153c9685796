"""Shorter wins, from sweeps over real moves, in which every draw is paid for.

Each card has two *chores*: to move for the first time, and to go home. A sweep compares boards that
have as many chores left, by the moves that they have spent and a guess at those to come.
"""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, chain, islice
from operator import itemgetter
from typing import NamedTuple

from solitaire.core.cards import DECK, KING
from solitaire.core.memo import Memo
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.klondike.rules import Klondike
from solitaire.games.klondike.solver.exact import (
    DOWN,
    OFF,
    ExactBoard,
    Play,
    accepted_by,
    after,
    draws_needed,
    exact_board_of,
    safe_cards,
    spelled,
    without,
)
from solitaire.search.meter import Meter


class Weights(NamedTuple):
    """The guess at the moves to come, in tenths of a move for each card of a kind."""

    in_stock: int
    in_waste: int
    hidden: int
    deep: int
    """A hidden card costs this much more for each hidden card beneath it."""
    over_its_suit: int
    """The cost of a card that has never moved, and lies over a lower card of its suit."""


WEIGHTS = {1: Weights(14, 12, 5, 1, 7), 3: Weights(9, 11, 7, 3, 7)}
"""The weights, by the number of cards drawn."""
_MOVE = 10
_MAX_REMEMBERED = 30_000

# These are plain tuples because they are quick to make, and the garbage collector drops them.
_Node = tuple[int, ExactBoard, int, bytes]
"""The moves made plus the cards not home, the board, the number of moves of the known win that come
before the path, and the path.
"""

_Option = tuple[int, _Node, int, tuple[Play, ...]]
"""A node that may be chosen: its score, its parent, the moves added, and the plays."""

_Appraisal = tuple[int, int, int, bytes]
"""A column's cost, count of unmoved cards, lowest face-up place, and the cards that it accepts."""

_SCORE = itemgetter(0)


def shorter_win(
    rules: Klondike, width: int, position: Position, line: Line, meter: Meter
) -> Search[Line | None]:
    """Returns a win that is shorter than `line`, if one sweep of this width finds any."""
    return _Beam(rules, position, line).sweep(width, meter)


class _Beam:
    def __init__(self, rules: Klondike, position: Position, line: Line) -> None:
        self._rules, self._line = rules, line
        self._weights = WEIGHTS[rules.draw]
        self._positions = list(accumulate(line, rules.apply, initial=position))
        self._columns = Memo(partial(_appraise, self._weights))
        self._safe = Memo(safe_cards)
        self._options: list[list[_Option]] = [[] for _ in range(2 * len(DECK) + 1)]
        """The options that wait, by the number of chores left."""

    def sweep(self, width: int, meter: Meter) -> Search[Line | None]:
        """Returns a shorter win than the known one, if it finds any.

        The known win's own boards stay in the beam, so a sweep can shorten just its end.
        """
        known: dict[int, _Node] = {}
        for number, position in enumerate(self._positions[:-1]):
            board = exact_board_of(self._rules, position)
            out = len(DECK) - self._rules.home(position)
            columns, stock, *_ = board
            chores = out + len(stock) + sum(self._unmoved(columns))
            known.setdefault(chores, (number + out, board, number, b""))
            if meter.step():
                yield
        for chores in range(max(known, default=0), 0, -1):
            if meter.left <= 0:
                return None
            chosen = islice(self._best(chores), width)
            for node in chain(chosen, [known[chores]] if chores in known else []):
                self._expand(chores, node)
                if meter.step():
                    yield
            if len(self._columns) > _MAX_REMEMBERED:
                self._columns.clear()
        for _, _, start, path in islice(self._best(0), 1):
            return self._line[:start] + spelled(self._rules, self._positions[start], path)
        return None

    def _best(self, chores: int) -> Iterator[_Node]:
        """Yields the nodes with this many chores left, the best first.

        Boards that differ only in where moved cards lie count once, to keep the beam varied.
        """
        options, self._options[chores] = self._options[chores], []
        options.sort(key=_SCORE)
        seen = set()
        for _, (length, board, start, path), added, plays in options:
            for play in plays:
                board = after(board, play, self._rules.draw)
            columns, stock, turned, due, turns_left = board
            key = bytes([turned, turns_left, *self._unmoved(columns)]) + due + stock
            if key not in seen:
                seen.add(key)
                yield length + added, board, start, path + b"".join(map(bytes, plays))

    def _unmoved(self, columns: tuple[bytes, ...]) -> list[int]:
        """Returns how many cards of each column have never moved."""
        return [unmoved for _, unmoved, _, _ in map(self._columns.__getitem__, columns)]

    def _expand(self, chores: int, node: _Node) -> None:
        """Adds a node's options that could still beat the known win. This is the inner loop."""
        length, (columns, stock, turned, due, turns_left), _, _ = node
        spare = len(self._line) - 1 - length
        if spare < 0:
            return
        options, appraised = self._options, self._columns
        in_stock, in_waste = self._weights.in_stock, self._weights.in_waste
        appraisals = [appraised[column] for column in columns]
        tableau, seats = _MOVE * length, {}
        for number, (cost, _, _, accepted) in enumerate(appraisals):
            tableau += cost
            for card in accepted:
                seats[card] = number
        safe, size = self._safe[due], len(stock)
        score = tableau + in_stock * (size - turned) + in_waste * turned

        for source, place, goes_home, plays in _column_moves(columns, appraisals, seats, due, safe):
            if (added := len(plays) - goes_home) <= spare:
                old_cost, old_unmoved, _, _ = appraisals[source]
                new_cost, new_unmoved, _, _ = appraised[without(columns[source], place)]
                option = score + _MOVE * added + new_cost - old_cost, node, added, plays
                options[chores - goes_home - old_unmoved + new_unmoved].append(option)
                if goes_home and not added and columns[source][place] in safe:
                    return

        needed = draws_needed(self._rules.draw, size, turned, turns_left > 0)
        for place, card in enumerate(stock):
            if (card in seats or card in due) and (draws := needed[place]) is not None:
                score = tableau + _MOVE * draws + in_stock * (size - 1 - place) + in_waste * place
                if card in due and draws <= spare:
                    options[chores - 2].append((score, node, draws, ((draws, OFF, OFF, place),)))
                if card in seats and draws < spare and card not in safe:
                    plays = ((draws, OFF, seats[card], place),)
                    options[chores - 1].append((score + _MOVE, node, draws + 1, plays))


def _column_moves(
    columns: tuple[bytes, ...],
    appraisals: list[_Appraisal],
    seats: dict[int, int],
    due: bytes,
    safe: bytes,
) -> list[tuple[int, int, bool, tuple[Play, ...]]]:
    """Returns the moves from the columns, or only one if a safe card can go home.

    Each has its source, the place at which that column is cut, whether a card goes home, and its
    plays.
    """
    moves: list[tuple[int, int, bool, tuple[Play, ...]]] = []
    for source, column in enumerate(columns):
        _, unmoved, root, _ = appraisals[source]
        if unmoved and column[root] in seats:
            moves.append((source, root, False, ((0, source, seats[column[root]], root),)))
        for place in range(root, len(column)):
            if column[place] in due:
                home = (0, source, OFF, place)
                if place + 1 == len(column):
                    if column[place] in safe:
                        return [(source, place, True, (home,))]
                    moves.append((source, place, True, (home,)))
                elif (target := seats.get(column[place + 1])) is not None:
                    moves.append((source, place, True, ((0, source, target, place + 1), home)))
    return moves


def _appraise(weights: Weights, column: bytes) -> _Appraisal:
    cards = [card % DOWN for card in column]
    root = sum([card >= DOWN for card in column])
    # A King at the bottom of a column has no need to move.
    unmoved = root + 1 if root or (cards and DECK[cards[0]].rank != KING) else 0
    cost = 0
    for place in range(1, unmoved):
        card, beneath = cards[place], cards[:place]
        cost += weights.hidden + weights.deep * place
        cost += weights.over_its_suit * any(card - card % KING <= other < card for other in beneath)
    return cost, unmoved, root, accepted_by(column)
