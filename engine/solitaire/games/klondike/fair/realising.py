"""Turns a move between boards into moves of the real game."""

from collections import deque

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.klondike.fair.knowledge import Knowledge
from solitaire.games.klondike.rules import STOCK, WASTE, Klondike
from solitaire.games.klondike.solver.board import HOME, ROOTS, UNDEALT, Board
from solitaire.games.klondike.solver.cardsets import BASES, CARDS, EVERYTHING, RANK, number
from solitaire.games.klondike.solver.playout import Placement
from solitaire.games.klondike.solver.transcript import Transcript


def moves_toward(
    rules: Klondike, position: Position, known: Knowledge, goal: Board
) -> Search[Line]:
    """Returns the first step of a shortest way to a board, with the draws or the hop it needs.

    Each such step leaves a shorter way, which is why asking again after it cannot go in circles.
    """
    transcript = Transcript(rules, position)
    step = yield from _first_step(position, known, goal)
    transcript.follow(step, _going_home(known.board))
    return tuple(transcript.moves)


def _first_step(position: Position, known: Knowledge, goal: Board) -> Search[Placement]:
    goals = yield from known.equivalents(goal)
    gone = known.board & ~goal
    leaving = (gone >> ROOTS | gone >> UNDEALT) & EVERYTHING
    waste = position.piles[WASTE]
    coming = (*waste[-1:], *position.piles[STOCK][::-1], *waste[:-1])
    wait = {number(card): place for place, card in enumerate(coming, 1)}

    def distance(step: tuple[Placement, Board]) -> int:
        placement, _ = step
        return wait.get(placement.card, 0)

    # Drawing toward the nearest card keeps it the nearest.
    firsts = sorted(known.steps(known.board, leaving), key=distance)
    frontier, seen = deque(firsts), {known.board, *(board for _, board in firsts)}
    while True:
        first, board = frontier.popleft()
        if known.settled(board) in goals:
            return first
        for _, after in known.steps(board, leaving):
            if after not in seen:
                seen.add(after)
                frontier.append((first, after))
        yield


def _going_home(board: Board) -> list[Placement]:
    """Returns the likely order in which cards go home, which says which parent to cover."""
    clubs = EVERYTHING // BASES
    heights = [(board >> HOME & clubs << suit).bit_count() for suit in range(RANK)]
    cards = sorted(CARDS, key=lambda card: card // RANK - heights[card % RANK])
    return [Placement(card, home=True) for card in cards]
