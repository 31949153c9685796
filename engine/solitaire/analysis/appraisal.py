"""All that is worked out about a finished game, without being asked."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.analysis.accuracy import Assessor, kept_by
from solitaire.analysis.advice import fair_advice
from solitaire.analysis.habits import Habit, habits
from solitaire.analysis.rating import Rating, Try, rate, stretches, until_decided
from solitaire.core.cards import DECK
from solitaire.core.mode import Mode
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import Grade
from solitaire.core.steps import Step

HARD, EASY = 0.65, 0.45
"""A deal is hard if a careful player wins it less than this share as often as most deals, and easy
if it loses it less than that share as often."""


class Appraisal(NamedTuple):
    accuracy: float
    costliest: int | None
    """The number of the move that gave away the most."""
    rating: Rating | None = None
    habits: dict[str, Habit] | None = None


def appraise(assessor: Assessor, steps: Sequence[Step], hinted: int = 0) -> Search[Appraisal]:
    """Returns the accuracy of a game's moves. `hinted` has a bit for each that a hint asked for."""
    slips = yield from assessor.slips(steps, hinted=hinted)
    costliest = max(slips, key=lambda each: (not each.is_drift, each.best - each.own), default=None)
    return Appraisal(kept_by(slips), costliest.number if costliest else None)


def with_skill(appraisal: Appraisal, assessor: Assessor, tries: Sequence[Try]) -> Search[Appraisal]:
    """Returns the appraisal with what the player's own tries show of their skill."""
    played = yield from until_decided(assessor, stretches(assessor.mode, tries))
    if not played:
        return appraisal
    rating = yield from rate(assessor, played)
    return appraisal._replace(rating=rating, habits=(yield from habits(assessor, played)))


def difficulty(assessor: Assessor, deal: Position) -> Search[Grade]:
    """Returns how hard a deal is for the coach where cards pay, or the careful or casual player."""
    mode = assessor.mode
    if mode.scale and mode.scale.points:
        share = (yield from _cards_by_advice(mode, deal)) / len(DECK) / mode.scale.reference
        return Grade.HARD if share < HARD else Grade.EASY if share > 1 / HARD else Grade.MEDIUM
    if not (mode.careful_player and mode.scale):
        return (yield from mode.solver.casual_grade(deal)) or Grade.MEDIUM
    chance, usual = (yield from assessor.chance(deal)), mode.scale.reference
    if chance < HARD * usual:
        return Grade.HARD
    return Grade.EASY if 1 - chance < EASY * (1 - usual) else Grade.MEDIUM


def _cards_by_advice(mode: Mode, position: Position) -> Search[int]:
    while line := (yield from fair_advice(mode, position)).line:
        position = mode.rules.replay(position, line)[-1]
    return mode.rules.home(position)
