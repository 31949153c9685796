"""The searches that are run on one position, whether or not anyone asks for their results."""

from solitaire.analysis.proofs import Proofs
from solitaire.core.position import Position
from solitaire.core.search import Search, Task, within
from solitaire.core.solver import Verdict

SOLVER_SECONDS = 6.0
"""The longest time that is spent on a verdict."""


class PositionChecks:
    def __init__(self, proofs: Proofs, position: Position, before: Position | None) -> None:
        self.mode, self.position, self.proofs = proofs.mode, position, proofs
        self.finish = Task(self.mode.advisor.finish(position))
        self.stuck_check = Task(self._check_stuck())
        for check in (self.finish, self.stuck_check):
            check.run(0)  # One step settles most positions.
        deciding = proofs.decide(position, self.mode.solver.budget, before)
        self.solver = Task(within(SOLVER_SECONDS, deciding))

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
