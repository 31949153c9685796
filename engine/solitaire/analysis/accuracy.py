"""A game's accuracy: the share of the player's chances that their moves kept."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from solitaire.analysis import advice
from solitaire.core.cards import DECK
from solitaire.core.mode import Mode
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import Step, step_of

FOLLOW_UP = 20
"""Where nothing is hidden, a move is worth the best chance that so many more moves bring."""
CARD_NOISE = 0.5 / len(DECK)
"""Where cards pay, two moves whose worths are this close are as good as each other."""


class Slip(NamedTuple):
    """A move that was clearly worth less than the best."""

    number: int
    best: float
    own: float
    advice: Line
    is_drift: bool = False
    """The chance has ebbed over several moves, so this one is not to blame alone."""


def kept_by(slips: Iterable[Slip]) -> float:
    return prod(slip.own / slip.best for slip in slips)


def accuracy(mode: Mode, steps: Sequence[Step]) -> Search[float | None]:
    """Returns the product of what a game's moves kept, or None in a mode that has no chances."""
    if steps and (yield from advice.estimate(mode, steps[0].before)) is None:
        return None
    return float(kept_by((yield from Assessor(mode).slips(steps))))


class Assessor:
    """Weighs the moves of one deal, each only once. No verdict and no luck enters it.

    A move's *worth* is the chance of winning after it, or where cards pay, the share of them that
    it brings home.
    """

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self._chances: dict[Position, float] = {}
        self._worths: dict[tuple[Position, Move], float] = {}
        self._slips: dict[Step, Slip | None] = {}

    def chance(self, position: Position) -> Search[float]:
        if position not in self._chances:
            self._chances[position] = (yield from advice.estimate(self.mode, position)) or 0.0
            yield
        return self._chances[position]

    def worth(self, step: Step) -> Search[float]:
        """Returns a step's worth, as it stood before any card turned up."""
        mode, key = self.mode, (step.before, step.move)
        if not (mode.rules.stake or step.reveals):
            return (yield from self.chance(step.after))
        if key not in self._worths:
            found = yield from (advice.cards_home if mode.rules.stake else advice.weigh)(mode, *key)
            self._worths[key] = (found or 0.0) / (len(DECK) if mode.rules.stake else 1)
        return self._worths[key]

    def is_better(self, worth: float, other: float) -> bool:
        """Returns whether the one worth exceeds the other by more than their noise."""
        if self.mode.careful_player:
            return advice.is_steep(self.mode, worth, other)
        return worth - other > (CARD_NOISE if self.mode.rules.stake else advice.NOISE)

    def slips(self, steps: Sequence[Step], first: int = 0, hinted: int = 0) -> Search[list[Slip]]:
        """Returns the slips in a game's steps from the index `first` on.

        `hinted` has a bit for each step that a hint asked for, the lowest for the first.
        """
        own = [index for index in range(first, len(steps)) if not hinted >> index & 1]
        return (self._in_sight if self.mode.careful_player else self._in_the_dark)(steps, own)

    def _in_the_dark(self, steps: Sequence[Step], indices: Iterable[int]) -> Search[list[Slip]]:
        found = []
        for index in indices:
            if (step := steps[index]) not in self._slips:
                self._slips[step] = yield from self._slip(steps, index)
            if slip := self._slips[step]:
                found.append(slip._replace(number=index + 1))
            yield
        return found

    def _slip(self, steps: Sequence[Step], index: int) -> Search[Slip | None]:
        step = steps[index]
        is_suspect = yield from self._is_suspect(step)
        if not (line := is_suspect and (yield from self._ignored(steps, index))):
            return None
        best = yield from self.worth(step_of(self.mode.rules, step.before, line[0]))
        own = yield from self.worth(step)
        return Slip(index + 1, best, own, line) if self.is_better(best, own) else None

    def _is_suspect(self, step: Step) -> Search[bool]:
        """Returns whether a step is worth the advice, which costs far more than a chance."""
        if self.mode.rules.stake:
            return advice.is_a_choice(self.mode, step)
        before = yield from self.chance(step.before)
        return before > advice.NOISE and self.is_better(before, (yield from self.worth(step)))

    def _in_sight(self, steps: Sequence[Step], indices: Iterable[int]) -> Search[list[Slip]]:
        """Counts only the falls that last, since one value of a careful player's chance is rough.

        A fall may take many moves. It is counted at the one that makes it steep.
        """
        found, level, last = [], 0.0, -1
        for index in indices:
            before = 1.0
            for step in steps[max(0, index - 1) : index + 1]:
                before = min(before, (yield from self.chance(step.before)))
            level, last = max(level, before) if index == last + 1 else before, index
            own = yield from self._best_to_come(steps[index : index + FOLLOW_UP + 1], level)
            if self.is_better(level, own):
                if line := (yield from self._ignored(steps, index)):
                    found.append(Slip(index + 1, level, own, line, not self.is_better(before, own)))
                level = own
        return found

    def _best_to_come(self, steps: Sequence[Step], level: float) -> Search[float]:
        """Returns the best chance after any of the steps, or the first that is near the level."""
        best = 0.0
        for step in steps:
            if not self.is_better(level, best := max(best, (yield from self.chance(step.after)))):
                break
        return best

    def _ignored(self, steps: Sequence[Step], index: int) -> Search[Line]:
        return advice.ignored_advice(self.mode, steps[: index + 1])
