"""The judge of a puzzle, which says of any line whether it is wrong or has made the point."""

from collections.abc import Sequence
from enum import Enum, auto

from solitaire.analysis.accuracy import Assessor
from solitaire.analysis.forks import fork_from_advice
from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.core.claims import Reason
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, is_same, replayed, same_step_in, steps_of

LONGEST_DOWNFALL = 24
LEEWAY = 0.15
"""Where cards are hidden, a move may be worth this much less than the answer, at the most."""


class Ruling(Enum):
    WRONG = auto()
    OPEN = auto()
    """Nothing is lost, and the point is still to be made."""
    SOLVED = auto()


class Judge:
    """Goes by proofs where nothing is hidden, and otherwise by the fair player's chances."""

    def __init__(
        self, mode: Mode, answer: Sequence[Step], trap: Step, budget: int = GLANCE
    ) -> None:
        self.mode, self.answer, self.trap, self.start = mode, answer, trap, trap.before
        self.proofs, assessor = Proofs(mode), Assessor(mode)
        self.worth, self.chance = assessor.worth, assessor.chance
        self.is_by_proof, self._budget = not self.start.unknown(), budget

    def ruling(self, line: Sequence[Step]) -> Search[Ruling]:
        """Returns how a line stands, if none of its steps before the last was wrong."""
        last = line[-1]
        if list(line) == list(self.answer):
            return Ruling.SOLVED
        if not (yield from self.is_sound(last)):
            return Ruling.WRONG
        is_over = last.reveals or self.mode.rules.is_won(last.after)
        is_made = is_over or self.is_the_point(last) or self._is_further(last)
        is_solved = is_made and (last.reveals or (yield from self.is_past_the_trap(last)))
        return Ruling.SOLVED if is_solved else Ruling.OPEN

    def is_sound(self, step: Step) -> Search[bool]:
        """Returns whether a step keeps the win, or about as good a chance as the answer."""
        if step in self.answer:
            return True
        if self.is_by_proof:
            return (yield from self.verdict(step)) is not Verdict.UNWINNABLE
        enough = yield from self.bar()
        if not step.reveals or self.is_the_point(step):
            # Chances are rough, so a step that decides nothing must also fall short of its start.
            start = max((yield from self.chance(self.start)), (yield from self.chance(step.before)))
            enough = min(enough, start - LEEWAY / 2)
        return (yield from self.worth(step)) >= enough

    def verdict(self, step: Step) -> Search[Verdict]:
        return self.proofs.decide(step.after, self._budget, step.before)

    def bar(self) -> Search[float]:
        """Returns the least chance that is about as good as the answer's."""
        best, worst = (yield from self.worth(self.answer[-1])), (yield from self.worth(self.trap))
        return best - min(LEEWAY, (best - worst) / 2)

    def is_the_point(self, step: Step) -> bool:
        """Returns whether a step does what the answer ends with, if only in another place."""
        point = self.answer[-1]
        if point.move.action or point.move.discard:
            return point.is_alike(step)
        return is_same(step.card, point.card) and step.goes_home == point.goes_home

    def is_past_the_trap(self, step: Step) -> Search[bool]:
        """Returns whether the win is proved where that counts, and the trap can do no more harm."""
        if self.is_by_proof and (yield from self.verdict(step)) is not Verdict.WINNABLE:
            return False
        if self.is_the_point(step):
            return True
        later = same_step_in(self.mode.rules, step.after, self.trap)
        return not later or (yield from self.is_sound(later))

    def _is_further(self, step: Step) -> bool:
        home = self.mode.rules.home
        return self.is_by_proof and home(step.after) > home(self.answer[-1].after)

    def lesson(self, step: Step, better: Sequence[Step]) -> Reason | None:
        """Returns what speaks against a step, beside the better line from the same position."""
        return self.mode.explainer.contrast(fork_from_advice(self.mode.rules, step, better))

    def downfall(self, step: Step) -> Search[list[Step]]:
        """Returns good play after a step that loses the game, until it runs out of useful moves."""
        mode, steps = self.mode, [step]
        player = mode.careful_player
        line = (yield from player.play(step.after, random_words(0))) if player else ()
        while len(steps := steps + steps_of(mode.rules, steps[-1].after, line)) <= LONGEST_DOWNFALL:
            if not (line := (yield from mode.advisor.hint(steps[-1].after)) or ()):
                break
        return steps[1 : LONGEST_DOWNFALL + 1]

    def rest_of_answer(self, line: Sequence[Step]) -> list[Step] | None:
        """Returns the answer's moves that a line has yet to make, if they can still be made."""
        if list(line) == list(self.answer[: len(line)]):
            return list(self.answer[len(line) :])
        left = list(self.answer)
        for step in line:
            if done := next((each for each in left if step.is_alike(each)), None):
                left.remove(done)
        made = list(replayed(self.mode.rules, line[-1].after, left))
        return [step for steps in made for step in steps] if made and all(made) else None


def length_of(line: Sequence[Step]) -> int:
    """Returns the number of moves, in which a row of draws counts as one."""
    return sum(
        not (step.is_browsing and n and line[n - 1].is_browsing) for n, step in enumerate(line)
    )
