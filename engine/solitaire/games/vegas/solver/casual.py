"""The casual player by whom deals are graded, who knows no card of the stock before it is drawn."""

from collections.abc import Iterator

from solitaire.core.search import Search
from solitaire.games.klondike.solver.board import is_won
from solitaire.games.klondike.solver.cardsets import BIT
from solitaire.games.klondike.solver.casual import most_tempting
from solitaire.games.klondike.solver.playout import Playout


def wins_casually(play: Playout, luck: Iterator[int]) -> Search[bool]:
    """Plays one game, and returns whether it won.

    The player chooses by luck among the most tempting moves, and draws when there is none.
    """
    while True:
        origin, board, stock, turned, turns_left = play
        if options := most_tempting(play, BIT[stock[turned - 1]] if turned else 0):
            play = options[next(luck) % len(options)]
            yield
        elif turned < len(stock):
            play = Playout(origin, board, stock, min(turned + origin.draw, len(stock)), turns_left)
        elif stock and turns_left:
            play = Playout(origin, board, stock, 0, turns_left - 1)
        else:
            return is_won(board)
