"""The default fair players: one follows the solver, and one samples the cards it cannot see."""

from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from solitaire.core.advisor import Advisor
from solitaire.core.fair import Advice, FairPlayer, Observation
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Branch, Search
from solitaire.core.solver import Outcome, Solver, Verdict
from solitaire.core.steps import Step, step_of
from solitaire.search.replanning import replan_until_progress

LONG_SHOT = 0.05
"""What a move is weighed at when neither a win nor the proof of a loss is found after it."""


class Plan(NamedTuple):
    verdict: Verdict
    line: Line = ()
    """The moves up to the next progress. Without any, the instant hint leads."""
    is_narrow: bool = False
    """Whether the win took so long to find that the next search may miss it."""


class Follower(FairPlayer):
    """For a game that hides nothing: it takes the nearest progress that keeps a win."""

    chance_with_a_win = 0.99
    """How often following the advice wins once a win is found. Measure it for each game."""
    budget = 10_000
    """The boards that one verdict may take."""
    plan_budget = 300
    """The positions that are gone through on the way to the nearest progress."""
    most_plans = 30

    def __init__(self, advisor: Advisor, solver: Solver) -> None:
        self.advisor, self.solver, self.rules = advisor, solver, advisor.rules

    def advise(self, observation: Observation) -> Search[Advice]:
        position = observation.canonical
        if self.rules.is_won(position):
            return Advice((), 1.0)
        verdict, line, is_narrow = yield from self.plan(position)
        line = line or (yield from self.advisor.hint(position)) or ()
        return Advice(line, None if is_narrow else self._chance(verdict))

    def weigh(self, observation: Observation, move: Move) -> Search[float]:
        return self._rating(self.rules.apply(observation.canonical, move))

    def estimate(self, observation: Observation) -> Search[float]:
        return self._rating(observation.canonical)

    def plan(self, position: Position) -> Search[Plan]:
        """Returns the plan for a position that is not won.

        The solver leads only where the progress lies too deep, since its lines wander.
        """
        verdict = yield from self.verdict(position)
        if verdict is Verdict.UNWINNABLE:
            return Plan(verdict)
        line = (yield from self.nearest_progress(position)) or (
            yield from replan_until_progress(
                self.advisor, position, self._solvers_move, key=self.advisor.key
            )
        )
        return Plan(Verdict.WINNABLE if line else verdict, line)

    def decide(self, position: Position) -> Search[Outcome]:
        """Returns the verdict, with at least the first move of any win."""
        return self.solver.solve(position, self.budget)

    def verdict(self, position: Position) -> Search[Verdict]:
        return (yield from self.decide(position)).verdict

    def nearest_progress(self, position: Position) -> Search[Line]:
        """Returns the fewest moves that make progress and keep a win, if they are found."""
        for plan in nearest_plans(self.advisor, position, self.plan_budget, self.most_plans):
            if plan and (yield from self.verdict(plan.last.after)) is Verdict.WINNABLE:
                return plan.line
            yield
        return ()

    def _solvers_move(self, position: Position) -> Search[Line]:
        return (yield from self.decide(position)).line[:1]

    def _chance(self, verdict: Verdict) -> float | None:
        return {Verdict.WINNABLE: self.chance_with_a_win, Verdict.UNWINNABLE: 0.0}.get(verdict)

    def _rating(self, position: Position) -> Search[float]:
        if self.rules.is_won(position):
            return 1.0
        chance = self._chance((yield from self.verdict(position)))
        return LONG_SHOT if chance is None else chance


class Sampler(FairPlayer):
    """For a game with hidden cards: it takes the near progress that wins the most samples.

    It states no chance. A solver that sees a sample never pays for a guess, so it is too hopeful.
    """

    samples = 8
    budget = 1_000
    """The boards that the verdict on one sample may take."""
    plan_budget = 300
    most_plans = 12

    def __init__(self, advisor: Advisor, solver: Solver) -> None:
        self.advisor, self.solver = advisor, solver

    def advise(self, observation: Observation) -> Search[Advice]:
        """Returns the nearest of the best plans.

        One move on, that plan is still on offer, with the same wins and a shorter line. So the
        advice can only change to a better plan, and cannot go in circles.
        """
        position, most_wins = observation.canonical, -1
        if self.advisor.rules.is_won(position):
            return Advice((), None)
        line: Line = ()
        for plan in nearest_plans(self.advisor, position, self.plan_budget, self.most_plans):
            if plan and (wins := (yield from self._wins_after(plan.last))) > most_wins:
                line, most_wins = plan.line, wins
            if most_wins == self.samples:
                break
            yield
        return Advice(line or (yield from self.advisor.hint(position)) or (), None)

    def estimate(self, observation: Observation) -> Search[None]:
        yield from ()

    def _wins_after(self, step: Step) -> Search[int]:
        observation, wins = Observation.of(step.before), 0
        # With few cards unknown, samples repeat, and each is solved only once.
        for sample, count in Counter(map(observation.sample, range(self.samples))).items():
            after = self.advisor.rules.apply(sample, step.move)
            if (yield from self.solver.solve(after, self.budget)).verdict is Verdict.WINNABLE:
                wins += count
        return wins


class Candidate(NamedTuple):
    """A line that ends in progress or shows a new card, with the step that does so."""

    line: Line
    last: Step


def nearest_plans(
    advisor: Advisor, start: Position, budget: int, most: int
) -> Iterator[Candidate | None]:
    """Yields up to `most` plans, the shortest first, and None where a caller may pause.

    The search is breadth first, so from one move along a plan the same limits find its rest.
    """
    rules, seen = advisor.rules, {advisor.key(start)}
    frontier: deque[Branch] = deque([((), start)])
    while frontier and budget:
        line, position = frontier.popleft()
        for move in advisor.ranked_moves(position):
            step = step_of(rules, position, move)
            # The card that a move shows is only a stand-in, so it must not tell plans apart.
            key = (position.key(), move) if step.reveals else advisor.key(step.after)
            if key in seen:
                continue
            seen.add(key)
            if step.reveals or advisor.is_progress(start, step.after):
                yield Candidate((*line, move), step)
                if not (most := most - 1):
                    return
            else:
                frontier.append(((*line, move), step.after))
        budget -= 1
        yield None
