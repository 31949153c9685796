"""The hints of one game: the plan that is being followed, and what has been said on the way."""

from solitaire.analysis.advice import has_secrets
from solitaire.analysis.proofs import GLANCE, LOOK, STUDY
from solitaire.analysis.reasons import choose_reason
from solitaire.coach.checks import PositionChecks
from solitaire.coach.hints import Hint, choose_hint
from solitaire.core.claims import Claim, Reason
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict
from solitaire.core.steps import steps_of
from solitaire.formats.saves import Waypoint
from solitaire.player.game import OpenGame

REMEMBERED = 8
"""How many of the latest reasons a hint takes care not to repeat."""


class Guide:
    def __init__(self, game: OpenGame, checks: PositionChecks) -> None:
        self._game, self._proofs = game, checks.proofs
        self.given: Hint | None = None
        """The hint that the player has been given here, or the rest of one given before."""
        self._told: dict[int, Claim] = {}
        """The reasons that were given on the way to this position, by the move count."""
        self._no_win_from: Waypoint | None = None
        self._last_won: Position | None = None
        """The latest position that a hint found a win from."""
        self._last_chosen: Hint | None = None
        self.move_to(checks)

    def move_to(self, checks: PositionChecks) -> None:
        """Follows the game to a new position, which these checks are about."""
        self._checks = checks
        self.given = self.given and self.given.rest(checks.position)
        self.is_first_press = True
        """The player has had neither a nudge nor the move in this position."""
        self._told = {
            count: claim for count, claim in self._told.items() if count < self._game.count
        }
        self._tasks: dict[bool, Task[Hint | None]] = {}

    def note_told(self, reason: Reason | None) -> None:
        if reason:
            self._told[self._game.count] = reason.claim

    @property
    def told_lately(self) -> list[Claim]:
        """The latest reasons that were given in earlier positions, the very latest last."""
        earlier = [claim for count, claim in self._told.items() if count < self._game.count]
        return earlier[-REMEMBERED:]

    @property
    def budget(self) -> int:
        """The boards for a win from here. The first is worth a wait, as later ones build on it."""
        return STUDY if self._proofs.is_empty or not self._game.count else LOOK

    def task(self, may_peek: bool) -> Task[Hint | None]:
        """Returns the search for a hint. It is kept for the position, so it can start unasked."""
        if may_peek not in self._tasks:
            self._tasks[may_peek] = Task(self._with_reason(may_peek))
        return self._tasks[may_peek]

    def _with_reason(self, may_peek: bool) -> Search[Hint | None]:
        if not (hint := (yield from self._choose(may_peek))):
            return None
        position = self._game.position
        is_winning = self._proofs.verdict(position) is Verdict.WINNABLE
        may_prove = is_winning and (hint.peeks or not has_secrets(position))
        reason = yield from choose_reason(
            self._game.mode, hint.steps, self.told_lately, may_prove=may_prove
        )
        return hint._replace(reason=reason)

    def _choose(self, may_peek: bool) -> Search[Hint | None]:
        game, proofs, position = self._game, self._proofs, self._game.position
        line = yield from self._checks.finish.finished()
        if self.given and (may_peek or not self.given.peeks):
            return self.given
        # A way to finish is followed as far as progress, since the next position's may differ.
        if line:
            steps = steps_of(game.mode.rules, position, line)
            return Hint(steps, game.mode.explainer.to_progress(steps))
        # A line on which the solver has already failed is not worth another wait.
        budget = GLANCE if game.history.has_passed(self._no_win_from) else self.budget
        sequel = self._last_chosen.sequel_from(position) if self._last_chosen else ()
        hint = yield from choose_hint(proofs, position, may_peek, budget, self._last_won, sequel)
        self._last_chosen = hint
        if proofs.verdict(position) is Verdict.WINNABLE:
            self._last_won = hint.steps[hint.length - 1].after if hint else position
        elif budget > GLANCE and proofs.has_failed(position):
            self._no_win_from = game.history.waypoint(game.count)
        return hint
