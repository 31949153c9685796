"""What the coach is doing for one game."""

from time import perf_counter
from typing import NamedTuple

from solitaire.analysis.proofs import Proofs
from solitaire.coach.afterword import Afterword
from solitaire.coach.checks import PositionChecks
from solitaire.coach.drill import Drill
from solitaire.coach.exercise import Exercise
from solitaire.coach.guide import Guide
from solitaire.coach.review import Review
from solitaire.coach.sitting import Sitting
from solitaire.core.cards import Card
from solitaire.core.claims import Reason
from solitaire.core.messages import Text
from solitaire.core.moves import Move
from solitaire.core.names import Names, never_shown
from solitaire.core.search import Task
from solitaire.core.solver import Verdict
from solitaire.formats.records import Record
from solitaire.player.game import OpenGame

AFTERWORD_MOVES = 3
"""The remark about the game that was given up goes away after this many moves of the next."""


class Answer(NamedTuple):
    text: Text
    hint: Move | None = None
    cards: tuple[Card, ...] = ()
    """The cards that the text points out."""
    reason: Reason | None = None
    """The claim that the text makes, if it makes one."""
    draws: int = 0
    """The number of draws in a row that the hint begins with."""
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
    draws: int
    """The number of draws in a row that the highlighted move begins."""
    is_told_winnable: bool
    """The player has been told that this very position can be won."""

    def __init__(self, game: OpenGame) -> None:
        self.turn_to(game)

    def turn_to(self, game: OpenGame) -> None:
        """Starts afresh on a game."""
        self.game = game
        self.proofs = Proofs(game.mode)
        self.review: Review | None = None
        self.drill: Drill | None = None
        """The player's own mistake that the review was opened to practise."""
        self.exercise: Exercise | None = None
        """The puzzle on the table. A review may lie over it, as its analysis board."""
        self.sitting: Sitting | None = None
        self.afterword: Afterword | None = None
        self.is_showing = False
        """The solver is playing the game out."""
        self._reset_for_position()
        self.guide = Guide(game, self.checks)

    def follow(self) -> None:
        """Drops the work that a change to the game has made stale. Call it after every change."""
        checked, position = self.checks.position, self.game.position
        if position is not checked:
            if self.game.history.position_before is checked:
                self.proofs.learn_move(checked, position)
            self._reset_for_position()
            self.guide.move_to(self.checks)
        if self.game.count >= AFTERWORD_MOVES:
            self.afterword = None

    def start_afterword(self, game_id: str, record: Record) -> None:
        """Starts the afterword on a game that was given up, unless it would spoil this deal."""
        if record.moves and record.deal.tableau != self.game.deal.tableau:
            self.afterword = Afterword(game_id, record)

    def interrupt(self) -> None:
        """Cancels the question, the solver's demonstration, the review and the puzzle."""
        self.question, self.is_showing, self.exercise = None, False, None
        self.close_review()

    def close_review(self) -> None:
        if self.review and not self.review.is_over:
            timeline = self.review.inquiry.timeline
            self.note_told_lost(timeline.first_lost)
            self.is_told_winnable |= self.game.count <= timeline.last_winnable
        self.review = self.drill = None
        self.sitting = self.sitting if self.exercise else None

    def note_told_lost(self, count: int) -> None:
        """Records that the player has been told that the game is lost after `count` moves."""
        game, told = self.game, self.game.standing.told_lost
        if count <= game.count and not (told and self.is_told_lost and told.moves <= count):
            game.standing = game.standing._replace(told_lost=game.history.waypoint(count))

    def note_verdict_shown(self) -> None:
        self.game.note_aid()
        if self.checks.verdict is Verdict.UNWINNABLE:
            self.note_told_lost(self.game.count)

    @property
    def fingerprint(self) -> tuple[object, ...]:
        """Returns a value that changes whenever thinking has changed what the page shows."""
        tasks = (self.checks.finish, self.question, self.afterword and self.afterword.task)
        done = [task and task.done for task in tasks]
        return self.checks.is_stuck, done, self.aside and self.aside.fingerprint

    @property
    def aside(self) -> Review | Exercise | None:
        """Returns what has the table in place of the game, if anything does."""
        return self.review or self.exercise

    @property
    def is_told_lost(self) -> bool:
        return self.game.history.has_passed(self.game.standing.told_lost)

    @property
    def names(self) -> Names:
        game = self.game
        return Names(game.mode.table, game.position, never_shown(game.history.positions))

    def _reset_for_position(self) -> None:
        self.proofs.make_room()
        self.checks = PositionChecks(
            self.proofs, self.game.position, self.game.history.position_before
        )
        self.since = perf_counter()
        """The time at which the position last changed."""
        self.question, self.hint, self.marked, self.draws = None, None, (), 0
        self.is_told_winnable = False
