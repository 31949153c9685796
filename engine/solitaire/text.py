"""Words for the player. The English is the key, and a catalogue may override it."""

from collections.abc import Mapping

_catalogue: dict[str, str] = {}


def use_catalogue(catalogue: Mapping[str, str]) -> None:
    _catalogue.clear()
    _catalogue.update(catalogue)


def tr(english: str, /, **values: object) -> str:
    """Translate a sentence and fill in its {placeholders}."""
    return _catalogue.get(english, english).format(**values)


def excerpt(value: object) -> str:
    """Quote what somebody typed, cut short enough for a message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[:25])
    return f'"{text}"' if len(text) < 25 else f'"{text[:24]}…"'


class InputError(ValueError):
    """Something from outside cannot be used. The message names the cause."""
