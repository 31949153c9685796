"""When something that went wrong comes back. Each success in turn makes the wait longer."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

WAITS = (1, 3, 7, 21)
"""The days until the next try, by the number of successes in a row. One more, and it is learned."""


class Repetition(NamedTuple):
    """Of two for the same thing, the greater is the later."""

    tried: int = 0
    """The time of the latest try, in milliseconds since 1970."""
    day: int = 0
    """The day of the latest try that was due, as `date.toordinal` gives it."""
    streak: int = 0

    @property
    def is_learned(self) -> bool:
        return self.streak >= len(WAITS)

    def days_left(self, today: date) -> int | None:
        """Returns the days until it is due, 0 or fewer if it is, or None once it is learned."""
        if self.is_learned:
            return None
        passed = today.toordinal() - self.day
        # A day that is still to come was noted under a wrong clock, or in another time zone.
        return WAITS[self.streak] - passed if passed >= -1 else 0

    def is_due(self, today: date) -> bool:
        return (left := self.days_left(today)) is not None and left <= 0

    def after(self, is_solved: bool, now: int, today: date) -> Repetition:
        """Returns the state after a try. A success before it is due does not lengthen the wait."""
        tried = max(now, self.tried + 1)
        if is_solved and not self.is_due(today):
            return self._replace(tried=tried)
        return Repetition(tried, today.toordinal(), self.streak + 1 if is_solved else 0)

    def learned(self, now: int) -> Repetition:
        return self._replace(tried=max(now, self.tried + 1), streak=len(WAITS))
