"""The puzzle "Try a better move": the position before a mistake, and an answer to each try."""

from enum import Enum, auto

from solitaire.analysis.advice import CLEARLY, fair_advice, has_secrets, weigh
from solitaire.analysis.proofs import GLANCE, LOOK, Proofs
from solitaire.core.messages import Message, Text
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, replayed, same_step_in, step_of


class Mark(Enum):
    """The grade of a move that the player has tried."""

    SAME = auto()
    LOSES = auto()
    NO_WIN_FOUND = auto()
    NO_BETTER = auto()
    WAITS = auto()
    KEEPS_THE_WIN = auto()
    BETTER = auto()


_SOLVING = (Mark.KEEPS_THE_WIN, Mark.BETTER)


class Puzzle:
    def __init__(self, proofs: Proofs, played: Step) -> None:
        self.played = played
        self.mark: Mark | None = None
        """The grade of the last try."""
        self.tries = 0
        self.advice: Line = ()
        """The answer, if the played move only lowered the chances."""
        self._proofs, self._mode = proofs, proofs.mode
        self._chances: dict[tuple[Position, Move], float | None] = {}
        self._lost_the_win = False
        self._good_enough: float | None = None
        self._standard = Task(self._set_standard())
        self.preparation = Task(self._prepare())

    @property
    def is_solved(self) -> bool:
        return self.mark in _SOLVING

    @property
    def reply(self) -> Text:
        return {
            None: Message("puzzle.task", "Find a better move, and make it on the table."),
            Mark.SAME: Message("puzzle.same_move", "That is the move you played. Try another."),
            Mark.LOSES: Message("puzzle.loses", "That loses too. Try another."),
            Mark.NO_WIN_FOUND: Message(
                "puzzle.no_win_found", "No win was found after that either. Try another."
            ),
            Mark.NO_BETTER: Message("puzzle.no_better", "That is not the best. Try another."),
            Mark.WAITS: Message(
                "puzzle.waits", "That does no harm, but the choice is still to come. Go on."
            ),
            Mark.KEEPS_THE_WIN: Message("puzzle.keeps_win", "Yes! That keeps the win."),
            Mark.BETTER: Message("puzzle.best_chances", "Yes! That gives you the best chances."),
        }[self.mark]

    def attempt(self, step: Step) -> Search[bool]:
        """Grades a try, and returns whether the move stays on the table."""
        yield from self._standard.finished()
        self.mark = yield from self._mark(step)
        self.tries += self.mark is not Mark.WAITS
        return self.is_solved or self.mark is Mark.WAITS

    def _set_standard(self) -> Search[None]:
        position, played = self.played.before, self.played
        before = yield from self._proofs.decide(position, LOOK)
        after = yield from self._proofs.decide(played.after, GLANCE, position)
        self._lost_the_win = before is Verdict.WINNABLE and after is not Verdict.WINNABLE
        if self._lost_the_win and not has_secrets(position):
            return
        line, _ = yield from fair_advice(self._mode, position)
        best = (yield from weigh(self._mode, position, line[0])) if line else None
        own = yield from self._chance(played)
        if best is not None and own is not None and best - own >= CLEARLY:
            self._good_enough = best - CLEARLY / 2
            self.advice = () if self._lost_the_win else line

    def _prepare(self) -> Search[None]:
        """Grades every legal first move in advance, so that a try is answered at once."""
        yield from self._standard.finished()
        rules, position = self._mode.rules, self.played.before
        for move in rules.legal_moves(position):
            yield from self._mark(step_of(rules, position, move))

    def _mark(self, step: Step) -> Search[Mark]:
        rules, mark = self._mode.rules, (yield from self._mark_by_outcome(step))
        if mark not in _SOLVING:
            return Mark.SAME if step == same_step_in(rules, step.before, self.played) else mark
        if step == self.played:
            return Mark.SAME
        later = same_step_in(rules, step.after, self.played)
        if not (later or step.is_browsing):
            later = next(
                (made[-1] for made in replayed(rules, step.after, [self.played]) if made), None
            )
        if later and not step.turns_up:
            is_harmless = (yield from self._mark_by_outcome(later)) in _SOLVING
            return mark if is_harmless and not step.is_browsing else Mark.WAITS
        return mark

    def _mark_by_outcome(self, step: Step) -> Search[Mark]:
        verdict = yield from self._proofs.decide(step.after, GLANCE, step.before)
        if verdict is Verdict.WINNABLE and (self._lost_the_win or self._good_enough is None):
            return Mark.KEEPS_THE_WIN
        if self._good_enough is not None:
            if ((yield from self._chance(step)) or 0) >= self._good_enough:
                return Mark.BETTER
            if not self._lost_the_win:
                return Mark.NO_BETTER
        return Mark.LOSES if verdict is Verdict.UNWINNABLE else Mark.NO_WIN_FOUND

    def _chance(self, step: Step) -> Search[float | None]:
        if (key := (step.before, step.move)) not in self._chances:
            self._chances[key] = yield from weigh(self._mode, *key)
        return self._chances[key]
