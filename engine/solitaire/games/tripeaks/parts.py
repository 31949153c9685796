"""The parts of TriPeaks, each imported when it is first used."""

from functools import cached_property

from solitaire.core.explainer import Explainer
from solitaire.core.fair import FairPlayer
from solitaire.core.foreign import ForeignForms
from solitaire.core.parts import Parts
from solitaire.core.solver import Solver
from solitaire.games.tripeaks.rules import RULES


class TriPeaksParts(Parts):
    @cached_property
    def solver(self) -> Solver:
        from solitaire.games.tripeaks.solver import TriPeaksSolver

        return TriPeaksSolver(self.advisor)

    @cached_property
    def fair_player(self) -> FairPlayer:
        from solitaire.games.tripeaks.fair import TriPeaksPlayer

        return TriPeaksPlayer(self.advisor)

    @cached_property
    def explainer(self) -> Explainer:
        from solitaire.games.tripeaks.explainer import TriPeaksExplainer

        return TriPeaksExplainer(self.advisor)

    @cached_property
    def foreign(self) -> ForeignForms:
        from solitaire.core.typed_rows import TypedRows

        return TypedRows(RULES)
