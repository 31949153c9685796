"""The parts of Pyramid, each imported when it is first used."""

from functools import cached_property

from solitaire.core.explainer import Explainer
from solitaire.core.fair import FairPlayer
from solitaire.core.foreign import ForeignForms
from solitaire.core.parts import Parts
from solitaire.core.solver import Solver
from solitaire.games.pyramid.rules import RULES


class PyramidParts(Parts):
    @cached_property
    def solver(self) -> Solver:
        from solitaire.games.pyramid.solver import PyramidSolver

        return PyramidSolver(self.advisor)

    @cached_property
    def fair_player(self) -> FairPlayer:
        from solitaire.games.pyramid.fair import PyramidPlayer

        return PyramidPlayer(self.advisor, self.solver)

    @cached_property
    def explainer(self) -> Explainer:
        from solitaire.games.pyramid.explainer import PyramidExplainer

        return PyramidExplainer(self.advisor)

    @cached_property
    def foreign(self) -> ForeignForms:
        from solitaire.core.typed_rows import TypedRows

        return TypedRows(RULES)
