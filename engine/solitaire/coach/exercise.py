"""A shipped puzzle on the table: the player's moves, how they are judged, and what is shown."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from solitaire.analysis.inquiry import Inquiry
from solitaire.analysis.judging import Judge, Ruling
from solitaire.analysis.proofs import LOOK
from solitaire.coach.aftermath import Aftermath, aftermath_of
from solitaire.coach.review import Review
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.steps import Step, legal_steps, line_of, step_of
from solitaire.formats.puzzles import Puzzle
from solitaire.player.player import Player
from solitaire.player.puzzle_log import Entry, Outcome

LAST_NUDGE = 2
"""The first nudge names the principle, and the second the card that the answer ends with."""


class Stage(StrEnum):
    EXAMPLE = "example"
    """A worked position, before its tempting move is shown."""
    OPEN = "open"
    WRONG = "wrong"
    SOLVED = "solved"
    ANSWERED = "answered"


class Exercise:
    def __init__(self, puzzle: Puzzle, *, is_example: bool = False) -> None:
        self.puzzle, self.record, self.is_example = puzzle, puzzle.record(), is_example
        self.mode = self.record.mode
        self.judge = Judge(self.mode, *puzzle.lines(self.record), budget=LOOK)
        self.lesson = self.judge.lesson(self.judge.trap, self.judge.answer)
        self.stage = Stage.EXAMPLE if is_example else Stage.OPEN
        self.steps: list[Step] = []
        """The moves that are made on the table."""
        self.sound = 0
        """The number of those that have been judged, and are not wrong."""
        self.coming: list[Step] = []
        """The moves that are still to be played out for the player to watch."""
        self.aftermath: Aftermath | None = None
        """That of the latest wrong move, until the player makes another."""
        self.nudges = 0
        self.outcome = Outcome.HELPED if is_example else None
        """The result of this try, which the first wrong move, help or success settles."""
        self.rating_change: int | None = None
        self._entry: Entry | None = None
        """The player's entry for the puzzle, once the outcome has gone into it."""
        self._own_line: list[Step] = []
        self._judging: Task[None] | None = None
        self._preparation = Task(self._prepare())

    @property
    def position(self) -> Position:
        return self.steps[-1].after if self.steps else self.judge.start

    @property
    def tasks(self) -> list[Task[Any]]:
        """Returns the searches, the most urgent first."""
        return [task for task in (self._judging, self._preparation) if task]

    @property
    def is_judging(self) -> bool:
        return bool(self._judging and not self._judging.done)

    @property
    def fingerprint(self) -> tuple[object, ...]:
        return self.stage, self.sound, self.is_judging

    def play(self, notation: str) -> Step | None:
        """Makes a move at once, and judges it in its turn. Returns None if none is awaited."""
        if self.stage is not Stage.OPEN:
            return None
        rules, position = self.mode.rules, self.position
        step = step_of(rules, position, rules.legal_move(position, notation))
        self.steps.append(step)
        self.aftermath = None
        if not self.is_judging:
            self._judging = Task(self._judge())
        return step

    def go_on(self) -> Step | None:
        """Makes the next move of those that are being played out."""
        if not self.coming:
            return None
        self.steps.append(self.coming.pop(0))
        return self.steps[-1]

    def skip(self) -> None:
        self.steps, self.coming = self.steps + self.coming, []

    def take_back(self) -> None:
        """Takes back the last move, or a wrong one with all that it led to, or a whole solution."""
        if self.is_judging or self.is_example:
            return  # A move that is taken back unjudged could have shown a hidden card for nothing.
        if self.stage is Stage.OPEN:
            self.aftermath = None
        kept = {Stage.OPEN: self.sound - 1, Stage.WRONG: self.sound}.get(self.stage, 0)
        self._set(Stage.OPEN, self.steps[: max(0, kept)])

    def nudge(self) -> None:
        if self.stage is Stage.OPEN and not self.is_judging:
            self.nudges = min(self.nudges + 1, LAST_NUDGE)
            self.outcome, self.aftermath = self.outcome or Outcome.HELPED, None

    def show_trap(self) -> None:
        if self.stage is Stage.EXAMPLE and not self.steps:
            self.steps = [self.judge.trap]
            self._judging = Task(self._judge())

    def show_answer(self) -> None:
        self.outcome, self.aftermath = self.outcome or Outcome.FAILED, None
        self._set(Stage.ANSWERED, [], self.judge.answer)

    def record_outcome(self, player: Player) -> None:
        """Stores the outcome, once there is one. Calling it again counts nothing twice."""
        log, game = player.puzzle_log, self.mode.game
        if not self.outcome:
            return
        known = log.entries.get(self.puzzle.id)
        if self.is_example:
            seen = log.after_try(self.puzzle, self.outcome, player.now, player.today)
            log.add([] if known else [seen._replace(repetition=seen.repetition.learned(0))])
            return
        entry = self._entry or log.after_try(self.puzzle, self.outcome, player.now, player.today)
        self._entry = entry._replace(is_solved=entry.is_solved or self.stage is Stage.SOLVED)
        if not known or known.merged(self._entry) != known:
            before = round(log.rating(game).rating)
            log.add([self._entry])
            if not known and self.outcome is not Outcome.HELPED:
                self.rating_change = round(log.rating(game).rating) - before

    def analysis(self) -> Review:
        """Returns a review from the puzzle's position, of the player's latest finished line."""
        steps = self._own_line
        moves, positions = line_of(steps), [self.judge.start, *(step.after for step in steps)]
        record, inquiry = self.record._replace(moves=moves), Inquiry(self.mode, positions, moves)
        review = Review(self.puzzle.id, record, inquiry, is_own=False, prelude=self.record.moves)
        review.go_to(0 if self.stage is Stage.SOLVED else len(steps) - 1)
        return review

    def _set(self, stage: Stage, steps: list[Step], coming: Sequence[Step] = ()) -> None:
        self.stage, self.steps, self.sound, self.coming = stage, steps, len(steps), list(coming)
        self._judging = None

    def _judge(self) -> Search[None]:
        """Judges the moves in order. Any that were made after the deciding one are dropped."""
        while self.sound < len(self.steps):
            *line, step = self.steps[: self.sound + 1]
            ruling = yield from self.judge.ruling([*line, step])
            if ruling is not Ruling.OPEN and not self.is_example:
                self._own_line = [*line, step]
            if ruling is Ruling.WRONG:
                self.aftermath = yield from aftermath_of(self.judge, line, step)
                self.stage, self.steps = Stage.WRONG, [*line, step]
                self.coming, self.outcome = [*self.aftermath.play], self.outcome or Outcome.FAILED
                return
            self.sound += 1
            if ruling is Ruling.SOLVED:
                self.stage, self.steps = Stage.SOLVED, [*line, step]
                self.outcome = self.outcome or Outcome.SOLVED

    def _prepare(self) -> Search[None]:
        """Judges the first moves and the answer in advance, so that a try is answered at once."""
        judge, rules = self.judge, self.mode.rules
        if judge.is_by_proof:
            yield from judge.verdict(judge.answer[-1])
        for step in legal_steps(rules, judge.start):
            yield from judge.is_sound(step)
