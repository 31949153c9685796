"""The analysis of a game: where it turned, how its chances ran, and which moves mattered.

It is one fixed sequence of jobs, and a budget of work only says how far along it a look gets. So
the findings are the same on every device, and a deeper look can only add to them.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solitaire.analysis.advice import CLEARLY
from solitaire.analysis.critic import Critic, is_steep
from solitaire.analysis.moments import CloseCall as CloseCall
from solitaire.analysis.moments import Kind as Kind
from solitaire.analysis.moments import Moment as Moment
from solitaire.analysis.proofs import GLANCE, LOOK, Proofs
from solitaire.analysis.timeline import DEEPER, Probe, Timeline
from solitaire.core.mode import Mode
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search, Task
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, line_of, step_of

WORK = 270_000
"""The work of a first look, in boards of a solver."""
FIRST_FINDING_WORK = 40_000
DEEPEST = LOOK * DEEPER**4
"""The largest budget that any position gets."""
WORK_PER_PAUSE = 10
"""A guess that keeps the progress moving during a long search. No finding depends on it."""

GRAPH_POINTS = 160
MOST_MOMENTS = 4
MOST_SUSPECTS = 12
MOST_CREDITS = 2
COSTLY = 0.15
"""How much of the fair chance a move has to cost to be marked, in a deal that could be won."""
MOST_ALTERNATIVES = 40
"""How many other moves are tried, in the search for a won game's closest call."""


class Facts(NamedTuple):
    is_winnable: bool | None
    """Whether the deal could be won. None if that has not been found out."""
    mistakes: tuple[int, ...]
    """The numbers of the moves that were mistakes, from 1."""


class _Job(NamedTuple):
    task: Task[None]
    work: int
    """The work that must be left for it to be begun."""


def _job(search: Search[None], work: int = 0) -> _Job:
    return _Job(Task(search), work)


