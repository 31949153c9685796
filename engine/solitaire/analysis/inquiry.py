"""The analysis of a game: where it turned, how its chances ran, and which moves mattered."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from time import perf_counter
from typing import NamedTuple

from solitaire.analysis import advice
from solitaire.analysis.advice import CLEARLY, Judgement
from solitaire.analysis.forks import fork_from_advice, fork_from_win
from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.analysis.timeline import Timeline
from solitaire.core.cards import Card
from solitaire.core.claims import Fork
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, line_of, step_of, steps_of

SECONDS = 13.0
"""The time that a review may work for. Budgets of boards end most reviews much sooner."""
OVERTIME = 4
GRAPH_POINTS = 256
SUSPECTS, OPEN_SUSPECTS = 8, 2
"""How many of the graph's steepest falls are looked into. Where nothing is hidden, a move is
weighed by a search for a win, which takes far longer."""
MOST_MOMENTS = 4
COSTLY = 0.15
"""How much of the chance a move has to cost to be marked, if it did not lose the game."""
BAD_LUCK = 0.25
MOST_ALTERNATIVES = 40
"""How many other moves are tried, in the search for a won game's closest call."""


class Kind(StrEnum):
    MISTAKE = "mistake"
    UNLUCKY = "unlucky"


class Moment(NamedTuple):
    """A move that mattered."""

    judgement: Judgement
    fork: Fork | None = None
    """The better way, or None if the move was right and only the card that turned up was bad."""
    trapped: Card | None = None

    @property
    def kind(self) -> Kind | None:
        is_mistake = self.judgement.is_mistake
        return None if is_mistake is None else Kind.MISTAKE if is_mistake else Kind.UNLUCKY


class CloseCall(NamedTuple):
    move: int
    """The move's number, from 1."""
    losing: Sequence[Step]
    """The other moves of that position that are proved to lose."""


class Facts(NamedTuple):
    """The results of a finished review."""

    is_winnable: bool | None
    """Whether the deal could be won. None if that was not found out."""
    mistakes: tuple[int, ...]
    """The numbers of the moves that were mistakes, from 1."""


