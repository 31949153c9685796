"""What a mode's latest results say of the player's skill. It is worked out afresh, never stored."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.analysis import habits
from solitaire.analysis.appraisal import Appraisal
from solitaire.analysis.rating import Rating
from solitaire.analysis.strength import RECENT
from solitaire.formats.appraisals import parse_appraisal
from solitaire.formats.results import Result


class Skill(NamedTuple):
    ratings: list[Rating]
    accuracies: list[float]
    """Those of the latest games that had no help."""
    habits: dict[str, habits.Habit]
    """The sums over the latest games that have a rating."""
    games: int
    """The number of those games."""


def skill_in(results: Sequence[Result]) -> Skill:
    firsts = list(_first_games(results))
    rated = [appraisal for _, appraisal in firsts if appraisal.rating]
    latest = rated[-RECENT:]
    return Skill(
        ratings=[appraisal.rating for appraisal in rated if appraisal.rating],
        accuracies=[each.accuracy for result, each in firsts if not result.helped][-RECENT:],
        habits=habits.total((appraisal.habits or {}).items() for appraisal in latest),
        games=len(latest),
    )


def _first_games(results: Sequence[Result]) -> Iterator[tuple[Result, Appraisal]]:
    """Yields each deal's first game if it is appraised. In any later one the cards were known."""
    played = set()
    for result in results:
        if result.deal not in played and (appraisal := parse_appraisal(result.appraisal)):
            yield result, appraisal
        played.add(result.deal)
