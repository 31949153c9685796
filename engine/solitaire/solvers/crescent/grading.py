"""How hard a deal is, going by how far a careless player gets with it."""

from collections.abc import Iterator

from solitaire.games.crescent.rules import Crescent
from solitaire.position import Position
from solitaire.search import Search
from solitaire.shuffle import random_words
from solitaire.solvers.crescent.board import HOME, SHIFT, Board, run_length
from solitaire.solvers.crescent.solver import solve
from solitaire.solvers.outcome import Grade, Graded, Verdict

GRADE_BUDGET = 40_000
GAMES = 48

_LIMITS = {3: (41, 47), 5: (22, 27)}
"""By number of shifts: the most cards left over in an Easy deal, and in a Medium one."""


def grade(rules: Crescent, position: Position) -> Search[Graded | None]:
    """A fresh deal's grade and a win, or None if a short search finds no win."""
    outcome = yield from solve(rules, position, GRADE_BUDGET)
    if outcome.verdict is not Verdict.WINNABLE:
        return None
    left = yield from cards_left_over(Board.of(position))
    easy, medium = _LIMITS[rules.shifts]
    level = Grade.EASY if left <= easy else Grade.MEDIUM if left <= medium else Grade.HARD
    return Graded(level, outcome.line)


def cards_left_over(board: Board) -> Search[float]:
    """How many cards a careless player fails to send home, on average."""
    luck = random_words(0)
    total = 0
    for _ in range(GAMES):
        total += yield from _play_carelessly(board, luck)
    return total / GAMES


def _play_carelessly(board: Board, luck: Iterator[int]) -> Search[int]:
    """Send any card home; failing that, move any run onto another pile; failing that, shift."""
    while True:
        plays = board.card_plays()
        choices = [play for play in plays if play[1] == HOME] or [
            play for play in plays if _digs(board.piles[play[0]])
        ]
        if choices:
            source, target = play = choices[next(luck) % len(choices)]
            for _ in range(1 if target == HOME else run_length(board.piles[source])):
                board = board.after(play)
        elif board.can_shift():
            board = board.after(SHIFT)
            yield
        else:
            yield
            return board.cards_left()


def _digs(source: bytes) -> bool:
    """Whether moving the top run uncovers a card. Each such move joins two runs, so they end."""
    return run_length(source) < len(source)
