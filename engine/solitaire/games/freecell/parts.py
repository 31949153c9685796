"""FreeCell's parts, each imported when it is first used."""

from functools import cached_property

from solitaire.core.explainer import Explainer
from solitaire.core.fair import CarefulPlayer, FairPlayer
from solitaire.core.foreign import ForeignForms
from solitaire.core.parts import Parts
from solitaire.core.solver import Solver
from solitaire.games.freecell.advisor import FreeCellAdvisor
from solitaire.games.freecell.rules import FreeCell


class FreeCellParts(Parts):
    rules: FreeCell
    advisor: FreeCellAdvisor

    @cached_property
    def solver(self) -> Solver:
        from solitaire.games.freecell.solver import FreeCellSolver

        return FreeCellSolver(self.rules)

    @cached_property
    def fair_player(self) -> FairPlayer:
        from solitaire.games.freecell.fair import FreeCellPlayer

        return FreeCellPlayer(self.advisor, self.solver)

    @cached_property
    def careful_player(self) -> CarefulPlayer:
        from solitaire.games.freecell.careful import CarefulFreeCellPlayer

        return CarefulFreeCellPlayer()

    @cached_property
    def explainer(self) -> Explainer:
        from solitaire.games.freecell.explainer import FreeCellExplainer

        return FreeCellExplainer(self.advisor)

    @cached_property
    def foreign(self) -> ForeignForms:
        from solitaire.games.freecell.foreign import FreeCellForms

        return FreeCellForms(self.advisor)
