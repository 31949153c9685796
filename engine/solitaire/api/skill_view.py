"""Accuracy, strength and habits, as the page shows them."""

from typing import Literal

from solitaire.analysis import strength
from solitaire.analysis.rating import Rating
from solitaire.api.protocol import skills
from solitaire.core.fair import Scale
from solitaire.core.mode import Mode
from solitaire.core.solver import Grade
from solitaire.formats.appraisals import parse_appraisal
from solitaire.formats.stamps import GameId
from solitaire.player.ledger import KEPT_RESULTS, Ledger
from solitaire.player.skill import Skill, skill_in

WELL, FAIRLY = 0.8, 0.4
"""The least accuracy of a game that was played well, and fairly well."""
CHARTED = 60


def accuracy_view(mode: Mode, ledger: Ledger, game: GameId) -> skills.Accuracy | None:
    result = ledger.get(game)
    if not (result and (appraisal := parse_appraisal(result.appraisal))):
        return None
    share = appraisal.accuracy
    return {
        "mode": mode.name,
        "id": str(result.id),
        "percent": round(100 * share),
        "isOfPoints": bool(mode.rules.stake),
        "costliest": appraisal.costliest if result.id in ledger.lines else None,
        "deal": Grade(result.difficulty) if result.difficulty in list(Grade) else Grade.MEDIUM,
        "play": "helped" if result.helped else _play(share),
    }


def _play(accuracy: float) -> Literal["well", "fairly", "loosely"]:
    return "well" if accuracy >= WELL else "fairly" if accuracy >= FAIRLY else "loosely"


def skill_view(mode: Mode, ledger: Ledger) -> skills.Skill:
    results = ledger.results[-KEPT_RESULTS:]
    skill = skill_in(results)
    accuracies = skill.accuracies
    return {
        "strength": mode.scale and _strength(mode, mode.scale, skill.ratings),
        "accuracy": round(100 * sum(accuracies) / len(accuracies)) if accuracies else None,
        "games": skill.games,
        "habits": _habits(mode, skill),
        "pending": sum(bool(result.evidence) for result in results),
    }


def _strength(mode: Mode, scale: Scale, ratings: list[Rating]) -> skills.Strength:
    unit, stake = scale.points or 100, mode.rules.stake
    found, change = strength.strength(scale, ratings), strength.trend(scale, ratings)
    counts = range(max(1, len(ratings) - CHARTED + 1), len(ratings) + 1)
    course = filter(None, (strength.strength(scale, ratings[:count]) for count in counts))
    return {
        "isInPoints": bool(scale.points),
        "isAgainstCareful": bool(mode.careful_player),
        "reference": round(unit * scale.reference - stake),
        "own": round(unit * found.share - stake) if found else None,
        "margin": max(1, round(unit * found.margin)) if found else 0,
        "change": None if change is None else round(unit * change),
        "course": [round(unit * each.share - stake) for each in course] if found else [],
    }


def _habits(mode: Mode, skill: Skill) -> list[skills.Habit]:
    """Returns the principles that have come up, the most costly first."""
    unit = (mode.scale and mode.scale.points) or 100
    habits = [(each.id, skill.habits.get(each.id)) for each in mode.explainer.principles]
    return [
        {
            "principle": principle,
            "met": habit.right + habit.wrong,
            "right": habit.right,
            "cost": _rounded(unit * habit.cost / skill.games),
        }
        for principle, habit in sorted(habits, key=lambda each: -each[1].cost if each[1] else 0)
        if habit
    ]


def _rounded(points: float) -> float:
    return round(points, 1 if points < 1 else 0)
