"""The search for the move at which a game turned from winnable to lost."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.analysis.proofs import GLANCE, LOOK, Proofs
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Verdict

SPREAD = 6
"""How many positions of a stretch are glanced at, before the stretch is narrowed."""
FIRST_STRIDE = 4
DEEPER = 3
"""Each round of deeper searches has this many times the budget of the last."""


class Probe(NamedTuple):
    """A search of the position after so many `moves`."""

    moves: int
    budget: int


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
        self._tried: dict[int, int] = {}  # The largest budget that each position has had.

    def verdict(self, index: int) -> Verdict:
        if index <= self.last_winnable:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if index >= self.first_lost else Verdict.UNKNOWN

    @property
    def turning_move(self) -> int | None:
        """The number of the move after which no win has been found."""
        return self.last_winnable + 1 if 0 <= self.last_winnable < len(self.positions) - 1 else None

    @property
    def losing_move(self) -> int | None:
        """The number of the move that is proved to have lost a game that could be won."""
        return self.turning_move if self.is_settled else None

    @property
    def is_settled(self) -> bool:
        """Whether every position has its verdict."""
        return self.first_lost == self.last_winnable + 1

    def survey(self) -> Search[None]:
        """Finds the turn with small budgets, which settles most games whose loss can be proved."""
        yield from self.recall()
        for probe in self.glances():
            yield from self.probe(probe)

    def recall(self) -> Search[None]:
        """Takes in what the proofs already know."""
        for index in reversed(range(self.last_winnable + 1, self.first_lost)):
            self._note(index, self._proofs.verdict(self.positions[index]))
            if index <= self.last_winnable:
                break
            yield

    def glances(self) -> Iterator[Probe]:
        """Yields probes that narrow the undecided stretch. Each must be made before the next."""
        beyond = self.first_lost
        while (gap := beyond - self.last_winnable - 1) > 0:
            lowest = self.last_winnable + 1
            spread = {lowest + (gap - 1) * n // (SPREAD - 1) for n in range(SPREAD)}
            for index in sorted(spread, reverse=True):
                yield from self._untried(index, GLANCE)
                if index <= self.last_winnable:
                    break
                beyond = index

    def deeper_probes(self, most: int) -> Iterator[Probe]:
        """Yields rounds of ever dearer probes, with budgets up to `most`."""
        budget = LOOK
        while budget <= most:
            yield from self._push(budget)
            if budget > LOOK:
                yield from self._reach(budget // DEEPER)
            budget *= DEEPER

    def _push(self, budget: int) -> Iterator[Probe]:
        """Yields probes just beyond the last win, until the very next position stays undecided."""
        stride = FIRST_STRIDE
        while stride and not self.is_settled:
            stride = min(stride, (self.first_lost - self.last_winnable) // 2)
            index = self.last_winnable + stride
            yield from self._untried(index, budget)
            if self.verdict(index) is Verdict.WINNABLE:
                stride *= 2
            elif self.verdict(index) is Verdict.UNKNOWN:
                stride = (stride + 2) // 4

    def _reach(self, budget: int) -> Iterator[Probe]:
        """Yields probes in the middle of the undecided stretch, for as long as they halve it."""
        while not self.is_settled:
            index = (self.last_winnable + self.first_lost) // 2
            yield from self._untried(index, budget)
            if self.verdict(index) is Verdict.UNKNOWN:
                return

    def _untried(self, index: int, budget: int) -> Iterator[Probe]:
        if self.verdict(index) is Verdict.UNKNOWN and self._tried.get(index, 0) < budget:
            yield Probe(index, budget)

    def probe(self, probe: Probe) -> Search[None]:
        index, budget = probe
        near = self.positions[self.last_winnable] if self.last_winnable >= 0 else None
        self._note(index, (yield from self._proofs.decide(self.positions[index], budget, near)))
        self._tried[index] = budget

    def _note(self, index: int, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            self.last_winnable = max(self.last_winnable, index)
        elif verdict is Verdict.UNWINNABLE:
            self.first_lost = min(self.first_lost, index)
