"""How hard a deal is, going by how a casual player fares with it."""

from functools import partial

from solitaire.core.search import Search
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Grade
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.casual import play_casually, wins_casually
from solitaire.search.grading import Standard, Tally, play_until

STANDARD = Standard(games=64, easy=36, medium=0)
"""The casual player wins too seldom for its wins to tell Medium from Hard."""
_MOST_BEHIND = 1
"""Easy deals are so rare that a deal is let go once its losses lead its wins by more than this."""
_GAMES_FOR_HARD = 24
_LEFT_FOR_HARD = {3: 34, 5: 14}
"""A Hard deal leaves more cards than this on average, as a quarter of deals do.

The keys are the numbers of shifts.
"""


def casual_grade(board: Board, wanted: Grade | None) -> Search[Grade | None]:
    """Returns Easy if the casual player mostly wins, and otherwise goes by the cards it leaves."""
    luck = random_words(0)
    tally = yield from play_until(_is_enough, partial(wins_casually, board), luck)
    if STANDARD.grade_of(tally.wins) is Grade.EASY:
        return Grade.EASY
    if wanted is Grade.EASY:
        return None
    left = 0
    for _ in range(_GAMES_FOR_HARD):
        left += yield from play_casually(board, luck)
    return Grade.HARD if left > _GAMES_FOR_HARD * _LEFT_FOR_HARD[board.shifts] else Grade.MEDIUM


def _is_enough(tally: Tally) -> bool:
    return sum(tally) == STANDARD.games or tally.losses - tally.wins > _MOST_BEHIND
