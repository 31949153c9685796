"""How hard a deal is, going by how far a casual player gets with it."""

from solitaire.games.crescent.rules import Crescent
from solitaire.position import Position
from solitaire.search import Search
from solitaire.shuffle import random_words
from solitaire.solvers.crescent.board import Board
from solitaire.solvers.crescent.casual import play_casually
from solitaire.solvers.crescent.solver import solve
from solitaire.solvers.outcome import Grade, Graded, Verdict

GRADE_BUDGET = 40_000
GAMES = 64

_LIMITS = {3: (26, 38), 5: (12, 19)}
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
    """How many cards a casual player fails to send home, on average."""
    luck = random_words(0)
    total = 0
    for _ in range(GAMES):
        total += yield from play_casually(board, luck)
    return total / GAMES
