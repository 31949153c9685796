"""The searches that are run on one position, whether or not anyone asks for their results."""

from solitaire.analysis.proofs import STUDY, Proofs
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict

VERDICT_BUDGET = STUDY
"""The most boards that are spent on a verdict."""


class PositionChecks:
    def __init__(self, proofs: Proofs, position: Position, before: Position | None) -> None:
        self.mode, self.position, self.proofs = proofs.mode, position, proofs
        self.finish = Task(self.mode.advisor.finish(position))
        self.stuck_check = Task(self._check_stuck())
        for check in (self.finish, self.stuck_check):
            check.run(0)  # One step settles most positions.
        self.solver = Task(proofs.decide(position, VERDICT_BUDGET, before))

    def _check_stuck(self) -> Search[bool]:
        stuck = yield from self.mode.advisor.is_stuck(self.position)
        if stuck:
            self.proofs.learn_loss(self.position)
        return stuck

    @property
    def is_stuck(self) -> bool | None:
        """Returns whether no useful move is left, or None while the check is running."""
        return self.stuck_check.result

    @property
    def can_finish(self) -> bool | None:
        """Returns whether Auto-complete is on offer, or None while the check is running."""
        return bool(self.finish.result) if self.finish.done else None

    @property
    def verdict(self) -> Verdict | None:
        """Returns the verdict, or None while the solver is still looking for one."""
        verdict = self.proofs.verdict(self.position)
        return verdict if self.solver.done or verdict is not Verdict.UNKNOWN else None

    def decided(self) -> Search[Verdict]:
        """Works on the checks until there is a verdict, and returns it."""
        while (verdict := self.verdict) is None:
            self.stuck_check.run(0)
            self.solver.run(0)
            yield
        return verdict
