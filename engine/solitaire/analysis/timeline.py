"""The search for the move at which a game turned from winnable to lost."""

from collections.abc import Sequence

from solitaire.analysis.proofs import GLANCE, LOOK, STUDY, Proofs
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Verdict

SPREAD = 6
"""How many positions of a stretch are glanced at, before the stretch is narrowed."""
FIRST_STRIDE = 4
_DEEPER = ((10, LOOK), (1, STUDY))
"""The searches that follow once the very next position has no win.

Each has a distance in moves from the last winnable position, and a budget.
"""


class Timeline:
    """The verdicts on a game's positions, which are numbered by the moves made, from 0.

    A win that is hard to find may be followed by an easy one, so a search that finds none says
    little about later positions. That is why the game is gone through from its end.
    """

    def __init__(self, positions: Sequence[Position], proofs: Proofs) -> None:
        self.positions = positions
        self.last_winnable = -1
        self.first_lost = len(positions)
        self._proofs = proofs

    def verdict(self, index: int) -> Verdict:
        if index <= self.last_winnable:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if index >= self.first_lost else Verdict.UNKNOWN

    @property
    def turning_move(self) -> int | None:
        """The number of the move after which no win has been found."""
        return self.last_winnable + 1 if 0 <= self.last_winnable < len(self.positions) - 1 else None

    @property
    def is_settled(self) -> bool:
        """Whether every position has its verdict."""
        return self.first_lost == self.last_winnable + 1

    def survey(self) -> Search[None]:
        """Finds the turn with small budgets, which settles most games whose loss can be proved."""
        for index in reversed(range(len(self.positions))):
            self._note(index, self._proofs.verdict(self.positions[index]))
            if self.last_winnable >= 0:
                break
            yield
        yield from self._narrow()

    def deepen(self, most: int = STUDY) -> Search[None]:
        """Searches harder just beyond the last win, with budgets up to `most`."""
        stride = FIRST_STRIDE
        while not self.is_settled:
            if stride:
                is_won = yield from self._try(self.last_winnable + stride, LOOK)
                stride = 2 * stride if is_won else stride // 2
                continue
            for distance, budget in _DEEPER:
                if budget <= most and (yield from self._try(self.last_winnable + distance, budget)):
                    stride = 1
                    break
            else:
                return

    def _narrow(self) -> Search[None]:
        """Narrows the undecided stretch, until the position after the last win is glanced at."""
        beyond = self.first_lost
        while (gap := beyond - self.last_winnable - 1) > 0:
            lowest = self.last_winnable + 1
            spread = {lowest + (gap - 1) * n // (SPREAD - 1) for n in range(SPREAD)}
            for index in sorted(spread, reverse=True):
                if (yield from self._try(index, GLANCE)):
                    break
                beyond = index

    def _try(self, index: int, budget: int) -> Search[bool]:
        """Decides a position within `budget`, and returns whether it is known to be winnable."""
        if self.verdict(index) is Verdict.UNKNOWN:
            near = self.positions[self.last_winnable] if self.last_winnable >= 0 else None
            self._note(index, (yield from self._proofs.decide(self.positions[index], budget, near)))
        return index <= self.last_winnable

    def _note(self, index: int, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            self.last_winnable = max(self.last_winnable, index)
        elif verdict is Verdict.UNWINNABLE:
            self.first_lost = min(self.first_lost, index)
