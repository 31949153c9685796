"""A second try at a fault in a review: the position before it, and an answer to each move."""

from enum import Enum, auto

from solitaire.analysis.advice import (
    CLEARLY,
    NOISE,
    cards_home,
    fair_advice,
    has_secrets,
    is_steep,
    weigh,
)
from solitaire.analysis.proofs import GLANCE, LOOK, Proofs
from solitaire.core.cards import DECK
from solitaire.core.messages import InputError, Message, Text
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, checked_steps, legal_steps, replayed, same_step_in, step_of


class Mark(Enum):
    """The grade of a move that the player has tried."""

    SAME = auto()
    LOSES = auto()
    NO_WIN_FOUND = auto()
    NO_BETTER = auto()
    WAITS = auto()
    ON_THE_WAY = auto()
    KEEPS_THE_WIN = auto()
    BETTER = auto()


_SOLVING = (Mark.KEEPS_THE_WIN, Mark.BETTER)
_GOING_ON = (Mark.WAITS, Mark.ON_THE_WAY)


class SecondTry:
    def __init__(self, proofs: Proofs, played: Step, better: Line = ()) -> None:
        """`better` is the review's own answer, which is always accepted, as is any as good."""
        self.played = played
        self.mark: Mark | None = None
        """The grade of the last try."""
        self.tries = 0
        self.advice: Line = ()
        """The answer, unless that is simply any win that the proofs know."""
        self._proofs, self._mode = proofs, proofs.mode
        self._answer: list[Step] = []  # Its draws, and then the move that they are for.
        self._worths: dict[tuple[Position, Move], float | None] = {}
        self._left_no_win = self._lost_the_win = self._goes_by_cards = False
        self._good_enough: float | None = None
        self._standard = Task(self._set_standard(better))
        self.preparation = Task(self._prepare())

    @property
    def is_solved(self) -> bool:
        return self.mark in _SOLVING

    @property
    def reply(self) -> Text:
        return {
            None: Message("second_try.task", "Find a better move, and make it on the table."),
            Mark.SAME: Message("second_try.same_move", "That is the move you played. Try another."),
            Mark.LOSES: Message("second_try.loses", "That loses the game. Try another move."),
            Mark.NO_WIN_FOUND: Message(
                "second_try.no_win_found", "No win was found after that. Try another move."
            ),
            Mark.NO_BETTER: Message("second_try.no_better", "There is a better move. Try again."),
            Mark.WAITS: Message(
                "second_try.waits", "That does no harm, but the choice is still to come. Go on."
            ),
            Mark.ON_THE_WAY: Message("second_try.on_the_way", "Yes, that is how it starts. Go on."),
            Mark.KEEPS_THE_WIN: Message("second_try.keeps_win", "Yes! That keeps the win."),
            Mark.BETTER: Message("second_try.better", "Yes! That is a better move."),
        }[self.mark]

    def attempt(self, step: Step) -> Search[bool]:
        """Grades a try, and returns whether the move stays on the table."""
        yield from self._standard.finished()
        mark = yield from self._mark(step, GLANCE)
        self.mark = (yield from self._mark(step, LOOK)) if mark is Mark.NO_WIN_FOUND else mark
        self.tries += self.mark not in _GOING_ON
        return self.is_solved or self.mark in _GOING_ON

    def _set_standard(self, better: Line) -> Search[None]:
        position, played, proofs = self.played.before, self.played, self._proofs
        yield from self._take_answer(better)
        before = yield from proofs.decide(position, LOOK)
        after = yield from proofs.decide(played.after, GLANCE, position)
        self._left_no_win = after is not Verdict.WINNABLE
        self._lost_the_win = self._left_no_win and before is Verdict.WINNABLE
        if not has_secrets(position) and self._lost_the_win and after is Verdict.UNWINNABLE:
            return
        line = self.advice or (yield from fair_advice(self._mode, position)).line
        if not line:
            return
        advised = step_of(self._mode.rules, position, line[0])
        best, own = (yield from self._worth(advised)), (yield from self._worth(played))
        if self._mode.rules.stake and not is_steep(self._mode, best or 0, own or 0):
            self._goes_by_cards, self._worths = True, {}
            best, own = (yield from self._worth(advised)), (yield from self._worth(played))
        if best is None or own is None or not (self.advice or best - own >= CLEARLY):
            return
        self._good_enough = max(best - CLEARLY / 2, own + NOISE)
        if not (self.advice or self._lost_the_win):
            yield from self._take_answer(line)

    def _take_answer(self, line: Line) -> Search[None]:
        rules, start = self._mode.rules, self.played.before
        try:
            steps = yield from checked_steps(rules, start, line)
        except InputError:
            return  # It comes from storage.
        count = next((n for n, step in enumerate(steps, 1) if not _is_idle(step)), len(steps))
        self.advice, self._answer = line, steps[:count]
        if rules.is_won(steps[-1].after if steps else start):
            yield from self._proofs.learn_win(start, line)

    def _prepare(self) -> Search[None]:
        """Grades every legal first move in advance, so that a try is answered at once."""
        yield from self._standard.finished()
        for step in legal_steps(self._mode.rules, self.played.before):
            yield from self._mark(step, GLANCE)

    def _mark(self, step: Step, budget: int) -> Search[Mark]:
        rules = self._mode.rules
        if step == self.played and step not in self._answer:
            return Mark.SAME
        mark = yield from self._mark_by_outcome(step, budget)
        if self._is_answer(step):
            return mark if mark in _SOLVING else Mark.BETTER
        if mark in _SOLVING:
            mark = yield from self._unless_waiting(step, mark)
        elif step == same_step_in(rules, step.before, self.played):
            mark = Mark.SAME
        return Mark.ON_THE_WAY if step in self._answer and mark not in _SOLVING else mark

    def _is_answer(self, step: Step) -> bool:
        """Returns whether this is the answer's move, if only to another empty pile of a kind."""
        return any(
            step.before == last.before
            and (step.move.source, step.move.count) == (last.move.source, last.move.count)
            and (step.move == last.move or not (step.onto or last.onto))
            and step.target_role is last.target_role
            for last in self._answer[-1:]
        )

    def _unless_waiting(self, step: Step, mark: Mark) -> Search[Mark]:
        """Returns the mark of a good step, or `WAITS` if it leaves the same trap open."""
        rules = self._mode.rules
        later = same_step_in(rules, step.after, self.played)
        if not (later or step.is_browsing):
            later = next(
                (made[-1] for made in replayed(rules, step.after, [self.played]) if made), None
            )
        if later and not step.turns_up:
            is_harmless = (yield from self._mark_by_outcome(later, GLANCE)) in _SOLVING
            return mark if is_harmless and not step.is_browsing else Mark.WAITS
        return mark

    def _mark_by_outcome(self, step: Step, budget: int) -> Search[Mark]:
        verdict = yield from self._proofs.decide(step.after, budget, step.before)
        if verdict is Verdict.WINNABLE and (self._left_no_win or self._good_enough is None):
            return Mark.KEEPS_THE_WIN
        is_plain_loss = (
            verdict is Verdict.UNWINNABLE
            and not has_secrets(step.before)
            and self._proofs.verdict(self.played.before) is Verdict.WINNABLE
        )
        if self._good_enough is not None and not is_plain_loss:
            if ((yield from self._worth(step)) or 0) >= self._good_enough:
                return Mark.BETTER
            if not self._lost_the_win:
                return Mark.NO_BETTER
        return Mark.LOSES if verdict is Verdict.UNWINNABLE else Mark.NO_WIN_FOUND

    def _worth(self, step: Step) -> Search[float | None]:
        """Returns the chance after a step, or the share of the cards that it brings home."""
        if (key := (step.before, step.move)) not in self._worths:
            worth = yield from (cards_home if self._goes_by_cards else weigh)(self._mode, *key)
            self._worths[key] = worth / len(DECK) if worth and self._goes_by_cards else worth
        return self._worths[key]


def _is_idle(step: Step) -> bool:
    return step.is_browsing and not step.reveals
