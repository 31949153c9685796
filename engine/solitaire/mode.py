"""A mode is everything that the app needs to offer one way of playing a game."""

from typing import NamedTuple

from solitaire.advisor import Advisor
from solitaire.rules import Rules
from solitaire.table import Table
from solitaire.text import tr


class Help(NamedTuple):
    goal: str
    """The game in one short sentence, shown beside a newcomer's table."""
    rules: tuple[str, ...]
    controls: tuple[str, ...] = ()
    tips: tuple[str, ...] = ()
    questions: tuple[tuple[str, str], ...] = ()


class Mode(NamedTuple):
    name: str
    game: str
    variant: str
    advisor: Advisor
    table: Table
    help: Help
    scored: bool = False

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def rules(self) -> Rules:
        return self.advisor.rules

    @property
    def title(self) -> str:
        return f"{tr(self.game)} ({tr(self.variant).lower()})"
