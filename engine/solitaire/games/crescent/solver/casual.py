"""A casual player, who digs for the cards that are wanted now and looks only a little way ahead."""

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board, Play, run_length
from solitaire.games.crescent.solver.suits import NEIGHBOURS, RANKS, WANTED
from solitaire.search.grading import Luck

_NOT_THERE = 99
_FORESIGHT = 30
"""How many boards the player looks through for a card to send home: two or three moves' worth."""


def wins_casually(board: Board, luck: Luck) -> Search[bool]:
    """Plays one game, choosing among equal moves by luck, and returns whether it is won."""
    while True:
        while choices := _favourites(board):
            source, target = play = choices[next(luck) % len(choices)]
            for _ in range(1 if target == HOME else run_length(board.piles[source])):
                board = board.after(play)
        yield
        if ahead := _look_ahead(board):
            board = ahead
        elif board.can_shift():
            board = board.after(SHIFT)
        else:
            return not board.cards_left()


def _favourites(board: Board) -> list[Play]:
    """Returns the plays that send a card home, or else those that dig for a wanted card."""
    piles = board.piles
    clubs, diamonds, hearts, spades = [WANTED[stage] for stage in board.stages]
    wanted = clubs | diamonds << RANKS | hearts << 2 * RANKS | spades << 3 * RANKS
    homeward = [(n, HOME) for n, pile in enumerate(piles) if pile and wanted >> pile[-1] & 1]
    # An emptied pile is gone for good, so a last card is the last to go.
    if early := [(source, HOME) for source, _ in homeward if len(piles[source]) > 1]:
        return early
    # Each of these joins two runs into one, so the game cannot go round in circles.
    digs = {
        (source, target): _runs_over(piles[source], wanted)
        for source, target in board.card_plays()
        if run_length(piles[source]) < len(piles[source])
    }
    nearest = min(digs.values(), default=0)
    return [play for play, depth in digs.items() if depth == nearest] or homeward


def _look_ahead(start: Board) -> Board | None:
    """Returns the nearest board from which a card can go home, or None if none is near."""
    boards = [start]
    for board in boards:
        plays = board.card_plays()
        if any(target == HOME for _, target in plays):
            return board
        for play in plays:
            if len(boards) < _FORESIGHT and (after := board.after(play)) not in boards:
                boards.append(after)
    return None


def _runs_over(pile: bytes, wanted: int) -> int:
    """Returns how many runs lie over the highest run that has a wanted card."""
    runs, above = 0, pile[-1]
    for card in pile[-2::-1]:
        runs += card not in NEIGHBOURS[above]
        if wanted >> card & 1:
            return runs
        above = card
    return _NOT_THERE
