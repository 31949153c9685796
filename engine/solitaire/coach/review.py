"""A review: a game to step through, and to try other moves in, without changing it."""

from collections.abc import Sequence
from typing import Any

from solitaire.analysis.advice import estimate
from solitaire.analysis.inquiry import Inquiry, Moment
from solitaire.analysis.proofs import LOOK, Proofs
from solitaire.coach.move_list import MoveList
from solitaire.coach.puzzle import Puzzle
from solitaire.core.names import Names, never_shown
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, step_of, steps_of
from solitaire.formats.records import Record


class Review:
    def __init__(
        self, game_id: str, record: Record, proofs: Proofs, *, is_over: bool = True
    ) -> None:
        self.game_id, self.record, self.mode, self.is_over = game_id, record, record.mode, is_over
        positions = record.positions()
        self.inquiry = Inquiry(record.mode, positions, record.moves)
        self.analysis = Task(self.inquiry.run())
        """The search that reviews the game. Its result is the review's `Facts`."""
        self.is_recorded = False
        """The facts have gone into the statistics."""
        self.move_list = MoveList(self.mode.table, self.inquiry.steps)
        self.is_revealed = False
        self.trial: list[Step] = []
        """The moves that have been tried from the game's position `index`."""
        self.trial_chance: float | None = None
        self.puzzle: Puzzle | None = None
        self.is_following = False
        """The trial moves are following a known win."""
        self._proofs = Proofs(record.mode, self.inquiry.proofs)
        self._unshown = never_shown(positions)
        self._chosen: int | None = None
        self._probe: Task[None] | None = None

    @property
    def tasks(self) -> list[Task[Any]]:
        """Returns the review's searches, the most urgent first."""
        tasks = [self._probe, self.puzzle and self.puzzle.preparation, self.analysis]
        return [task for task in tasks if task]

    @property
    def fingerprint(self) -> tuple[object, ...]:
        """Returns a value that changes when there is news, but not at each point of the graph."""
        inquiry = self.inquiry
        told = [bool(moment.fork) for moment in inquiry.moments.values()]
        turn = inquiry.is_surveyed and inquiry.timeline.turning_move
        return round(inquiry.progress * 25), turn, told, self.is_probing, self.analysis.done

    @property
    def is_probing(self) -> bool:
        """Returns whether the last move that was tried is still being assessed."""
        return bool(self._probe and not self._probe.done)

    @property
    def index(self) -> int:
        """Returns how many of the game's moves are made.

        Until the player chooses, the review does.
        """
        if self._chosen is not None:
            return self._chosen
        turn, close_call = self.inquiry.timeline.turning_move, self.inquiry.close_call
        if turn and self.inquiry.is_surveyed:
            return turn - 1
        return close_call.move - 1 if close_call and self.analysis.done else len(self.record.moves)

    @property
    def position(self) -> Position:
        return self.trial[-1].after if self.trial else self.inquiry.timeline.positions[self.index]

    @property
    def verdict(self) -> Verdict:
        played = self.inquiry.timeline.verdict(self.index)
        if self.trial and played is not Verdict.UNWINNABLE:
            return self._proofs.verdict(self.position)
        return played

    @property
    def played(self) -> Step | None:
        """Returns the step that the game took from the position on the table, if it took one."""
        steps = self.inquiry.steps
        return steps[self.index] if self.index < len(steps) and not self.trial else None

    @property
    def moment(self) -> Moment | None:
        return self.inquiry.moments.get(self.index + 1)

    @property
    def is_asking(self) -> bool:
        """Returns whether a puzzle is waiting for its solution, which nothing may give away."""
        return bool(self.puzzle and not self.puzzle.is_solved)

    @property
    def onward(self) -> Sequence[Step]:
        """Returns the better way from the position on the table, or else a known win."""
        fork, count = self.moment and self.moment.fork, len(self.trial)
        if fork and count < len(fork.better) and self.trial == list(fork.better[:count]):
            return fork.better[count:]
        line = self.puzzle.advice if self.puzzle and not count else ()
        line = line or self._proofs.winning_line(self.position)
        return steps_of(self.mode.rules, self.position, line)

    def names(self, position: Position) -> Names:
        tried = never_shown([step.after for step in self.trial]) if self.trial else self._unshown
        return Names(self.mode.table, position, () if self.is_revealed else self._unshown & tried)

    def go_to(self, index: int) -> None:
        self._chosen = max(0, min(index, len(self.record.moves)))
        self.trial, self.puzzle, self._probe, self.is_following = [], None, None, False

    def back(self) -> None:
        if not self.trial:
            self.go_to(self.index - 1)
            return
        if self.puzzle:
            self.puzzle.mark = None
        self._set_trial(self.trial[:-1])
        self.is_following &= bool(self.trial)

    def forward(self) -> None:
        if self.trial:
            self.follow_win()
        else:
            self.go_to(self.index + 1)

    def follow_win(self) -> None:
        if onward := self.onward:
            self.puzzle, self.is_following = None, True
            self._set_trial([*self.trial, onward[0]])

    def try_move(self, notation: str) -> None:
        rules, position = self.mode.rules, self.position
        step = step_of(rules, position, rules.legal_move(position, notation))
        if self.puzzle and self.is_asking:
            self._probe = Task(self._attempt(self.puzzle, step))
        elif step == self.played:
            self.go_to(self.index + 1)
        else:
            self.is_following = self.is_following and step in self.onward[:1]
            self.puzzle = None
            self._set_trial([*self.trial, step])

    def start_puzzle(self, number: int) -> None:
        """Starts a puzzle on the position before the move with this number, counted from 1."""
        self.go_to(number - 1)
        if self.played:
            self.puzzle, self.is_revealed = Puzzle(self._proofs, self.played), False

    def _attempt(self, puzzle: Puzzle, step: Step) -> Search[None]:
        if (yield from puzzle.attempt(step)):
            self.trial.append(step)

    def _set_trial(self, steps: list[Step]) -> None:
        self._chosen, self.trial, self.trial_chance = self.index, steps, None
        self._probe = Task(self._assess(steps[-1])) if steps else None

    def _assess(self, step: Step) -> Search[None]:
        self.trial_chance = yield from estimate(self.mode, step.after)
        if self.verdict is Verdict.UNKNOWN:
            yield from self._proofs.decide(step.after, LOOK, step.before)
