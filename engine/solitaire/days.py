"""Calendar days. The page says what day it is."""

from datetime import date

from solitaire.text import InputError, excerpt, tr


def parse_day(text: object) -> date:
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        raise InputError(tr("{text} is not a date", text=excerpt(text))) from None
