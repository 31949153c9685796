"""Crescent's parts, each imported when it is first used."""

from functools import cached_property

from solitaire.core.explainer import Explainer
from solitaire.core.fair import CarefulPlayer, FairPlayer
from solitaire.core.parts import Parts
from solitaire.core.solver import Solver
from solitaire.games.crescent.advisor import CrescentAdvisor
from solitaire.games.crescent.rules import Crescent


class CrescentParts(Parts):
    rules: Crescent
    advisor: CrescentAdvisor

    @cached_property
    def solver(self) -> Solver:
        from solitaire.games.crescent.solver import CrescentSolver

        return CrescentSolver(self.rules)

    @cached_property
    def fair_player(self) -> FairPlayer:
        from solitaire.games.crescent.fair import CrescentPlayer

        return CrescentPlayer(self.advisor, self.solver)

    @cached_property
    def careful_player(self) -> CarefulPlayer:
        from solitaire.games.crescent.careful import CarefulCrescentPlayer

        return CarefulCrescentPlayer()

    @cached_property
    def explainer(self) -> Explainer:
        from solitaire.games.crescent.explainer import CrescentExplainer

        return CrescentExplainer(self.advisor)
