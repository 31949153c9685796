"""The work meter, which keeps a search within its budget and tells it when to pause."""

import sys

STEPS_PER_SLICE = 12
"""How many steps a search takes between two pauses. No result depends on this number."""


class Meter:
    """Counts a search's work in boards, so that a budget means the same on every device."""

    __slots__ = ("_budget", "_steps_to_pause", "left")

    def __init__(self, budget: int | None = None) -> None:
        self._budget = sys.maxsize if budget is None else budget
        self._steps_to_pause = STEPS_PER_SLICE
        self.left = self._budget
        """The boards that remain. A search stops once this is zero or less."""

    @property
    def spent(self) -> int:
        return self._budget - self.left

    def step(self, boards: int = 1) -> bool:
        """Counts one step that looked at these boards, and returns whether a pause is due."""
        self.left -= boards
        self._steps_to_pause -= 1
        if self._steps_to_pause:
            return False
        self._steps_to_pause = STEPS_PER_SLICE
        return True
