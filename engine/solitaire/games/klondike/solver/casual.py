"""The casual player by whom deals are graded, who cannot see the hidden cards."""

from collections.abc import Iterator

from solitaire.core.search import Search
from solitaire.games.klondike.solver.board import (
    HOME,
    LOOSE,
    ROOTS,
    UNDEALT,
    is_won,
    landing,
)
from solitaire.games.klondike.solver.cardsets import EVERYTHING, KINGS, CardSet, due, safe
from solitaire.games.klondike.solver.playout import Playout, placements


def wins_casually(play: Playout, luck: Iterator[int]) -> Search[bool]:
    """Plays one game, picking among the most tempting moves by luck, and returns whether it won."""
    while options := most_tempting(play):
        play = options[next(luck) % len(options)]
        yield
    return is_won(play.board)


def most_tempting(play: Playout, offered: CardSet = EVERYTHING) -> list[Playout]:
    """Returns the game after each of the most tempting moves.

    A safe card home comes first, then a card turned up or a column emptied, then any other gain.
    Only the `offered` undealt cards may be played.
    """
    board = play.board
    home, roots = board >> HOME & EVERYTHING, board >> ROOTS & EVERYTHING
    face_up, undealt = roots | board >> LOOSE, board >> UNDEALT & offered
    wanted, fitting = due(home), landing(board)
    for up, across in (
        (safe(home) & face_up, 0),
        (wanted & roots, fitting & roots & ~(KINGS & play.origin.bottoms)),
        (wanted & (face_up | undealt), fitting & undealt),
    ):
        if options := [
            after for placement in placements(up, across) if (after := play.after(placement))
        ]:
            return options
    return []
