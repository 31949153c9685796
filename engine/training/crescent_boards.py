"""Boards from the games of good, middling and clumsy players, for Crescent's chance to learn on."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from solitaire.games.crescent.solver.board import HOME, SHIFT, Board, Play
from solitaire.games.crescent.solver.careful import WHIMS
from training.crescent_copy import Copy

_PLAYERS = ((1, 1), (1, 6), (1, 20), (2, 1), (2, 1), (2, 6), (4, 1), (8, 1))
"""The width and the whim of each player who sweeps."""
_HASTY_SHARE = 0.3
_FORESIGHT = 40
_BOARDS_PER_GAME = 4
_SLIP_SHARE = 0.4
_EARLY_SHIFT_SHARE = 0.1


def boards_from(deal: Board, copy: Copy, random: Random) -> list[Board]:
    """Returns the deal, some boards of one player's game, and some of another who takes over."""
    first = _some_boards(deal, copy, random)
    return [deal, *first, *_some_boards(random.choice(first), copy, random)]


def _some_boards(start: Board, copy: Copy, random: Random) -> list[Board]:
    if random.random() < _HASTY_SHARE:
        plays = list(_hasty_game(start, random))
    else:
        plays = copy.play(start, random.randbytes(WHIMS), *random.choice(_PLAYERS))
    game = list(accumulate(plays, Board.after, initial=start))
    # The last boards of a game are mostly decided, so the earlier ones are favoured.
    places = (int(len(game) * random.random() ** 1.3) for _ in range(_BOARDS_PER_GAME))
    return [_after_slips(game[place], random) for place in places]


def _after_slips(board: Board, random: Random) -> Board:
    while random.random() < _SLIP_SHARE:
        if board.can_shift() and random.random() < _EARLY_SHIFT_SHARE:
            board = board.after(SHIFT)
        elif plays := board.card_plays():
            board = board.after(random.choice(plays))
    return board


def _hasty_game(board: Board, random: Random) -> Iterator[Play]:
    """Yields the plays of someone who takes the nearest card home, and shifts if none is near."""
    while plays := _way_home(board, random) or [SHIFT] * board.can_shift():
        for play in plays:
            board = board.after(play)
            yield play


def _way_home(start: Board, random: Random) -> list[Play]:
    seen, queue = {start}, [(start, list[Play]())]
    for board, path in queue:
        plays = board.card_plays()
        if homeward := [play for play in plays if play[1] == HOME]:
            return [*path, random.choice(homeward)]
        for play in plays:
            if len(queue) < _FORESIGHT and (after := board.after(play)) not in seen:
                seen.add(after)
                queue.append((after, [*path, play]))
    return []
