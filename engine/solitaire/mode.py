"""A mode is everything that the app needs to offer one way of playing a game."""

from dataclasses import dataclass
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


@dataclass(frozen=True, eq=False)
class Mode:
    name: str
    game: str
    variant: str
    advisor: Advisor
    table: Table
    help: Help
    scored: bool = False

    @property
    def rules(self) -> Rules:
        return self.advisor.rules

    @property
    def title(self) -> str:
        return f"{tr(self.game)} ({tr(self.variant).lower()})"
