"""The daily deal: one number for each calendar date, from a list that never changes."""

from datetime import date, timedelta

from solitaire.deals import listed
from solitaire.mode import Mode
from solitaire.text import InputError, tr

FIRST_DAY = date(2026, 12, 1)


def daily_deal(mode: Mode, day: date) -> int:
    """When the list runs out it begins again."""
    numbers = listed(mode, "daily")
    if not numbers or day < FIRST_DAY:
        raise InputError(tr("there is no daily deal for that day"))
    return numbers[(day - FIRST_DAY).days % len(numbers)]


def daily_streak(won: set[date], today: date) -> int:
    """Days in a row whose deals are won, up to today, or to yesterday while today is open."""
    last = today if today in won else today - timedelta(1)
    days = 0
    while last - timedelta(days) in won:
        days += 1
    return days
