"""A player's strength: the share of random deals that their play would win."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from solitaire.analysis.rating import Rating
from solitaire.core.fair import Scale

RECENT = 50
"""Strength goes by so many of the latest games, so that it follows a player who improves."""
TREND = 20
ENOUGH = 5
"""The least weight of games from which a strength is stated."""
WIDEST_MARGIN = 0.22
_PRIOR_GAMES = 3
"""A player's own spread is blended with the usual one, which counts as so many games."""
_95_PERCENT = 1.96


class Strength(NamedTuple):
    """A share of the deals, or of the cards where those pay, with its 95% margin."""

    share: float
    margin: float


def estimate(scale: Scale, ratings: Sequence[Rating]) -> Strength:
    """Returns the strength that some games show, however few they are."""
    weight, count = sum(rating.weight for rating in ratings), len(ratings)
    gap = sum(rating.gap for rating in ratings) / weight
    squares = sum((scale.slope * (each.gap - gap * each.weight)) ** 2 for each in ratings)
    usual = _PRIOR_GAMES * scale.spread**2 * weight / count
    error = sqrt(count * (squares + usual) / (count - 1 + _PRIOR_GAMES)) / weight
    return Strength(min(1, max(0, scale.reference + scale.slope * gap)), _95_PERCENT * error)


def strength(scale: Scale, ratings: Sequence[Rating]) -> Strength | None:
    """Returns the strength that the latest games show, or None while they show too little."""
    latest = ratings[-RECENT:]
    if sum(rating.weight for rating in latest) < ENOUGH:
        return None
    found = estimate(scale, latest)
    return found if found.margin <= WIDEST_MARGIN else None


def trend(scale: Scale, ratings: Sequence[Rating]) -> float | None:
    """Returns the change since the games before the latest, which is 0 if it may be chance."""
    count = min(TREND, len(ratings) // 2)
    before, now = strength(scale, ratings[:-count]), strength(scale, ratings[-count:])
    if not (before and now):
        return None
    change = now.share - before.share
    return change if abs(change) > hypot(before.margin, now.margin) else 0.0
