"""The daily deal: one number for each calendar date, from a list that never changes."""

from collections import Counter
from datetime import date, timedelta
from itertools import count

from solitaire.core.messages import InputError, Message
from solitaire.core.mode import Mode
from solitaire.formats.days import DAYS_APART, FIRST_DAY


def daily_deal(mode: Mode, day: date) -> int:
    """Returns the number of a day's deal. When the list runs out, it begins again."""
    numbers = mode.listed("daily")
    if not numbers:
        raise InputError(Message("daily.none", "This game has no daily deals."))
    if day < FIRST_DAY:
        raise InputError(
            Message(
                "daily.too_early",
                "There is no deal for that day: daily deals began on 1 December 2026.",
            )
        )
    return numbers[(day - FIRST_DAY).days % len(numbers)]


def days_of_deal(mode: Mode, number: int | None, today: date) -> list[date]:
    """Returns the days that have had this deal, or else the first day that will have it.

    A link may come from a place where it is a later day already.
    """
    numbers = mode.listed("daily")
    if number not in numbers:
        return []
    first = numbers.index(number)
    last = min((today - FIRST_DAY).days + DAYS_APART, (date.max - FIRST_DAY).days)
    return [FIRST_DAY + timedelta(n) for n in range(first, max(first, last) + 1, len(numbers))]


def whole_months(won: set[date]) -> list[date]:
    """Returns the first day of each month in which every day is won."""
    counts = Counter(day.replace(day=1) for day in won)
    # A month is whole if as many days, from its first on, end where the month does.
    return sorted(first for first, n in counts.items() if _is_last_of_month(first.replace(day=n)))


def _is_last_of_month(day: date) -> bool:
    return day == date.max or (day + timedelta(1)).day == 1


def run_with(day: date, won: set[date], today: date) -> int:
    """Returns the daily streak if that day is a part of it, or else 0."""
    streak = daily_streak(won, today)
    return streak if 0 <= (today - day).days - (today not in won) < streak else 0


def daily_streak(won: set[date], today: date) -> int:
    """Returns the number of won days in a row, up to today, or to yesterday while today is open."""
    ordinals = {day.toordinal() for day in won}
    last = today.toordinal() - (today not in won)
    return next(days for days in count() if last - days not in ordinals)
