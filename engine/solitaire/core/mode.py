"""A mode is everything that the app needs to offer one way of playing a game."""

import pkgutil
from functools import cache
from typing import NamedTuple

from solitaire.core.advisor import Advisor
from solitaire.core.explainer import Explainer
from solitaire.core.fair import CarefulPlayer, FairPlayer, Scale
from solitaire.core.foreign import ForeignForms
from solitaire.core.messages import Message, Text
from solitaire.core.parts import Parts
from solitaire.core.rules import Rules
from solitaire.core.solver import Solver
from solitaire.core.table import Table
from solitaire.core.teaching import Course, Diagram, Objection


def game_label(game: str) -> Message:
    """Returns a game's name. Its id alone is no literal, so the build asks each mode for it."""
    return Message(f"{game.lower()}.name", game)


class Help(NamedTuple):
    goal: Text
    """The game in one short sentence, shown beside a newcomer's table."""
    rules: tuple[Text | Diagram, ...]
    controls: tuple[Text, ...] = ()
    tips: tuple[Text, ...] = ()
    questions: tuple[tuple[Text, Text], ...] = ()
    appeal: Text = ""
    """Who the game is for, in the chooser of games."""
    course: Course | None = None
    objection: Objection = lambda _position, _attempt: ""


class Mode(NamedTuple):
    name: str
    game: str
    """The game's English name, which links and settings also know it by."""
    variant: Text
    parts: Parts
    table: Table
    help: Help
    package: str = ""
    """The game's package, if that has lists of winnable deals as `deals/MODE.KIND.txt`."""
    order: int = 100
    """Games are offered in this order, and a newcomer gets the first."""
    scale: Scale | None = None
    """A mode has none, and states no strength, unless simulated players have borne it out."""

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Mode {self.name}>"

    @property
    def game_label(self) -> Message:
        return game_label(self.game)

    @property
    def title(self) -> Message:
        return Message(
            "mode.title", "{game} ({variant:lower})", game=self.game_label, variant=self.variant
        )

    @property
    def rules(self) -> Rules:
        return self.parts.rules

    @property
    def advisor(self) -> Advisor:
        return self.parts.advisor

    @property
    def solver(self) -> Solver:
        return self.parts.solver

    @property
    def fair_player(self) -> FairPlayer:
        return self.parts.fair_player

    @property
    def careful_player(self) -> CarefulPlayer | None:
        return self.parts.careful_player

    @property
    def explainer(self) -> Explainer:
        return self.parts.explainer

    @property
    def foreign(self) -> ForeignForms | None:
        return self.parts.foreign

    def listed(self, kind: str) -> tuple[int, ...]:
        """Returns the committed deals of one grade, the `daily` ones, or a newcomer's `first`."""
        return _numbers(self.package, f"deals/{self.name}.{kind}.txt") if self.package else ()


@cache
def _numbers(package: str, path: str) -> tuple[int, ...]:
    return tuple(map(int, (pkgutil.get_data(package, path) or b"").split()))
