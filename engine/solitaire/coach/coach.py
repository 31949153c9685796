"""What the coach is doing for one game."""

from time import perf_counter
from typing import NamedTuple

from solitaire.analysis.advice import has_secrets
from solitaire.analysis.proofs import GLANCE, LOOK, STUDY, Proofs
from solitaire.analysis.reasons import choose_reason
from solitaire.coach.afterword import Afterword
from solitaire.coach.checks import PositionChecks
from solitaire.coach.drill import Drill
from solitaire.coach.hints import Hint, choose_hint
from solitaire.coach.review import Review
from solitaire.core.cards import Card
from solitaire.core.claims import Claim, Reason
from solitaire.core.messages import Text
from solitaire.core.moves import Move
from solitaire.core.names import Names, never_shown
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict
from solitaire.core.steps import steps_of
from solitaire.formats.records import Record
from solitaire.formats.saves import Milestone
from solitaire.player.game import OpenGame

AFTERWORD_MOVES = 3
"""The remark about the game that was given up goes away after this many moves of the next."""
REMEMBERED = 8
"""How many of the latest reasons a hint takes care not to repeat."""


class Answer(NamedTuple):
    text: Text
    hint: Move | None = None
    cards: tuple[Card, ...] = ()
    """The cards that the text points out."""
    reason: Reason | None = None
    """The claim that the text makes, if it makes one."""
    verdict: Verdict | None = None
    rewind_to: int | None = None
    can_show: bool = False
    is_aid: bool = True


class Coach:
    question: Task[Answer] | None
    hint: Move | None
    """The move that is highlighted."""
    marked: tuple[Card, ...]
    """The cards that the hint's reason speaks of."""

    def __init__(self, game: OpenGame) -> None:
        self.game = game
        self.proofs = Proofs(game.mode)
        self.review: Review | None = None
        self.drill: Drill | None = None
        """The set of puzzles that the review is one of."""
        self.afterword: Afterword | None = None
        self.is_showing = False
        """The solver is playing the game out."""
        self.given_hint: Hint | None = None
        """The hint that the player has been given here, or the rest of one given before."""
        self._reasons_told: dict[int, Claim] = {}
        """The reasons that were given on the way to this position, by the move count."""
        self._no_win_from: Milestone | None = None
        self._last_won: Position | None = None
        """The latest position that a hint found a win from."""
        self._reset_for_position()

    def follow(self) -> None:
        """Drops the work that a change to the game has made stale. Call it after every change."""
        checked, position = self.checks.position, self.game.position
        if position is not checked:
            if self.game.history.position_before is checked:
                self.proofs.learn_move(checked, position)
            self.given_hint = self.given_hint and self.given_hint.rest(position)
            told = self._reasons_told.items()
            self._reasons_told = {n: claim for n, claim in told if n < self.game.count}
            self._reset_for_position()
        if self.game.count >= AFTERWORD_MOVES:
            self.afterword = None

    def start_afterword(self, game_id: str, record: Record) -> None:
        """Starts the afterword on a game that was given up, unless it would spoil this deal."""
        if record.moves and record.deal.tableau != self.game.deal.tableau:
            self.afterword = Afterword(game_id, record)

    def interrupt(self) -> None:
        """Cancels the question, the solver's demonstration and the review."""
        self.question, self.is_showing = None, False
        self.close_review()

    def close_review(self) -> None:
        if self.review and not self.review.is_over:
            self.note_told_lost(self.review.inquiry.timeline.first_lost)
        self.review = self.drill = None

    def note_told_lost(self, count: int) -> None:
        """Records that the player has been told that the game is lost after `count` moves."""
        game, told = self.game, self.game.standing.told_lost
        if count <= game.count and not (told and self.is_told_lost and told.moves <= count):
            game.standing = game.standing._replace(told_lost=game.history.milestone(count))

    def note_reason_told(self, reason: Reason | None) -> None:
        if reason:
            self._reasons_told[self.game.count] = reason.claim

    @property
    def told_lately(self) -> list[Claim]:
        """The latest reasons that were given in earlier positions, the very latest last."""
        told = self._reasons_told.items()
        return [claim for count, claim in told if count < self.game.count][-REMEMBERED:]

    def note_verdict_shown(self) -> None:
        self.game.note_aid()
        if self.checks.verdict is Verdict.UNWINNABLE:
            self.note_told_lost(self.game.count)

    @property
    def fingerprint(self) -> tuple[object, ...]:
        """Returns a value that changes whenever thinking has changed what the page shows."""
        tasks = (self.checks.finish, self.question, self.afterword and self.afterword.task)
        done = [task and task.done for task in tasks]
        return self.checks.is_stuck, done, self.review and self.review.fingerprint

    @property
    def is_told_lost(self) -> bool:
        return self.game.history.has_passed(self.game.standing.told_lost)

    @property
    def names(self) -> Names:
        game = self.game
        return Names(game.mode.table, game.position, never_shown(game.history.positions))

    def hint_task(self, may_peek: bool) -> Task[Hint | None]:
        """Returns the search for a hint. It is kept for the position, so it can start unasked."""
        if may_peek not in self._hint_tasks:
            self._hint_tasks[may_peek] = Task(self._reasoned_hint(may_peek))
        return self._hint_tasks[may_peek]

    def _reasoned_hint(self, may_peek: bool) -> Search[Hint | None]:
        if not (hint := (yield from self._choose_hint(may_peek))):
            return None
        position = self.game.position
        is_winning = self.proofs.verdict(position) is Verdict.WINNABLE
        may_prove = is_winning and (hint.peeks or not has_secrets(position))
        reason = yield from choose_reason(
            self.game.mode, hint.steps, self.told_lately, may_prove=may_prove
        )
        return hint._replace(reason=reason)

    def _choose_hint(self, may_peek: bool) -> Search[Hint | None]:
        game, proofs, position = self.game, self.proofs, self.game.position
        line = yield from self.checks.finish.finished()
        if self.given_hint and (may_peek or not self.given_hint.peeks):
            return self.given_hint
        # A way to finish is followed as far as progress, since the next position's may differ.
        if line:
            steps = steps_of(game.mode.rules, position, line)
            return Hint(steps, game.mode.explainer.to_progress(steps))
        # Hints lead to a win only once one has been found, so the first is worth a wait. A line on
        # which the solver has already failed is not.
        budget = STUDY if proofs.is_empty or not game.count else LOOK
        budget = GLANCE if game.history.has_passed(self._no_win_from) else budget
        hint = yield from choose_hint(proofs, position, may_peek, budget, self._last_won)
        if proofs.verdict(position) is Verdict.WINNABLE:
            self._last_won = hint.steps[hint.length - 1].after if hint else position
        elif budget > GLANCE and proofs.has_failed(position):
            self._no_win_from = game.history.milestone(game.count)
        return hint

    def _reset_for_position(self) -> None:
        self.proofs.make_room()
        self.checks = PositionChecks(
            self.proofs, self.game.position, self.game.history.position_before
        )
        self.since = perf_counter()
        """The time at which the position last changed."""
        self.question, self.hint, self.marked = None, None, ()
        self._hint_tasks: dict[bool, Task[Hint | None]] = {}
