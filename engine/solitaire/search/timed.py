"""Searches of games whose stock is a clock: with the same cards left, earlier is never worse.

A board says which cards are left, and its time says how far the stock has been gone through.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import nsmallest
from typing import NamedTuple

from solitaire.core.advisor import Advisor
from solitaire.core.memo import Memo
from solitaire.core.moves import Line
from solitaire.core.overlap import Overlapping
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Outcome, Verdict
from solitaire.search.grading import CasualGame, Luck
from solitaire.search.meter import Meter
from solitaire.search.shortening import Retry
from solitaire.search.solvers import BaseSolver

Board = tuple[int, int]
"""A bit for each slot that has a card, and whatever else a game needs. It is won with no bits."""
Turn = tuple[int, int, Board]
"""The time after one play, the moves that it takes with its draws, and the board that it leaves."""


class Clocked(ABC):
    """One position, as the searches see it."""

    board: Board
    time: int

    @abstractmethod
    def onward(self, board: Board, time: int) -> Sequence[Turn]:
        """Returns each play at the earliest time that it can be made, the likeliest first."""

    @abstractmethod
    def to_come(self, board: Board) -> float:
        """Returns a guess at the moves to a win, beside boards with as many cards left."""

    @abstractmethod
    def spelled(self, path: Sequence[Board]) -> Line:
        """Returns the moves that lead through these boards."""


class Slots:
    """A game's slots as bits, the first slot's being the lowest."""

    def __init__(self, rules: Overlapping) -> None:
        self.bits = {name: 1 << number for number, name in enumerate(rules.tableau)}
        self._covers = {
            bit: sum(self.bits[over] for over in rules.covers[name])
            for name, bit in self.bits.items()
        }
        self.free = Memo(self._free)
        """The bits of the free cards, for each set of cards that is left. Such sets are few."""

    def _free(self, left: int) -> tuple[int, ...]:
        return tuple(bit for bit, over in self._covers.items() if left & bit and not left & over)

    def ranks(self, position: Position) -> dict[int, int]:
        """Returns the rank of each card that is left, by its bit."""
        piles = position.piles
        return {bit: piles[name][0].rank for name, bit in self.bits.items() if piles[name]}


def decide(game: Clocked, meter: Meter) -> Search[tuple[Verdict, list[Board]]]:
    """Searches depth first, and returns the verdict with the boards of any win after the first."""
    if not game.board[0]:
        return Verdict.WINNABLE, []
    earliest, path = {game.board: game.time}, list[Board]()
    untried: list[Iterator[Turn]] = [iter(game.onward(game.board, game.time))]
    while untried:
        for time, _, board in untried[-1]:
            if time < earliest.get(board, time + 1):
                break
        else:
            untried.pop()
            del path[-1:]
            continue
        path.append(board)
        if not board[0]:
            return Verdict.WINNABLE, path
        if meter.left <= 0:
            return Verdict.UNKNOWN, []
        earliest[board] = time
        untried.append(iter(game.onward(board, time)))
        if meter.step():
            yield
    return Verdict.UNWINNABLE, []


class _Way(NamedTuple):
    moves: int
    time: int
    board: Board
    before: "_Way | None"


def short_win(game: Clocked, width: int, meter: Meter) -> Search[list[Board]]:
    """Returns the boards of the shortest win that a beam finds, after the first, or else [].

    It goes on from the `width` best boards for each number of cards left, by their moves so far
    and those to come. A play that clears no slot stays among its like.
    """
    layers: list[dict[Board, _Way]] = [{} for _ in range(game.board[0].bit_count())]
    layers.append({game.board: _Way(0, game.time, game.board, None)})
    while len(layers) > 1:
        ways, layers[-1] = layers[-1].values(), {}
        for way in nsmallest(width, ways, key=lambda w: w.moves + game.to_come(w.board)):
            for time, moves, board in game.onward(way.board, way.time):
                layer, total = layers[board[0].bit_count()], way.moves + moves
                if board not in layer or (total, time) < layer[board][:2]:
                    layer[board] = _Way(total, time, board, way)
            if meter.left <= 0:
                return []
            if meter.step():
                yield
        if not layers[-1]:
            layers.pop()
    path, best = list[Board](), min(layers[0].values(), key=lambda w: w.moves, default=None)
    while best and best.before:
        path.append(best.board)
        best = best.before
    return path[::-1]


class ClockedSolver(BaseSolver):
    widths = (10, 60, 400, 1500)
    """The beams that are tried for a shorter win."""
    whim = 4
    """Luck adds less than this to the merit of each move that the casual player compares."""

    def __init__(self, advisor: Advisor, clocked: Callable[[Position], Clocked]) -> None:
        super().__init__(advisor.rules)
        self._advisor, self._clocked = advisor, clocked

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        game = self._clocked(position)
        verdict, path = yield from decide(game, Meter(budget or self.budget))
        return Outcome(verdict, game.spelled(path) if verdict is Verdict.WINNABLE else ())

    def retries(self, line: Line) -> Iterator[Retry]:
        return (Retry(partial(self._short_win, width)) for width in self.widths)

    def _short_win(self, width: int, position: Position, _: Line, meter: Meter) -> Search[Line]:
        game = self._clocked(position)
        path = yield from short_win(game, width, meter)
        return game.spelled(path) if path else ()

    def casual_game(self, position: Position) -> CasualGame:
        return partial(self._wins_casually, position)

    def _wins_casually(self, position: Position, luck: Luck) -> Search[bool]:
        """Plays a card that looks good whenever one can be played, and draws otherwise."""
        rules, merit = self.rules, self._advisor.merit
        while moves := list(rules.legal_moves(position)):
            looks = {m: merit(position, m) + next(luck) % self.whim for m in moves if not m.action}
            position = rules.apply(position, max(looks, key=looks.__getitem__, default=moves[0]))
            yield
        return rules.is_won(position)
