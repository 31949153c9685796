"""The careful player's games of FreeCell, from the kinds of position that people get into."""

from collections.abc import Iterator, Sequence
from random import Random

from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.games import find_mode
from solitaire.games.freecell.careful.play import play_carefully
from solitaire.games.freecell.solver.board import Board, board_of, settled, successors
from solitaire.games.freecell.solver.cost import Costs
from training import deals

GAMES_PER_DEAL = 3
_WHIMS = (12, 30, 60, 200)
"""The luck in the choices of clumsy players, from a casual one to one that is nearly random."""
_LONGEST_WALK = 25
_MUCH_TO_DO = 560


def careful_games(count: int, seed: int) -> Iterator[list[Board]]:
    """Yields about so many games: from a deal, after a slip in that game, and after clumsy play."""
    random, luck = Random(seed), random_words(seed)
    for position in deals.at_random(find_mode("freecell"), -(-count // GAMES_PER_DEAL), seed):
        start = settled(board_of(position))
        game = complete(play_carefully(start, luck))
        yield game
        early = random.choice(game[:_LONGEST_WALK])
        slip = _walk(early, random.randint(1, 3), max(_WHIMS), random)
        clumsy = _walk(start, random.randint(1, _LONGEST_WALK), random.choice(_WHIMS), random)
        for board in (slip, clumsy):
            yield complete(play_carefully(board, luck))


def second_tries(games: Sequence[list[Board]], seed: int) -> Iterator[list[Board]]:
    """Yields new games from boards of the games that began at a deal, where much is still to do.

    The careful player lingers where it is in trouble, and the other games seldom start there.
    """
    random, luck, cost = Random(seed), random_words(-seed), Costs().of
    for game in games[::GAMES_PER_DEAL]:
        board = random.choice(game)
        if cost(board) >= _MUCH_TO_DO:
            yield complete(play_carefully(board, luck))


def _walk(board: Board, moves: int, whim: int, random: Random) -> Board:
    """Returns a board from the second half of a game of so many moves, played with no foresight."""
    cost, game = Costs().of, [board]
    for _ in range(moves):
        if choices := [after for after in successors(game[-1]) if after not in game]:
            game.append(min(choices, key=lambda after: cost(after) + random.randrange(whim)))
    return random.choice(game[len(game) // 2 :])
