"""Calendar days. The page says what day it is."""

from datetime import date

from solitaire.core.messages import InputError, Message, excerpt

FIRST_DAY = date(2026, 12, 1)
"""The day of the first daily deal."""
DAYS_APART = 2
"""The most that two places' dates differ by."""
LAST_MS = 253_402_000_000_000
"""The latest time that is accepted, late in the year 9999, in milliseconds since 1970."""


def parse_day(text: object) -> date:
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        raise InputError(
            Message("cause.not_a_date", "{text} is not a date", text=excerpt(text))
        ) from None
