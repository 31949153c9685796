"""A game's appraisal as its result keeps it."""

import re

from solitaire.analysis.appraisal import Appraisal
from solitaire.analysis.habits import Habit
from solitaire.analysis.rating import Rating

_THOUSANDTHS = 1_000
_COUNT = "([0-9]{1,5})"
_HABIT = re.compile(f" ([a-z.-]+):{_COUNT}:{_COUNT}:{_COUNT}")
_APPRAISAL = re.compile(f"{_COUNT} {_COUNT}(?: (-?[0-9]{{1,5}}) {_COUNT}( .*)?)?")


def appraisal_text(appraisal: Appraisal) -> str:
    """Returns the accuracy, the costliest move, the rating and the habits, as words."""
    accuracy, costliest, rating, habits = appraisal
    words: list[object] = [round(accuracy * _THOUSANDTHS), costliest or 0]
    if rating:
        words += [round(part * _THOUSANDTHS) for part in rating]
        for name, (right, wrong, cost) in sorted((habits or {}).items()):
            words.append(f"{name}:{right}:{wrong}:{round(cost * _THOUSANDTHS)}")
    return " ".join(map(str, words))


def parse_appraisal(text: str | None) -> Appraisal | None:
    """Returns None for any other text, which a later release may have written."""
    if not (match := _APPRAISAL.fullmatch(" ".join((text or "").split()))):
        return None
    accuracy, costliest, gap, weight, words = match.groups()
    appraisal = Appraisal(min(1, int(accuracy) / _THOUSANDTHS), int(costliest) or None)
    if not (weight and int(weight)):
        return appraisal
    habits = {
        name: Habit(int(right), int(wrong), int(cost) / _THOUSANDTHS)
        for name, right, wrong, cost in _HABIT.findall(words or "")
    }
    rating = Rating(int(gap) / _THOUSANDTHS, int(weight) / _THOUSANDTHS)
    return appraisal._replace(rating=rating, habits=habits)
