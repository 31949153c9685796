"""The parts of a game that has only its rules and a heuristic."""

from functools import cached_property

from solitaire.core.advisor import Advisor
from solitaire.core.fair import FairPlayer
from solitaire.core.parts import Parts
from solitaire.core.rules import Rules
from solitaire.core.solver import Solver
from solitaire.search.players import Follower, Sampler
from solitaire.search.solvers import BestFirstSolver, Heuristic


class DefaultParts(Parts):
    def __init__(self, rules: Rules, heuristic: Heuristic) -> None:
        super().__init__(Advisor(rules))
        self._heuristic = heuristic

    @cached_property
    def solver(self) -> Solver:
        return BestFirstSolver(self.rules, self._heuristic)

    @cached_property
    def fair_player(self) -> FairPlayer:
        hides_cards = any(self.rules.set_up(self.rules.deal(1)).unknown().values())
        return (Sampler if hides_cards else Follower)(self.advisor, self.solver)