class Inquiry:
    """The analysis of one game. Its findings can be read at any time while `run` is at work."""

    def __init__(self, proofs: Proofs, positions: Sequence[Position], moves: Line) -> None:
        self.proofs, self.mode = proofs, proofs.mode
        self.steps = list(map(Step, positions, moves, positions[1:]))
        self.timeline = Timeline(positions, proofs)
        self.is_won = self.mode.rules.is_won(positions[-1])
        self.chances: dict[int, float] = {}
        """A fair player's chance of winning, by the number of moves made."""
        self.moments: dict[int, Moment] = {}
        """The moves that mattered, by their numbers."""
        self.close_call: CloseCall | None = None
        self.progress = 0.0
        self.is_surveyed = False
        self.ran_out = False
        """Whether the time was up before everything had been looked into."""

    @property
    def win(self) -> Line:
        """The win from just before the turning move, which is empty if the game never turned."""
        turn = self.timeline.turning_move
        if not turn:
            return ()
        if (moment := self.moments.get(turn)) and moment.fork:
            return line_of(moment.fork.better)
        return self.proofs.winning_line(self.timeline.positions[turn - 1])

    def run(self, seconds: float) -> Search[Facts]:
        timeline, spent, learnt = self.timeline, 0.0, 0
        # Each stage may work until that share of the time is gone, so what one saves is the next's.
        # The turn and its lesson are the point, so a slow device may take longer over them.
        stages = (
            (timeline.survey(), OVERTIME),
            (self._plot(every=8), 0.6),
            (deepening := timeline.deepen(), 0.55),
            (self._explain_turn(), OVERTIME),
            (self._plot(every=1), 0.95),
            (self._find_close_call(), 0.97),
            (self._look_into_falls(), 1.0),
        )
        for number, (stage, share) in enumerate(stages, 1):
            task = Task(stage)
            while not task.done and spent < share * seconds:
                began = perf_counter()
                task.run(0)
                spent += perf_counter() - began
                self.progress = max(self.progress, min(0.98, spent / seconds))
                yield
            # A search for a win may always go on, and what it has not proved is told anyway.
            self.ran_out |= not task.done and stage is not deepening
            if learnt != (learnt := max(timeline.last_winnable, 0)):
                way_there = line_of(self.steps[:learnt])
                yield from self.proofs.learn_win(timeline.positions[0], way_there)
            self.progress, self.is_surveyed = max(self.progress, number / len(stages) / 2), True
        is_winnable = {Verdict.WINNABLE: True, Verdict.UNWINNABLE: False}.get(timeline.verdict(0))
        mistakes = (n for n, moment in self.moments.items() if moment.kind is Kind.MISTAKE)
        return Facts(is_winnable, tuple(sorted(mistakes)))

    def _plot(self, every: int) -> Search[None]:
        for index in self._coarse_to_fine(every):
            position = self.timeline.positions[index]
            if index not in self.chances:
                if (chance := (yield from advice.estimate(self.mode, position))) is None:
                    return
                self.chances[index] = chance
                yield

    def _coarse_to_fine(self, every: int) -> Iterator[int]:
        count = len(self.steps)
        finest = max(every, 1 << (count // GRAPH_POINTS).bit_length())
        yield count
        if turn := self.timeline.turning_move:
            yield from (turn - 1, turn)
        for stride in (8, 4, 2, 1):
            if stride >= every:
                yield from range(0, count, finest * stride // every)

    def _explain_turn(self) -> Search[None]:
        if not (turn := self.timeline.turning_move):
            return
        played, proofs = self.steps[turn - 1], self.proofs
        judgement = yield from advice.judge(self.mode, self.steps, turn, lost=True)
        self.moments[turn] = Moment(judgement)
        win = yield from self._natural_win(played, judgement.advice)
        fork = yield from fork_from_win(proofs, played, win)
        self.moments[turn] = Moment(judgement, fork)
        trapped = yield from self.mode.explainer.trapped(played.after, fork.better)
        self.moments[turn] = Moment(judgement, fork, trapped)

    def _natural_win(self, played: Step, line: Line) -> Search[list[Step]]:
        """Returns a win from before the played move, beginning with the advised line if it can."""
        rules, proofs, start = self.mode.rules, self.proofs, played.before
        if line and line[0] != played.move:
            steps = yield from advice.foreseen(self.mode, start, line)
            for opening in (steps, steps[: len(line)]):
                end = opening[-1].after
                if (yield from proofs.decide(end, GLANCE, start)) is Verdict.WINNABLE:
                    rest = steps_of(rules, end, proofs.winning_line(end))
                    if all(step.after != start for step in rest):
                        return [*opening, *rest]
        return steps_of(rules, start, proofs.winning_line(start))

    def _look_into_falls(self) -> Search[None]:
        """Judges the moves at which the chance fell most, as long as the game could be won."""
        chances, last = self.chances, self.timeline.last_winnable
        pairs = pairwise(sorted(chances))
        falls = [(chances[a] - chances[b], b) for a, b in pairs if a + 1 == b <= last]
        most = SUSPECTS if self.timeline.positions[0].unknown() else OPEN_SUSPECTS
        for fall, number in sorted(falls, reverse=True)[:most]:
            if fall < CLEARLY or len(self.moments) >= MOST_MOMENTS:
                return
            played = self.steps[number - 1]
            judgement = yield from advice.judge(self.mode, self.steps, number)
            cost = (judgement.best or 0) - (judgement.played or 0)
            if cost >= COSTLY:
                better = yield from advice.foreseen(self.mode, played.before, judgement.advice)
                fork = fork_from_advice(self.mode.rules, played, better)
                self.moments[number] = Moment(judgement, fork)
            elif judgement.is_mistake is False and played.reveals and fall >= BAD_LUCK:
                self.moments[number] = Moment(judgement)

    def _find_close_call(self) -> Search[None]:
        """Finds a won game's closest call.

        That is the move with the lowest chance, preferring one where another move would have lost.
        """
        if not (self.is_won and self.steps):
            return
        rules, chances, tries = self.mode.rules, self.chances, 0
        choices = [n for n, step in enumerate(self.steps) if not step.is_browsing]
        plotted = [n for n in choices if n in chances] or choices
        for index in sorted(plotted, key=lambda n: (chances.get(n, 0), -n)):
            if index in chances and not self.close_call:
                self.close_call = CloseCall(index + 1, ())
            position, played, _ = self.steps[index]
            losing = []
            for step in [step_of(rules, position, move) for move in rules.legal_moves(position)]:
                if step.move != played and self.mode.advisor.is_progress(position, step.after):
                    tries += 1
                    verdict = yield from self.proofs.decide(step.after, GLANCE, position)
                    losing += [step] * (verdict is Verdict.UNWINNABLE)
            if losing:
                self.close_call = CloseCall(index + 1, losing)
            if losing or tries >= MOST_ALTERNATIVES:
                return
            yield
