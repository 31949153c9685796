"""Spider's parts, each imported when it is first used."""

from functools import cached_property

from solitaire.core.explainer import Explainer
from solitaire.core.fair import FairPlayer
from solitaire.core.foreign import ForeignForms
from solitaire.core.parts import Parts
from solitaire.core.solver import Solver
from solitaire.games.spider.advisor import SpiderAdvisor
from solitaire.games.spider.rules import Spider


class SpiderParts(Parts):
    rules: Spider
    advisor: SpiderAdvisor

    @cached_property
    def solver(self) -> Solver:
        from solitaire.games.spider.solver import SpiderSolver

        return SpiderSolver(self.rules)

    @cached_property
    def fair_player(self) -> FairPlayer:
        from solitaire.games.spider.fair.player import SpiderPlayer

        return SpiderPlayer(self.advisor)

    @cached_property
    def explainer(self) -> Explainer:
        from solitaire.games.spider.explainer import SpiderExplainer

        return SpiderExplainer(self.advisor)

    @cached_property
    def foreign(self) -> ForeignForms:
        from solitaire.core.typed_columns import TypedColumns

        return TypedColumns(self.rules)
