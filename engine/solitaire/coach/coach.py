"""Thinking about the position on the table, and answering the player's questions about it."""

from time import perf_counter
from typing import Any, NamedTuple

from solitaire.coach.knowledge import Knowledge
from solitaire.coach.timeline import Timeline
from solitaire.coach.words import advise, tell
from solitaire.position import Line, Move, ends
from solitaire.search import Search, Task
from solitaire.session import Session
from solitaire.solvers.outcome import Verdict
from solitaire.text import tr

SOLVER_SECONDS = 6.0
"""The most that is spent on one position."""
WINNING_HINT_WAIT = 0.35
LONGEST_HINT_WAIT = 0.44
REWIND_SECONDS_EACH = 1.0
REWIND_PATIENCE = 3


class Answer(NamedTuple):
    text: str
    hint: Move | None = None
    verdict: Verdict | None = None
    rewind_to: int | None = None
    can_show: bool = False


class Coach:
    """Belongs to one game. After every change to it, `follow` drops what is no longer wanted."""

    def __init__(self, game: Session) -> None:
        self.game = game
        self.knowledge = Knowledge(game.mode)
        self._look_afresh()

    def follow(self) -> None:
        game = self.game
        if game.position is not self._position:
            if game.position_before is self._position:
                self.knowledge.learn_move(self._position, game.position)
            self._look_afresh()

    def _look_afresh(self) -> None:
        self._position = position = self.game.position
        self.finish = Task(self.game.mode.advisor.finish(position))
        self.stuck_check = Task(self._check_stuck())
        for check in (self.finish, self.stuck_check):
            check.run(0)  # One step settles most positions.
        self.instant_hint = Task(self.game.mode.advisor.hint(position))
        self.solver = Task(self.knowledge.decide(position, SOLVER_SECONDS))
        self.question: Task[Answer] | None = None

    def _check_stuck(self) -> Search[bool]:
        stuck = yield from self.game.mode.advisor.is_stuck(self._position)
        if stuck:
            self.knowledge.learn_loss(self._position)
        return stuck

    @property
    def is_stuck(self) -> bool | None:
        """None while the check is still at work."""
        return self.stuck_check.result

    @property
    def verdict(self) -> Verdict | None:
        """None while the solver is still at work."""
        verdict = self.knowledge.verdict(self._position)
        return verdict if self.solver.done or verdict is not Verdict.UNKNOWN else None

    def ask(self, question: Search[Answer]) -> Task[Answer]:
        self.question = Task(question)
        return self.question

    def hint(self, winning: bool) -> Search[Answer]:
        asked = perf_counter()
        line = None
        yield from _hurry(self.finish, asked + WINNING_HINT_WAIT)
        if winning and not self.finish.result:
            yield from _hurry(self.solver, asked + WINNING_HINT_WAIT)
            line = self.knowledge.winning_line(self._position)
        if not line:
            yield from _hurry(self.instant_hint, asked + LONGEST_HINT_WAIT)
            line = self.instant_hint.result
            if not self.instant_hint.done:
                line = self._hasty_hint()
        if line:
            return Answer(advise(self.game.mode, self._position, line), hint=line[0])
        yield from _hurry(self.stuck_check, asked + LONGEST_HINT_WAIT)
        if self.is_stuck:
            return Answer(tr("No useful moves are left."))
        return Answer(tr("No hint was found, though there may still be a way."))

    def _hasty_hint(self) -> Line | None:
        """Progress in one step, but never by sending back a card that was taken down."""
        game, position = self.game, self._position
        advisor = game.mode.advisor
        others = [
            ((move,), game.rules.apply(position, move)) for move in game.rules.legal_moves(position)
        ]
        for line, after in (*advisor.steps(position), *others):
            is_return = ends(line[0])[1] and game.was_taken_down(line[0])
            if advisor.is_progress(position, after) and not is_return:
                return line
        return None

    def can_i_win(self) -> Search[Answer]:
        while (verdict := self.verdict) is None:
            self.stuck_check.run(0)
            self.solver.run(0)
            yield
        return Answer(tell(verdict), verdict=verdict)

    def show_me(self) -> Search[Answer]:
        answer = yield from self.can_i_win()
        if answer.verdict is Verdict.WINNABLE:
            return Answer(tr("The solver plays from here."), can_show=True)
        return answer

    def rewind(self) -> Search[Answer]:
        timeline = Timeline(self.game.positions, self.knowledge)
        yield from timeline.analyse(REWIND_SECONDS_EACH, REWIND_PATIENCE)
        count = timeline.last_winnable
        if count == self.game.count:
            return Answer(tr("No need to rewind: this game can still be won."))
        if timeline.first_lost == 0:
            return Answer(tr("This deal never was winnable. It was not your fault."))
        if count < 0:
            return Answer(tr("No winnable position was found in this game."))
        text = tr("Back at move {n}, from where you can win. Redo returns.", n=count)
        return Answer(text, rewind_to=count)


def _hurry(task: Task[Any], deadline: float) -> Search[None]:
    """Work on a task that thinking ahead may have begun, and will take up again if need be."""
    while perf_counter() < deadline and not task.run(0):
        yield
