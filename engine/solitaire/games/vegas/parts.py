"""Vegas's parts, each imported when it is first used."""

from functools import cached_property

from solitaire.core.explainer import Explainer
from solitaire.core.fair import FairPlayer
from solitaire.core.foreign import ForeignForms
from solitaire.core.parts import Parts
from solitaire.core.solver import Solver
from solitaire.games.vegas.advisor import VegasAdvisor
from solitaire.games.vegas.rules import Vegas


class VegasParts(Parts):
    rules: Vegas
    advisor: VegasAdvisor

    @cached_property
    def solver(self) -> Solver:
        from solitaire.games.vegas.solver import VegasSolver

        return VegasSolver(self.rules)

    @cached_property
    def fair_player(self) -> FairPlayer:
        from solitaire.games.vegas.fair.player import VegasPlayer

        return VegasPlayer(self.advisor)

    @cached_property
    def explainer(self) -> Explainer:
        from solitaire.games.vegas.explainer import VegasExplainer

        return VegasExplainer(self.advisor)

    @cached_property
    def foreign(self) -> ForeignForms:
        from solitaire.games.klondike.foreign import KlondikeForms

        return KlondikeForms(self.rules)
