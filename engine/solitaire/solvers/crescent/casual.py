"""A casual player, who digs for the cards that are wanted now and plans no further."""

from collections.abc import Iterator

from solitaire.search import Search
from solitaire.solvers.crescent.board import HOME, SHIFT, Board, Play, run_length
from solitaire.solvers.crescent.suits import NEIGHBOURS, RANKS, WANTED

_NOT_THERE = 99


def play_casually(board: Board, luck: Iterator[int]) -> Search[int]:
    """Play one game, choosing among equal moves by luck, and say how many cards are left."""
    while True:
        while choices := _favourites(board):
            source, target = play = choices[next(luck) % len(choices)]
            for _ in range(1 if target == HOME else run_length(board.piles[source])):
                board = board.after(play)
        yield
        if not board.can_shift():
            return board.cards_left()
        board = board.after(SHIFT)


def _favourites(board: Board) -> list[Play]:
    """Cards to send home, or else runs to move off the piles where a wanted card is nearest."""
    piles = board.piles
    clubs, diamonds, hearts, spades = [WANTED[stage] for stage in board.stages]
    wanted = clubs | diamonds << RANKS | hearts << 2 * RANKS | spades << 3 * RANKS
    homeward = [(n, HOME) for n, pile in enumerate(piles) if pile and wanted >> pile[-1] & 1]
    if homeward:
        # An emptied pile is gone for good, so a last card is the last to go.
        return [play for play in homeward if len(piles[play[0]]) > 1] or homeward
    # Each of these joins two runs into one, so the game cannot go round in circles.
    digs = {
        (source, target): _runs_over(piles[source], wanted)
        for source, target in board.card_plays()
        if run_length(piles[source]) < len(piles[source])
    }
    nearest = min(digs.values(), default=0)
    return [play for play, depth in digs.items() if depth == nearest]


def _runs_over(pile: bytes, wanted: int) -> int:
    """How many runs lie over the highest run that has a wanted card."""
    runs, above = 0, pile[-1]
    for card in pile[-2::-1]:
        runs += card not in NEIGHBOURS[above]
        if wanted >> card & 1:
            return runs
        above = card
    return _NOT_THERE
