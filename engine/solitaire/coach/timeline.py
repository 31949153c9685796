"""Where a game turned. A game is winnable up to some move and lost from the next, so it bisects."""

from solitaire.coach.knowledge import Knowledge
from solitaire.position import Position
from solitaire.search import Search
from solitaire.solvers.outcome import Verdict


class Timeline:
    """Positions are numbered by the moves made, from 0 for the deal."""

    def __init__(self, positions: list[Position], knowledge: Knowledge) -> None:
        self.positions = positions
        self.last_winnable = -1
        self.first_lost = len(positions)
        self._knowledge = knowledge

    def verdict(self, index: int) -> Verdict:
        if index <= self.last_winnable:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if index >= self.first_lost else Verdict.UNKNOWN

    @property
    def losing_move(self) -> int | None:
        """The number of the move that is proved to have lost the game."""
        is_pinned = self.first_lost == self.last_winnable + 1
        return self.first_lost if is_pinned and 0 < self.first_lost < len(self.positions) else None

    def analyse(self, seconds: float, patience: int) -> Search[None]:
        """Give each position that many seconds, and stop after `patience` undecided ones."""
        for index, position in enumerate(self.positions):
            self._note(index, self._knowledge.verdict(position))
            yield
        undecided: list[int] = []
        while len(undecided) < patience and (index := self._next_to_try(undecided)) >= 0:
            verdict = yield from self._knowledge.decide(self.positions[index], seconds)
            self._note(index, verdict)
            if verdict is Verdict.UNKNOWN:
                undecided.append(index)

    def _note(self, index: int, verdict: Verdict) -> None:
        if verdict is Verdict.WINNABLE:
            self.last_winnable = max(self.last_winnable, index)
        elif verdict is Verdict.UNWINNABLE:
            self.first_lost = min(self.first_lost, index)

    def _next_to_try(self, undecided: list[int]) -> int:
        """The two ends, then the middle of the open stretch next to what is winnable, then of
        the one next to what is lost; -1 when there is nothing left to try."""
        low, high = self.last_winnable, self.first_lost
        for end in (len(self.positions) - 1, 0):
            if low < end < high and end not in undecided:
                return end
        marks = [low, *sorted(index for index in undecided if low < index < high), high]
        for left, right in (marks[:2], marks[-2:]):
            if right - left > 1:
                return (left + right) // 2
        return -1
