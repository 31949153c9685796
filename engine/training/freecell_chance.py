"""Fits FreeCell's chance of winning to the careful player's games."""

from collections.abc import Iterable, Iterator
from random import Random

from solitaire.core.search import complete
from solitaire.games.freecell.careful.features import features
from solitaire.games.freecell.careful.play import STRIDE
from solitaire.games.freecell.solver.board import WON, Board
from solitaire.search.chances import Features
from training.chances import Design, Table, fit
from training.freecell_games import careful_games

_DESIGN = Design(hidden=(32, 16), epochs=20, decay=1)
_LATER_LOOKS = 6


def train(games: int, seed: int) -> bytes:
    """Returns the contents of a file of weights."""
    positions, won = zip(*examples(careful_games(games, seed), seed), strict=True)
    return fit(Table.of(positions), won, _DESIGN, seed)


def examples(games: Iterable[list[Board]], seed: int) -> Iterator[tuple[Features, bool]]:
    """Yields the features of each game's start and of one later board, with the result.

    The later one is about where the player looked afresh, so the rest is much like a new game. It
    is chosen without regard to the game's length, which would give the result away.
    """
    random = Random(seed)
    for game in games:
        later = STRIDE * random.randint(1, _LATER_LOOKS)
        for board in (game[0], *game[later : later + 1]):
            if board != WON and (found := complete(features(board))):
                yield found, game[-1] == WON
