"""The parts of a game that think. Each is made when it is first used."""

from abc import ABC, abstractmethod
from functools import cached_property

from solitaire.core.advisor import Advisor
from solitaire.core.explainer import Explainer
from solitaire.core.fair import CarefulPlayer, FairPlayer
from solitaire.core.foreign import ForeignForms
from solitaire.core.solver import Solver


class Parts(ABC):
    """A game imports each part inside its property, so that a start pays for no other game."""

    def __init__(self, advisor: Advisor) -> None:
        self.advisor, self.rules = advisor, advisor.rules

    @cached_property
    @abstractmethod
    def solver(self) -> Solver: ...

    @cached_property
    @abstractmethod
    def fair_player(self) -> FairPlayer: ...

    @cached_property
    def careful_player(self) -> CarefulPlayer | None:
        """The reference for chances in a game that hides nothing, if it has one."""
        return None

    @cached_property
    def explainer(self) -> Explainer:
        return Explainer(self.advisor)

    @cached_property
    def foreign(self) -> ForeignForms | None:
        """The reader of other solvers' files, in a game that has one."""
        return None
