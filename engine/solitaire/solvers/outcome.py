"""What a solver answers."""

from enum import StrEnum
from typing import NamedTuple

from solitaire.position import Line


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Outcome(NamedTuple):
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
