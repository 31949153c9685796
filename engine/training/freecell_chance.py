"""Fits FreeCell's chance of winning to the careful player's games."""

from solitaire.core.search import complete
from solitaire.games.freecell.careful.features import features
from solitaire.games.freecell.solver.board import WON
from training.chances import Design, Table, fit
from training.freecell_games import careful_games, second_tries

_DESIGN = Design(hidden=(32, 16), epochs=20, decay=1)


def train(games: int, seed: int) -> bytes:
    """Returns the contents of a file of weights, fitted to the start and result of each game."""
    played = list(careful_games(games, seed))
    played += list(second_tries(played, seed))
    examples = [
        (found, game[-1] == WON)
        for game in played
        if game[0] != WON and (found := complete(features(game[0])))
    ]
    positions, won = zip(*examples, strict=True)
    return fit(Table.of(positions), won, _DESIGN, seed)
