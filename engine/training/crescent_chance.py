"""Learns the chance of Crescent's careful player, from fresh games of it on many boards."""

from collections.abc import Iterator
from random import Random

from solitaire.core.search import complete
from solitaire.games import find_mode
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.careful import WHIMS, WON
from solitaire.games.crescent.solver.chance import LUCKS, features
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from solitaire.games.crescent.solver.tidying import tidiest
from solitaire.search.chances import Features
from training import chances, deals
from training.crescent_boards import boards_from
from training.crescent_copy import Copy

DESIGN = chances.Design(hidden=(24,), part_units=24, epochs=12, decay=0.2)
_SHARES = {"crescent-3": 0.65, "crescent-5": 0.35}
_GAMES_PER_BOARD = 4
_CHECKED_BOARDS = 100


def train(games: int, seed: int) -> bytes:
    """Returns the contents of solver/chance.weights. Each of the `games` is a deal."""
    rows, won = zip(*samples(games, seed), strict=True)
    return chances.fit(chances.Table.of(rows), won, DESIGN, seed)


def samples(games: int, seed: int) -> Iterator[tuple[Features, float]]:
    """Yields the features of each board, with the share of fresh games that is won from it."""
    copy, random = Copy(), Random(seed)
    for number, board in enumerate(_boards(games, seed, copy, random)):
        lucks = [random.randbytes(WHIMS) for _ in range(_GAMES_PER_BOARD)]
        if number < _CHECKED_BOARDS:
            copy.check(board, lucks[0])
        wins = sum(WON in copy.outline(board, whims) for whims in lucks)
        tidy = complete(tidiest(board)) or board
        yield features(tidy, [copy.outline(tidy, whims) for whims in LUCKS]), wins / len(lucks)


def _boards(games: int, seed: int, copy: Copy, random: Random) -> Iterator[Board]:
    for name, share in _SHARES.items():
        for start in deals.at_random(find_mode(name), round(games * share), seed):
            for board in boards_from(Board.of(start), copy, random):
                if board.cards_left() and not is_deadlocked(board):
                    yield board
