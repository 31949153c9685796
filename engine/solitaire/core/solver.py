"""What a solver is asked, and what it answers."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from solitaire.core.moves import Line
from solitaire.core.position import Position
from solitaire.core.rules import Rules
from solitaire.core.search import Search

Improvements = Generator[Line | None, None, None]
"""A search that yields each better line as it finds one, and None after every other slice."""


class Verdict(StrEnum):
    """Whether a position can be won by someone who sees every card."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Outcome(NamedTuple):
    """What a solver found."""

    verdict: Verdict
    line: Line = ()
    """The moves that win, when the position is winnable."""


UNKNOWN = Outcome(Verdict.UNKNOWN)
UNWINNABLE = Outcome(Verdict.UNWINNABLE)


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Graded(NamedTuple):
    grade: Grade
    line: Line


class Solver(ABC):
    """Sees every card. `analysis.verdicts` replays its lines before anyone gets them.

    Every budget is a number of boards, so a search gives the same result on any device.
    """

    budget = 20_000
    """The budget of `solve` when it is given none. Any that it is given must be positive."""
    grading_budget = budget
    """A deal that is not won within this budget has no grade."""
    par_budget = budget
    """The budget for shortening a deal's first win into its par: about two seconds of CPython."""
    list_lengths: Mapping[str, int] = MappingProxyType({})
    """The lengths of those lists of deals that are shorter than usual, being slow to find."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        """Returns the verdict on a position, with a winning line if one is found."""

    @abstractmethod
    def persevere(self, position: Position) -> Search[Outcome]:
        """Searches in bounded memory until it has a verdict, for a caller that counts seconds."""

    @abstractmethod
    def shortened(self, position: Position, line: Line, budget: int | None = None) -> Improvements:
        """Yields ever shorter wins than this one. It ends by itself, even without a budget."""

    @abstractmethod
    def casual_grade(self, position: Position, wanted: Grade | None = None) -> Search[Grade | None]:
        """Returns how hard a casual player finds a fresh deal, or None if it is not as `wanted`."""

    @abstractmethod
    def wins_casually(self, position: Position, luck: Iterator[int]) -> Search[bool]:
        """Returns whether the casual player wins one game, with `luck` settling close choices."""
