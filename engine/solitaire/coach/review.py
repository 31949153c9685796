"""A review: a game to step through, and to try other moves in, without changing it."""

from collections.abc import Sequence
from typing import Any

from solitaire.analysis.advice import estimate, fair_advice
from solitaire.analysis.inquiry import Facts, Inquiry, Kind, Moment
from solitaire.analysis.proofs import LOOK, Proofs
from solitaire.coach.move_list import MoveList
from solitaire.coach.second_try import SecondTry
from solitaire.core.claims import Fork
from solitaire.core.fair import Advice
from solitaire.core.moves import Line
from solitaire.core.names import Names, never_shown
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, line_of, step_of, steps_of
from solitaire.formats.records import MAX_MOVES, Record


class Review:
    def __init__(
        self,
        game_id: str,
        record: Record,
        inquiry: Inquiry | None = None,
        *,
        is_over: bool = True,
        is_own: bool = True,
        prelude: Line = (),
    ) -> None:
        self.game_id, self.record, self.mode = game_id, record, record.mode
        self.prelude = prelude
        """The moves from the deal to where the record's own begin, in the analysis of a puzzle."""
        self.is_over = is_over
        """The game is not the one on the table."""
        self.is_own = is_own
        """The moves are the player's own from the deal on, so the findings are worth keeping."""
        self.inquiry = inquiry or Inquiry(self.mode, record.positions(), record.moves)
        self.analysis = Task(self._first_look())
        self.recorded: tuple[Facts, bool] | None = None
        """The facts that have gone into the statistics, and whether they were complete."""
        self.move_list = MoveList(self.mode.table, self.inquiry.steps)
        self.index = len(record.moves)
        """The number of the game's moves that are made on the table."""
        self.is_revealed = False
        self.trial: list[Step] = []
        """The moves that have been tried from the game's position `index`."""
        self.trial_chance: float | None = None
        self.second_try: SecondTry | None = None
        self.is_following = False
        """The trial moves are following the better way."""
        self.proofs = Proofs(self.mode, base=self.inquiry.proofs)
        """What the inquiry and the trials have proved. The inquiry learns nothing from trials."""
        self._unshown = never_shown(self.inquiry.timeline.positions)
        self.headline = self.inquiry.headline
        """The number of the moment that the summary leads with."""
        self.is_seeking = True
        """A look has yet to settle on its headline, and may still move the table there."""
        self.was_look_in_vain = False
        """The latest deeper look marked no move anew."""
        self._is_touched = False
        """The player has done something since the look began, so it may not move the cards."""
        self._demonstrated = 0
        """The number of trial moves up to the last one that the review made itself."""
        self._probe: Task[None] | None = None
        self.costliest: int | None = None
        """The number of the move that the review was opened for, as the one that cost the most."""
        self.advice_there: Task[Advice] | None = None

    @property
    def tasks(self) -> list[Task[Any]]:
        """Returns the review's searches, the most urgent first."""
        tasks = [self._probe, self.second_try and self.second_try.preparation, self.advice_there]
        tasks += [self.analysis]
        return [task for task in tasks if task]

    @property
    def fingerprint(self) -> tuple[object, ...]:
        """Returns a value that changes when there is news, but not at each point of the graph."""
        inquiry = self.inquiry
        stage = round(inquiry.progress * 25), inquiry.is_surveyed, self.analysis.done
        is_advised = self.advice_there and self.advice_there.done
        states = self.is_probing, self.is_seeking, is_advised
        return stage, self._kinds, self.headline, self.index, states

    @property
    def is_probing(self) -> bool:
        """Returns whether the last move that was tried is still being assessed."""
        return bool(self._probe and not self._probe.done)

    @property
    def can_look_deeper(self) -> bool:
        return self.analysis.done and self.inquiry.can_look_deeper

    @property
    def named_move(self) -> int | None:
        """Returns the number of the move that the summary names, which may be the closest call."""
        call = self.inquiry.close_call
        return self.headline or (call.move if call else None)

    @property
    def position(self) -> Position:
        return self.trial[-1].after if self.trial else self.inquiry.timeline.positions[self.index]

    @property
    def line(self) -> Line:
        """Returns the moves from the deal to the position on the table."""
        return self.prelude + self.record.moves[: self.index] + line_of(self.trial)

    @property
    def verdict(self) -> Verdict:
        played = self.inquiry.timeline.verdict(self.index)
        if self.trial and played is not Verdict.UNWINNABLE:
            return self.proofs.verdict(self.position)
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
        """Returns whether a second try is waiting for its solution, which nothing may give away."""
        return bool(self.second_try and not self.second_try.is_solved)

    @property
    def onward(self) -> Sequence[Step]:
        """Returns the better way from the position on the table, and a known win from there on."""
        rules, start, fork = self.mode.rules, self.position, self._followed_fork
        if fork:
            steps, planned = fork.better[len(self.trial) :], len(fork.plan) - len(self.trial)
        else:
            advice = self.second_try.advice if self.second_try and not self.trial else ()
            steps, planned = steps_of(rules, start, advice), len(advice)
        # Fair advice may go on to lose as the cards lie, so it is left at its last known win.
        for count in reversed(range(max(0, planned), len(steps) + 1)):
            end = steps[count - 1].after if count else start
            if self.proofs.verdict(end) is Verdict.WINNABLE:
                return [*steps[:count], *steps_of(rules, end, self.proofs.winning_line(end))]
        return steps

    @property
    def is_advising(self) -> bool:
        """Returns whether the player is being shown the next move of the onward way."""
        fork = self._followed_fork
        return self.is_following or bool(fork and len(self.trial) < len(fork.plan))

    @property
    def is_practice(self) -> bool:
        """Returns whether play from the position on the table has to be a game of its own."""
        return self.is_over or self._is_solvers_play

    @property
    def can_play_on(self) -> bool:
        if self.mode.rules.is_won(self.position) and (self.is_practice or not self.trial):
            return False
        return not self.is_asking and len(self.line) <= MAX_MOVES

    @property
    def _kinds(self) -> list[Kind]:
        return [moment.kind for moment in self.inquiry.moments.values()]

    @property
    def _is_solvers_play(self) -> bool:
        """Returns whether the review has made more of the trial's moves than a hint would give."""
        if not self._demonstrated:
            return False
        fork = self.moment and self.moment.fork
        lesson = len(fork.plan) if fork else 0
        return self._demonstrated > max(lesson, self.mode.explainer.to_progress(self.trial))

    @property
    def _followed_fork(self) -> Fork | None:
        """Returns the fork of a move that had a better one, if the trial keeps to that way."""
        moment = self.moment
        fork = moment.fork if moment and moment.kind is not Kind.GOOD else None
        return fork if fork and self.trial == list(fork.better[: len(self.trial)]) else None

    def wins(self, steps: Sequence[Step]) -> bool:
        return bool(steps) and self.mode.rules.is_won(steps[-1].after)

    def names(self, position: Position) -> Names:
        tried = never_shown([step.after for step in self.trial]) if self.trial else self._unshown
        return Names(self.mode.table, position, () if self.is_revealed else self._unshown & tried)

    def look_deeper(self) -> None:
        if self.can_look_deeper:
            self.analysis = Task(self._deeper_look(self.inquiry.look_deeper()))
            self._is_touched = bool(self.trial or self.second_try)
            self.is_seeking, self.was_look_in_vain = True, False

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.record.moves)))
        self.second_try, self.is_following = None, False
        self._set_trial([])

    def point_out(self, number: int) -> None:
        self.go_to(number - 1)
        self.costliest, self.advice_there = number, Task(fair_advice(self.mode, self.position))

    def back(self) -> None:
        if not self.trial:
            self.go_to(self.index - 1)
            return
        if self.second_try:
            self.second_try.mark = None
        self._set_trial(self.trial[:-1])
        self.is_following &= bool(self.trial)

    def forward(self) -> None:
        if self.trial:
            self.follow_win()
        else:
            self.go_to(self.index + 1)

    def follow_win(self) -> None:
        if onward := self.onward:
            self.second_try, self.is_following = None, True
            self._set_trial([*self.trial, onward[0]])
            self._demonstrated = len(self.trial)

    def try_move(self, notation: str) -> None:
        rules, position = self.mode.rules, self.position
        step = step_of(rules, position, rules.legal_move(position, notation))
        if self.second_try and self.is_asking:
            self._probe = Task(self._attempt(self.second_try, step))
        elif step == self.played:
            self.go_to(self.index + 1)
        else:
            self.is_following = self.is_following and step in self.onward[:1]
            self.second_try = None
            self._set_trial([*self.trial, step])

    def toggle_hidden_cards(self) -> None:
        self.is_revealed, self._is_touched = not self.is_revealed, True

    def start_second_try(self, number: int, better: Line = ()) -> None:
        """Starts a second try at the position before the move with this number, counted from 1.

        `better` is an answer that an earlier review found.
        """
        self.go_to(number - 1)
        if self.played:
            better = self.moment.better if self.moment else better
            self.second_try, self.is_revealed = SecondTry(self.proofs, self.played, better), False

    def _first_look(self) -> Search[None]:
        """Runs the inquiry, and opens at its headline as soon as that is worth staying with."""
        inquiry, search = self.inquiry, self.inquiry.run()
        for _ in search:
            self.headline = inquiry.headline
            moment = inquiry.moments.get(self.headline or 0)
            if moment and moment.is_fault and (moment.principle or inquiry.is_judged):
                break
            yield
        self._open_at_headline()
        self.is_seeking = False
        yield from search

    def _deeper_look(self, search: Search[Facts]) -> Search[None]:
        known = self._kinds, self.inquiry.close_call
        yield from search
        self.is_seeking = False
        self.was_look_in_vain = known == (self._kinds, self.inquiry.close_call)
        if self.inquiry.headline != self.headline:
            self._open_at_headline()

    def _open_at_headline(self) -> None:
        self.headline = self.inquiry.headline
        if not self._is_touched and (number := self.named_move):
            self.index = number - 1

    def _attempt(self, second_try: SecondTry, step: Step) -> Search[None]:
        if (yield from second_try.attempt(step)):
            self.trial.append(step)

    def _set_trial(self, steps: list[Step]) -> None:
        self.trial, self.trial_chance, self._is_touched = steps, None, True
        self._demonstrated = min(self._demonstrated, len(steps))
        self._probe = Task(self._assess(steps[-1])) if steps else None

    def _assess(self, step: Step) -> Search[None]:
        self.trial_chance = yield from estimate(self.mode, step.after)
        if self.verdict is Verdict.UNKNOWN:
            yield from self.proofs.decide(step.after, LOOK, step.before)
