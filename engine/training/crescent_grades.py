"""Measures the threshold of Crescent's Hard grade, which a quarter of deals should pass."""

from statistics import fmean

import numpy as np

from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.games import find_mode
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.casual import play_casually
from training import deals

_CASUAL_GAMES = 24


def measure(games: int, seed: int) -> str:
    """Returns the upper quartile of the cards that the casual player leaves, by the shifts."""
    quartiles, luck = {}, random_words(seed)
    for shifts in (3, 5):
        boards = map(Board.of, deals.at_random(find_mode(f"crescent-{shifts}"), games, seed))
        means = [
            fmean(complete(play_casually(board, luck)) for _ in range(_CASUAL_GAMES))
            for board in boards
        ]
        quartiles[shifts] = round(np.quantile(means, 0.75))
    return f"LEFT_FOR_HARD = {quartiles}\n"
