"""How hard a deal is, going by how the casual player and the careful one fare with it.

The grades lie apart, so that each is a clear step from the next. Most deals have none.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from solitaire.core.search import Search
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Grade
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.careful import wins_carefully
from solitaire.games.crescent.solver.casual import wins_casually
from solitaire.games.crescent.solver.chance import chance
from solitaire.search.grading import Luck, Standard, Tally, play_until

STANDARD = Standard(games=64, easy=36, medium=0)
"""The casual wins that make a deal Easy. The other grades need both players."""
_MOST_BEHIND = 1
"""A deal is let go once its wins stray further than this from what the grade needs."""


class _Wins(NamedTuple):
    """How many of its games a player must win."""

    player: Callable[[Board, Luck], Search[bool]]
    games: int
    least: int
    most: int

    def __call__(self, board: Board) -> Search[bool]:
        tally = yield from play_until(self._is_enough, partial(self.player, board), random_words(0))
        return sum(tally) == self.games and self.least <= tally.wins <= self.most

    def _is_enough(self, tally: Tally) -> bool:
        played = sum(tally)
        behind = self.least * played - tally.wins * self.games
        ahead = tally.wins * self.games - self.most * played
        return played == self.games or max(behind, ahead) > _MOST_BEHIND * self.games


class _Opens(NamedTuple):
    """The chance that the coach must state for the deal, so that it never belies the grade."""

    least: float
    most: float

    def __call__(self, board: Board) -> Search[bool]:
        return self.least <= (yield from chance(board)) <= self.most


def _is_mostly_won_casually(board: Board) -> Search[bool]:
    def is_enough(tally: Tally) -> bool:
        return sum(tally) == STANDARD.games or tally.losses - tally.wins > _MOST_BEHIND

    tally = yield from play_until(is_enough, partial(wins_casually, board), random_words(0))
    return tally.wins >= STANDARD.easy


_casual, _careful = partial(_Wins, wins_casually, 24), partial(_Wins, wins_carefully, 16)


class _Test(Protocol):
    def __call__(self, board: Board) -> Search[bool]: ...


_TESTS: dict[int, dict[Grade, tuple[_Test, ...]]] = {
    3: {
        Grade.EASY: (_is_mostly_won_casually, _Opens(0.55, 1)),
        Grade.MEDIUM: (_casual(6, 11), _Opens(0.35, 0.75), _careful(5, 12)),
        Grade.HARD: (_Opens(0, 0.3), _careful(1, 5), _casual(0, 1)),
    },
    5: {
        Grade.EASY: (_is_mostly_won_casually, _Opens(0.75, 1)),
        Grade.MEDIUM: (_casual(6, 11), _Opens(0.55, 0.8), _careful(8, 12)),
        Grade.HARD: (_Opens(0, 0.5), _careful(1, 8), _casual(0, 3)),
    },
}
"""What each grade asks of a deal, by the number of shifts. The likeliest to fail comes first."""


def grade_of(board: Board, wanted: Grade | None) -> Search[Grade | None]:
    """Returns a fresh deal's grade, or None if it has none or is not as `wanted`."""
    for grade in [wanted] if wanted else Grade:
        for test in _TESTS[board.shifts][grade]:
            if not (yield from test(board)):
                break
        else:
            return grade
    return None