class Inquiry:
    """The analysis of one game. Its findings can be read at any time, and none is withdrawn."""

    def __init__(self, mode: Mode, positions: Sequence[Position], moves: Line) -> None:
        self.mode = mode
        self.proofs = Proofs(mode)
        """What it has proved. Whatever else added to these would change the findings."""
        self.steps = list(map(Step, positions, moves, positions[1:]))
        self.timeline = Timeline(positions, self.proofs)
        self.is_won = mode.rules.is_won(positions[-1])
        self.moments: dict[int, Moment] = {}
        """The moves that mattered, by their numbers."""
        self.close_call: CloseCall | None = None
        self.progress = 0.0
        self.is_surveyed = False
        """Whether there is a first finding."""
        self.is_judged = False
        """Whether every move that the graph throws suspicion on has been judged."""
        self._critic = Critic(self.proofs, self.steps)
        self._is_open = not positions[0].unknown()
        self._chances: dict[int, float] = {}
        self._has_chances = True
        self._falls: dict[int, float] = {}  # What revealing moves cost, with their luck left out.
        self._judged: set[int] = set()
        self._is_loss_told = False
        self._walked = 0  # Up to here, the proofs know that the game's own moves lead to a win.
        self._jobs = self._all_jobs()
        self._next = next(self._jobs, None)
        self._begun_at, self._limit = 0, 0
        self._is_looking = False

    @property
    def facts(self) -> Facts:
        verdicts = {Verdict.WINNABLE: True, Verdict.UNWINNABLE: False}
        mistakes = sorted(n for n, moment in self.moments.items() if moment.kind is Kind.MISTAKE)
        return Facts(verdicts.get(self.timeline.verdict(0)), tuple(mistakes))

    @property
    def can_look_deeper(self) -> bool:
        return self._limit > 0 and not self._is_looking and self._next is not None

    @property
    def headline(self) -> int | None:
        """The number of the move that has the most to teach."""

        def worth(number: int) -> tuple[bool, bool, bool, float, int]:
            moment, is_loss = self.moments[number], number == self.timeline.losing_move
            return moment.is_fault, bool(moment.principle), is_loss, moment.cost, -number

        telling = [number for number, moment in self.moments.items() if moment.fork]
        return max(telling, key=worth, default=None)

    @property
    def win(self) -> Line:
        """The win from just before the turning move, which is empty if the game never turned."""
        if not (turn := self.timeline.turning_move):
            return ()
        moment = self.moments.get(turn)
        if moment and moment.fork and self.mode.rules.is_won(moment.fork.better[-1].after):
            return moment.better
        better = moment.fork.better if moment and moment.fork else ()
        known = [n for n, step in enumerate(better, 1) if self.proofs.winning_line(step.after)]
        start = better[known[-1] - 1].after if known else self.timeline.positions[turn - 1]
        return line_of(better[: max(known, default=0)]) + self.proofs.winning_line(start)

    def chance(self, index: int) -> float | None:
        """Returns the chance of winning with good play, after so many moves, if it is plotted."""
        if index in self._chances and self._is_open and index >= self.timeline.first_lost:
            return 0.0
        return self._chances.get(index)

    @property
    def graph(self) -> list[tuple[int, float]]:
        return [(index, self.chance(index) or 0.0) for index in sorted(self._chances)]

    def survey(self) -> Search[None]:
        """Works until there is a first finding."""
        while self._next and not self.is_surveyed:
            yield from self._advance(self._next)

    def run(self, work: int = WORK) -> Search[Facts]:
        """Works until `work` has been done in all, or nothing is left open."""
        self._limit, self._is_looking = max(self._limit, work), True
        yield from self.survey()
        while self._next and self.proofs.meter.spent + self._next.work <= self._limit:
            yield from self._advance(self._next)
        self._is_looking = False
        return self.facts

    def look_deeper(self) -> Search[Facts]:
        """Goes on with as much work again, or with enough for the next search if that is more."""
        self._begun_at, self.progress, self._is_looking = self.proofs.meter.spent, 0.0, True
        return self.run(self._begun_at + max(WORK, self._next.work if self._next else 0))

    def _advance(self, job: _Job) -> Search[None]:
        done, whole = self.proofs.meter.spent - self._begun_at, self._limit - self._begun_at
        expected = done + job.work
        while not job.task.run(0):
            done = min(done + WORK_PER_PAUSE, expected)
            self.progress = max(self.progress, min(0.98, done / (whole or WORK)))
            yield
        if self._next is job:
            self._next = next(self._jobs, None)

    def _all_jobs(self) -> Iterator[_Job]:
        timeline, meter = self.timeline, self.proofs.meter
        yield _job(self._take_stock())
        for job in self._probes(timeline.glances()):
            yield job
            self.is_surveyed |= meter.spent >= FIRST_FINDING_WORK and timeline.last_winnable >= 0
        self.is_surveyed = True
        yield from self._plot()
        if timeline.last_winnable < 0:
            yield from self._probes([Probe(0, LOOK)] * (not timeline.is_settled))
        yield from self._judge_falls()
        self.is_judged = True
        if self.is_won:
            yield from self._find_close_call()
        yield from self._give_credit()
        yield from self._probes(timeline.deeper_probes(DEEPEST))

    def _probes(self, probes: Iterable[Probe]) -> Iterator[_Job]:
        for probe in probes:
            yield _job(self._probe(probe), probe.budget)

    def _probe(self, probe: Probe) -> Search[None]:
        yield from self.timeline.probe(probe)
        yield from self._take_stock()

    def _take_stock(self) -> Search[None]:
        """Draws the conclusions from what has just been proved."""
        timeline = self.timeline
        yield from timeline.recall()
        if timeline.last_winnable > self._walked:
            way = line_of(self.steps[self._walked : timeline.last_winnable])
            yield from self.proofs.learn_win(timeline.positions[self._walked], way)
            self._walked = timeline.last_winnable
        if (number := timeline.losing_move) and not self._is_loss_told:
            self._is_loss_told = True
            known = self.moments.get(number)
            if known and known.is_fault:
                self.moments[number] = known._replace(kind=Kind.MISTAKE)
            else:
                self.moments[number] = yield from self._critic.loss(number)
            self.is_surveyed = True

    def _plot(self) -> Iterator[_Job]:
        """Yields the jobs that draw the graph, coarsely at first."""
        count, loss = len(self.steps), self.timeline.losing_move
        finest = 1 + count // GRAPH_POINTS
        strides = (range(0, count, finest * stride) for stride in (8, 4, 2, 1))
        for indices in ([count], [loss - 1, loss] if loss else [], *strides):
            for index in indices:
                if self._has_chances and index not in self._chances:
                    yield _job(self._plot_point(index), 1)
        for number, step in enumerate(self.steps, 1):
            if self._has_chances and step.reveals:
                yield _job(self._weigh_reveal(number), 1)

    def _plot_point(self, index: int) -> Search[None]:
        if (chance := (yield from self._critic.chance(self.timeline.positions[index]))) is None:
            self._has_chances = False
        else:
            self._chances[index] = chance

    def _weigh_reveal(self, number: int) -> Search[None]:
        yield from self._plot_point(number - 1)
        if (chance := (yield from self._critic.weigh(self.steps[number - 1]))) is not None:
            self._falls[number] = self._chances[number - 1] - chance

    def _steepest_fall(self) -> tuple[int, int] | None:
        """Returns the two points of the graph between which the next move to judge lies."""
        chances, timeline = self._chances, self.timeline
        # Where nothing is hidden, the moves of a game that is lost already teach the least.
        end = timeline.first_lost if self._is_open and timeline.last_winnable >= 0 else None
        falls = [
            (max(chances[a] - chances[b], self._falls.get(b, 0)), a, b)
            for a, b in pairwise(sorted(chances))
            if (b not in self._judged and b not in self.moments) or a + 1 < b
            if end is None or a < end
            if is_steep(chances[a], chances[b]) or self._falls.get(b, 0) >= CLEARLY
        ]
        return max(falls)[1:] if falls else None

    def _judge_falls(self) -> Iterator[_Job]:
        while len(self._judged) < MOST_SUSPECTS and not self._has_enough():
            if not (fall := self._steepest_fall()):
                return
            before, after = fall
            if before + 1 < after:
                yield _job(self._plot_point((before + after) // 2), 1)
            else:
                self._judged.add(after)
                yield _job(self._judge_fall(after), LOOK)

    def _has_enough(self) -> bool:
        faults = [moment for moment in self.moments.values() if moment.is_fault]
        return len(faults) >= MOST_MOMENTS + (not any(each.principle for each in faults)) * 2

    def _judge_fall(self, number: int) -> Search[None]:
        timeline = self.timeline
        least = COSTLY if timeline.last_winnable >= 0 else CLEARLY
        is_lost = timeline.verdict(number - 1) is Verdict.UNWINNABLE
        moment = yield from self._critic.fall(number, least, is_lost=is_lost)
        if moment and (moment.fork or all(each.fork for each in self.moments.values())):
            self.moments[number] = moment
        yield from self._take_stock()

    def _give_credit(self) -> Iterator[_Job]:
        """Yields the search for good moves, in a game that has no fault to show or no win."""
        timeline, moments = self.timeline, self.moments
        if timeline.last_winnable >= 0 and any(moment.is_fault for moment in moments.values()):
            return
        for index in sorted(self._chances, key=lambda index: (-self._chances[index], index)):
            # A move that may yet be proved to have lost the game is never praised.
            is_safe = index < timeline.last_winnable or index >= timeline.first_lost
            praised = [each.principle for each in moments.values() if each.kind is Kind.GOOD]
            if len(praised) >= MOST_CREDITS:
                return
            is_taken = index + 1 in moments or (self.close_call or [0])[0] == index + 1
            if is_safe and index < len(self.steps) and not is_taken:
                yield _job(self._credit(index + 1), GLANCE)

    def _credit(self, number: int) -> Search[None]:
        moment = yield from self._critic.credit(number)
        if moment and all(each.principle != moment.principle for each in self.moments.values()):
            self.moments[number] = moment
        yield from self._take_stock()

    def _find_close_call(self) -> Iterator[_Job]:
        """Yields the search for a won game's closest call.

        That is the move with the lowest chance, preferring one where another move would have lost.
        """
        rules, chances, tries = self.mode.rules, self._chances, 0
        choices = [n for n, step in enumerate(self.steps) if not step.is_browsing]
        plotted = [n for n in choices if n in chances] or choices[-GRAPH_POINTS:]
        plotted.sort(key=lambda n: (chances.get(n, 0), -n))
        for index in plotted:
            position, played, _ = self.steps[index]
            losing: list[Step] = []
            for step in [step_of(rules, position, move) for move in rules.legal_moves(position)]:
                if step.move != played and self.mode.advisor.is_progress(position, step.after):
                    tries += 1
                    yield _job(self._try_instead(step, losing), GLANCE)
            if losing:
                self.close_call = CloseCall(index + 1, losing)
                return
            if tries >= MOST_ALTERNATIVES:
                break
            yield _job(_pause())
        if plotted and plotted[0] in chances:
            self.close_call = CloseCall(plotted[0] + 1, ())

    def _try_instead(self, step: Step, losing: list[Step]) -> Search[None]:
        if (yield from self.proofs.decide(step.after, GLANCE, step.before)) is Verdict.UNWINNABLE:
            losing.append(step)


def _pause() -> Search[None]:
    yield
