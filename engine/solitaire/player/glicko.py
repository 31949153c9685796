"""A puzzle rating, by Mark Glickman's Glicko system, with each puzzle as a period of its own."""

from __future__ import annotations

from math import hypot, log, pi, sqrt
from typing import NamedTuple

PUZZLE_DEVIATION = 80
"""The doubt about a puzzle's own rating."""
DRIFT_PER_PUZZLE, DRIFT_PER_DAY = 12, 5
"""How far a player's true skill may move, so that the rating never stops following it."""
SETTLED = 100
"""A rating is provisional until its deviation is below this."""
_Q = log(10) / 400
_TRUST = 1 / sqrt(1 + 3 * (_Q * PUZZLE_DEVIATION / pi) ** 2)


class Glicko(NamedTuple):
    rating: float = 1300
    deviation: float = 350

    @property
    def is_provisional(self) -> bool:
        return self.deviation >= SETTLED

    def expected(self, puzzle: float) -> float:
        """Returns the chance of solving a puzzle that has this rating."""
        return float(1 / (1 + 10 ** (_TRUST * (puzzle - self.rating) / 400)))

    def rating_for(self, chance: float) -> float:
        """Returns the rating of a puzzle that is solved with this chance."""
        return self.rating - log(chance / (1 - chance)) / (_Q * _TRUST)

    def after(self, puzzle: float, is_solved: bool, days: float = 0) -> Glicko:
        """Returns the rating after a puzzle that was tried so many days after the last."""
        drift = hypot(DRIFT_PER_PUZZLE, DRIFT_PER_DAY * sqrt(days))
        doubt, expected = (
            min(hypot(self.deviation, drift), Glicko().deviation),
            self.expected(puzzle),
        )
        variance = 1 / (doubt**-2 + (_Q * _TRUST) ** 2 * expected * (1 - expected))
        return Glicko(self.rating + _Q * _TRUST * variance * (is_solved - expected), sqrt(variance))
