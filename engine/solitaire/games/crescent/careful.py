"""Crescent's careful player, whose chance is the one that the coach states."""

from collections.abc import Iterator

from solitaire.core.fair import CarefulPlayer
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.careful import WIDTH, play_carefully
from solitaire.games.crescent.solver.chance import chance, edge
from solitaire.games.crescent.solver.notation import spelled


class CarefulCrescentPlayer(CarefulPlayer):
    def __init__(self, width: int = WIDTH) -> None:
        """A wider player is stronger. The chance is always that of the usual width."""
        self._width = width

    def chance(self, position: Position) -> Search[float]:
        return chance(Board.of(position))

    def edge(self, start: Position, end: Position) -> Search[float]:
        return edge(Board.of(start), Board.of(end))

    def play(self, position: Position, luck: Iterator[int]) -> Search[Line]:
        plays = yield from play_carefully(Board.of(position), luck, self._width)
        return spelled(position, plays)
