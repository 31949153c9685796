"""The analysis of a game: where it turned, how its chances ran, and which moves mattered.

It is one fixed sequence of jobs, and a budget of work only says how far along it a look gets. So
the findings are the same on every device, and a deeper look can only add to them.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solitaire.analysis.close_call import CloseCall as CloseCall
from solitaire.analysis.close_call import closest_call
from solitaire.analysis.critic import Critic
from solitaire.analysis.graph import Graph
from solitaire.analysis.moments import Kind as Kind
from solitaire.analysis.moments import Moment as Moment
from solitaire.analysis.playouts import CLEARLY_MORE_CARDS
from solitaire.analysis.proofs import GLANCE, LOOK, Proofs
from solitaire.analysis.schedule import Job, Schedule
from solitaire.analysis.timeline import DEEPER, Probe, Timeline
from solitaire.core.mode import Mode
from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, line_of

WORK = 250_000
"""The work of one look, in boards of a solver."""
FIRST_FINDING_WORK = 30_000
DEEPEST = LOOK * DEEPER**4
"""The largest budget that any position gets."""
NEARLY_SETTLED = 12

MOST_FAULTS = 4
MOST_SUSPECTS = 12
MOST_CREDITS = 2
SETBACK_STRETCHES, SETBACK_POINTS = 4, 18
LOSS = 0.15
"""For the headline, losing the game counts as costing this much more of the chance."""


class Facts(NamedTuple):
    is_winnable: bool | None
    """Whether the deal could be won. None if that has not been found out."""
    mistakes: tuple[int, ...]
    """The numbers of the moves that were mistakes, from 1."""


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
        self.is_surveyed = False
        """Whether there is a first finding."""
        self.is_judged = False
        """Whether every move that the graph throws suspicion on has been judged."""
        self.has_all_faults = False
        """Whether the searches for faults that the graph does not show have ended too."""
        self._critic = Critic(self.proofs, self.steps)
        self._graph = Graph(self._critic, positions, self.steps)
        self._is_open = not positions[0].unknown()
        self._is_loss_told = False
        self._walked = 0  # Up to here, the proofs know that the game's own moves lead to a win.
        self._schedule = Schedule(self._jobs(), self.proofs.meter, WORK)

    @property
    def progress(self) -> float:
        return self._schedule.progress

    @property
    def can_look_deeper(self) -> bool:
        return self.is_surveyed and not (self._schedule.can_go_on or self._schedule.is_finished)

    @property
    def facts(self) -> Facts:
        verdicts = {Verdict.WINNABLE: True, Verdict.UNWINNABLE: False}
        mistakes = sorted(n for n, moment in self.moments.items() if moment.kind is Kind.MISTAKE)
        return Facts(verdicts.get(self.timeline.verdict(0)), tuple(mistakes))

    @property
    def headline(self) -> int | None:
        """The number of the move that has the most to teach."""

        def worth(number: int) -> tuple[bool, bool, float, int]:
            moment, is_loss = self.moments[number], number == self.timeline.losing_move
            return moment.is_fault, bool(moment.principle), moment.cost + LOSS * is_loss, -number

        # Praise leads only a game that was lost. A win that is still there is the better news.
        is_lost = self.timeline.verdict(len(self.steps)) is not Verdict.WINNABLE
        telling = [
            n for n, each in self.moments.items() if each.is_fault or (each.fork and is_lost)
        ]
        return max(telling, key=worth, default=None)

    @property
    def win(self) -> Line:
        """The win from just before the turning move, which is empty if the game never turned."""
        if not (turn := self.timeline.turning_move):
            return ()
        fork = self.moments[turn].fork if turn in self.moments else None
        if fork and self.mode.rules.is_won(fork.better[-1].after):
            return line_of(fork.better)
        return self.proofs.winning_line(self.timeline.positions[turn - 1])

    @property
    def graph(self) -> list[tuple[int, float]]:
        return [(index, self.chance(index) or 0.0) for index in sorted(self._graph.chances)]

    def chance(self, index: int) -> float | None:
        """Returns the chance of winning with good play, after so many moves, if it is plotted."""
        chance = self._graph.chances.get(index)
        return 0.0 if chance and self._is_open and index >= self.timeline.first_lost else chance

    def survey(self) -> Search[None]:
        """Works until there is a first finding."""
        while not self.is_surveyed:
            yield from self._schedule.do_next()

    def run(self, work: int = WORK) -> Search[Facts]:
        """Takes the first look, which ends when nothing is open or the work is done."""
        self._schedule.limit = work
        return self._look()

    def look_deeper(self) -> Search[Facts]:
        self._schedule.extend(WORK)
        return self._look()

    def _look(self) -> Search[Facts]:
        while self._schedule.can_go_on or not self.is_surveyed:
            yield from self._schedule.do_next()
        return self.facts

    def _jobs(self) -> Iterator[Job]:
        timeline, meter = self.timeline, self.proofs.meter
        yield Job(self._take_stock())
        for job in self._probes(timeline.glances()):
            yield job
            self.is_surveyed |= meter.spent >= FIRST_FINDING_WORK and timeline.last_winnable >= 0
        self.is_surveyed = True
        loss = timeline.losing_move
        yield from self._graph.jobs(first=(loss - 1, loss) if loss else ())
        if timeline.verdict(0) is Verdict.UNKNOWN:
            yield from self._probes([Probe(0, LOOK)])
        yield from self._close_in(LOOK)
        yield from self._judge_falls()
        self.is_judged = True
        yield from self._close_in(LOOK * DEEPER)
        if self.mode.careful_player and timeline.turning_move:
            yield from self._find_missed_chance()
        if self.mode.careful_player and not self._faults:
            yield from self._find_setback()
        if self.mode.rules.stake and not self.is_won:
            yield from self._find_shortfalls()
        self.has_all_faults = True
        if self.is_won:
            self.close_call = yield from closest_call(self.proofs, self.steps, self._graph.chances)
        if timeline.last_winnable < 0 or not self._faults:
            yield from self._give_credit()
        yield from self._probes(timeline.deeper_probes(DEEPEST))

    def _close_in(self, most: int) -> Iterator[Job]:
        """Yields probes with budgets up to `most`, if the losing move is already nearly found."""
        timeline = self.timeline
        is_bounded = timeline.last_winnable >= 0 and timeline.first_lost <= len(self.steps)
        if is_bounded and timeline.first_lost - timeline.last_winnable <= NEARLY_SETTLED:
            yield from self._probes(timeline.deeper_probes(most))

    @property
    def _faults(self) -> list[Moment]:
        return [moment for moment in self.moments.values() if moment.is_fault]

    def _probes(self, probes: Iterable[Probe]) -> Iterator[Job]:
        return (Job(self._probe(probe), probe.budget) for probe in probes)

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

    def _judge_falls(self) -> Iterator[Job]:
        """Yields the judgement of the moves at which the chance falls most."""
        timeline, judged = self.timeline, set[int]()
        while len(judged) < MOST_SUSPECTS and not self._has_enough_faults():
            # Where all is in sight, nothing after the losing move can matter.
            is_cut = self._is_open and timeline.last_winnable >= 0
            end = timeline.first_lost if is_cut else len(self.steps)
            if not (fall := self._graph.steepest_fall(judged | self.moments.keys(), end)):
                return
            before, after = fall
            if before + 1 < after:
                yield self._graph.point((before + after) // 2)
            else:
                judged.add(after)
                yield Job(self._judge_fall(after), LOOK)

    def _has_enough_faults(self) -> bool:
        has_principle = any(moment.principle for moment in self._faults)
        return len(self._faults) >= MOST_FAULTS + (0 if has_principle else 2)

    def _has_enough_to_teach(self) -> bool:
        return any(moment.principle for moment in self._faults) or self._has_enough_faults()

    def _judge_fall(self, number: int) -> Search[None]:
        timeline = self.timeline
        is_lost = timeline.verdict(number - 1) is Verdict.UNWINNABLE
        moment = yield from self._critic.fall(number, is_lost=is_lost)
        has_bad_card = not all(each.fork for each in self.moments.values())
        yield from timeline.recall()
        if moment and (moment.fork or not has_bad_card):
            self.moments[number] = moment
        yield from self._take_stock()

    def _find_missed_chance(self) -> Iterator[Job]:
        """Yields the search for an inaccuracy that the graph does not show, if none teaches yet."""
        for index in sorted(self._graph.chances, reverse=True):
            if self._has_enough_to_teach():
                return
            if index < self.timeline.last_winnable and index + 1 not in self.moments:
                yield Job(self._keep(index + 1, self._critic.missed_chance(index + 1)), GLANCE)

    def _find_setback(self) -> Iterator[Job]:
        """Yields the search for a move that cost cards, in the part of a game with no known win.

        The chance is too near 0 there to show it, so the steepest stretch is halved by playouts.
        """
        timeline, home, judged = self.timeline, dict[Position, int](), set[int]()
        positions, first, last = timeline.positions, timeline.last_winnable + 1, len(self.steps)
        points = {
            first + (last - first) * n // SETBACK_STRETCHES for n in range(SETBACK_STRETCHES + 1)
        }
        while first < last and len(points) + len(judged) <= SETBACK_POINTS and not self._faults:
            for index in sorted(points):
                if positions[index] not in home:
                    yield Job(self._critic.count_cards_home(positions[index], home), GLANCE)
            falls = [
                (home[positions[a]] - home[positions[b]], a, b)
                for a, b in pairwise(sorted(points))
                if b not in judged
            ]
            fall, before, after = max(falls, default=(0, 0, 0))
            if fall < CLEARLY_MORE_CARDS:
                return
            if before + 1 < after:
                points.add((before + after) // 2)
                continue
            judged.add(after)
            yield Job(self._take_stock())
            if before > timeline.last_winnable and after not in self.moments:
                yield Job(self._keep(after, self._critic.setback(self.steps[before])), LOOK)

    def _find_shortfalls(self) -> Iterator[Job]:
        """Yields the search for moves that cost points, which a slim chance of winning hides."""
        for number in range(1, len(self.steps) + 1):
            if self._has_enough_to_teach():
                return
            if number not in self.moments:
                yield Job(self._keep(number, self._critic.shortfall(number)), GLANCE)

    def _give_credit(self) -> Iterator[Job]:
        """Yields the search for good moves, where the chances were best and so mattered most."""
        timeline, chances = self.timeline, self._graph.chances
        taken = {len(self.steps) + 1, self.close_call.move if self.close_call else 0}
        for index in sorted(chances, key=lambda index: (-chances[index], index)):
            if len(self._credits) >= MOST_CREDITS:
                return
            # A move that may yet be proved to have lost the game is never praised.
            is_safe = index < timeline.last_winnable or index >= timeline.first_lost
            if is_safe and index + 1 not in taken and index + 1 not in self.moments:
                told = [moment.principle for moment in self._credits]
                yield Job(self._keep(index + 1, self._critic.credit(index + 1, told)), GLANCE)

    @property
    def _credits(self) -> list[Moment]:
        return [moment for moment in self.moments.values() if moment.kind is Kind.GOOD]

    def _keep(self, number: int, judgement: Search[Moment | None]) -> Search[None]:
        if moment := (yield from judgement):
            self.moments[number] = moment
        yield from self._take_stock()
