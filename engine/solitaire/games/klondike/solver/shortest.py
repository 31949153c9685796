"""Shorter wins, from beams of growing width over real moves, in which every draw is paid for.

Each card has two *chores*: to move for the first time, and to go home. A beam compares tables
that have as many chores left, by the moves that they have spent and a guess at those to come.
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
from solitaire.games.klondike.solver.tables import (
    DOWN,
    OFF,
    Step,
    Table,
    after,
    draws_needed,
    safe_cards,
    spelled,
    table_of,
    takes,
    without,
)
from solitaire.search.meter import Meter


class _Weights(NamedTuple):
    """What is guessed to be left to do, in tenths of a move for each such card."""

    in_stock: int
    in_waste: int
    hidden: int
    deep: int
    """Again, for each hidden card beneath."""
    over_its_suit: int
    """It has never moved, and lies over a lower card of its suit."""


_WEIGHTS = {1: _Weights(14, 12, 5, 1, 7), 3: _Weights(9, 11, 7, 3, 7)}
"""By the number of cards drawn."""
_MOVE = 10
_MAX_REMEMBERED = 30_000

# These are plain tuples because they are quick to make, and the garbage collector drops them.
_Node = tuple[int, Table, int, bytes]
"""The moves made plus the cards not home, the table, the move of the known win at which its path
starts, and that path."""

_Option = tuple[int, _Node, int, tuple[Step, ...]]
"""A score, and how to make the node if it is chosen: its parent, the moves added, the steps."""

_Column = tuple[int, int, int, bytes]
"""Its cost, its unmoved cards, the place of its lowest face-up card, and the cards it takes."""

_SCORE = itemgetter(0)


def shorter_win(
    rules: Klondike, width: int, position: Position, line: Line, meter: Meter
) -> Search[Line | None]:
    """Returns a win that is shorter than `line`, if one sweep of this width finds any."""
    return _Beam(rules, position, line).sweep(width, meter)


class _Beam:
    def __init__(self, rules: Klondike, position: Position, line: Line) -> None:
        self._rules, self._line = rules, line
        self._weights = _WEIGHTS[rules.draw]
        self._positions = list(accumulate(line, rules.apply, initial=position))
        self._columns = Memo(partial(_appraise, self._weights))
        self._safe = Memo(safe_cards)
        self._options: list[list[_Option]] = [[] for _ in range(2 * len(DECK) + 1)]
        """By the number of chores left."""

    def sweep(self, width: int, meter: Meter) -> Search[Line | None]:
        """The known win's own tables stay in the beam, which can so shorten just its end."""
        known: dict[int, _Node] = {}
        for number, position in enumerate(self._positions[:-1]):
            table, out = table_of(self._rules, position), len(DECK) - self._rules.home(position)
            chores = out + len(table[1]) + sum([self._columns[each][1] for each in table[0]])
            known.setdefault(chores, (number + out, table, number, b""))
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
        """Tables that differ only in where moved cards lie count once, to keep the beam varied."""
        options, self._options[chores] = self._options[chores], []
        options.sort(key=_SCORE)
        seen, appraised = set(), self._columns
        for _, (length, table, start, path), added, steps in options:
            for step in steps:
                table = after(table, step, self._rules.draw)
            columns, stock, turned, due, turns_left = table
            key = (
                bytes([turned, turns_left, *[appraised[each][1] for each in columns]]) + due + stock
            )
            if key not in seen:
                seen.add(key)
                yield length + added, table, start, path + b"".join(map(bytes, steps))

    def _expand(self, chores: int, node: _Node) -> None:
        """The inner loop. Only moves that could still beat the known win are tried."""
        length, (columns, stock, turned, due, turns_left), _, _ = node
        spare = len(self._line) - 1 - length
        if spare < 0:
            return
        options, appraised = self._options, self._columns
        in_stock, in_waste = self._weights[:2]
        infos = [appraised[column] for column in columns]
        seats = {card: number for number, info in enumerate(infos) for card in info[3]}
        safe, size = self._safe[due], len(stock)
        tableau = _MOVE * length + sum([info[0] for info in infos])
        score = tableau + in_stock * (size - turned) + in_waste * turned

        for source, place, steps in _column_moves(columns, infos, seats, due, safe):
            goes_home = steps[-1][2] == OFF
            if (added := len(steps) - goes_home) <= spare:
                old, new = infos[source], appraised[without(columns[source], place)]
                option = score + _MOVE * added + new[0] - old[0], node, added, steps
                options[chores - goes_home - old[1] + new[1]].append(option)
                if goes_home and not added and columns[source][place] in safe:
                    return

        needed = draws_needed(self._rules.draw, size, turned, turns_left > 0)
        for place, card in enumerate(stock):
            if (card in seats or card in due) and (draws := needed[place]) is not None:
                score = tableau + _MOVE * draws + in_stock * (size - 1 - place) + in_waste * place
                if card in due and draws <= spare:
                    options[chores - 2].append((score, node, draws, ((draws, OFF, OFF, place),)))
                if card in seats and draws < spare and card not in safe:
                    steps = ((draws, OFF, seats[card], place),)
                    options[chores - 1].append((score + _MOVE, node, draws + 1, steps))


def _column_moves(
    columns: tuple[bytes, ...], infos: list[_Column], seats: dict[int, int], due: bytes, safe: bytes
) -> list[tuple[int, int, tuple[Step, ...]]]:
    """Each with its source and the place to which that is cut. A safe card home comes alone."""
    moves: list[tuple[int, int, tuple[Step, ...]]] = []
    for source, column in enumerate(columns):
        _, unmoved, root, _ = infos[source]
        if unmoved and column[root] in seats:
            moves.append((source, root, ((0, source, seats[column[root]], root),)))
        for place in range(root, len(column)):
            if column[place] in due:
                home = (0, source, OFF, place)
                if place + 1 == len(column):
                    if column[place] in safe:
                        return [(source, place, (home,))]
                    moves.append((source, place, (home,)))
                elif (target := seats.get(column[place + 1])) is not None:
                    moves.append((source, place, ((0, source, target, place + 1), home)))
    return moves


def _appraise(weights: _Weights, column: bytes) -> _Column:
    cards = [card % DOWN for card in column]
    root = sum([card >= DOWN for card in column])
    # A King on the table has no need to move.
    unmoved = root + 1 if root or (cards and DECK[cards[0]].rank != KING) else 0
    cost = 0
    for place in range(1, unmoved):
        card, beneath = cards[place], cards[:place]
        cost += weights.hidden + weights.deep * place
        cost += weights.over_its_suit * any(card - card % KING <= other < card for other in beneath)
    return cost, unmoved, root, takes(column)
