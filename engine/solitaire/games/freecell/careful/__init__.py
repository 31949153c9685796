"""FreeCell's careful player, whose chance is the one that the coach states."""

import pkgutil
from collections.abc import Iterator
from functools import cached_property

from solitaire.core.fair import CarefulPlayer
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.freecell.careful.features import features
from solitaire.games.freecell.careful.play import SIGHT, play_carefully
from solitaire.games.freecell.solver.board import WON, board_of, plays_along, settled
from solitaire.games.freecell.solver.notation import spelled
from solitaire.search.chances import ChanceNetwork


class CarefulFreeCellPlayer(CarefulPlayer):
    def __init__(self, sight: int = SIGHT) -> None:
        """A player that sees more boards is stronger. The chance is always the usual one's."""
        self._sight = sight

    @cached_property
    def _network(self) -> ChanceNetwork:
        return ChanceNetwork(pkgutil.get_data(__name__, "chance.weights") or b"")

    def chance(self, position: Position) -> Search[float]:
        board = settled(board_of(position))
        if board == WON:
            return 1.0
        found = yield from features(board)
        return self._network.chance(found) if found else 0.0

    def play(self, position: Position, luck: Iterator[int]) -> Search[Line]:
        board = board_of(position)
        _, *path = yield from play_carefully(settled(board), luck, self._sight)
        plays = plays_along(board, path)
        yield
        return spelled(position, plays)
