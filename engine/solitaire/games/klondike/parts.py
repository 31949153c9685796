"""Klondike's parts, each imported when it is first used."""

from functools import cached_property

from solitaire.core.explainer import Explainer
from solitaire.core.fair import FairPlayer
from solitaire.core.foreign import ForeignForms
from solitaire.core.parts import Parts
from solitaire.core.solver import Solver
from solitaire.games.klondike.advisor import KlondikeAdvisor
from solitaire.games.klondike.rules import Klondike


class KlondikeParts(Parts):
    rules: Klondike
    advisor: KlondikeAdvisor

    @cached_property
    def solver(self) -> Solver:
        from solitaire.games.klondike.solver import KlondikeSolver

        return KlondikeSolver(self.rules)

    @cached_property
    def fair_player(self) -> FairPlayer:
        from solitaire.games.klondike.fair.player import Player

        return Player(self.advisor)

    @cached_property
    def explainer(self) -> Explainer:
        from solitaire.games.klondike.explainer import KlondikeExplainer

        return KlondikeExplainer(self.advisor)

    @cached_property
    def foreign(self) -> ForeignForms:
        from solitaire.games.klondike.foreign import KlondikeForms

        return KlondikeForms(self.rules)
