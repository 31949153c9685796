"""Words for the player. They stay an id and values until they reach the screen or the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, reduce


class Message:
    """A translatable text. The page looks its id up, and `str` gives the English.

    The English is a template for `str.format`, or a singular and a plural that `n` chooses
    between. It may ask for `{count:,}`, `{words:capital}` or `{words:lower}`. The build finds
    the id and the English in the source, so both must be literals, and turns the English into ICU.
    """

    def __init__(self, name: str, english: str | tuple[str, str], /, **values: Value) -> None:
        self.id, self.english, self.values = name, english, values

    def __str__(self) -> str:
        english = self.english
        template = english if isinstance(english, str) else english[self.values["n"] != 1]
        return template.format(**{name: _english(value) for name, value in self.values.items()})

    def __repr__(self) -> str:
        return f"<Message {self.id}: {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def as_json(self) -> dict[str, object]:
        values = {
            name: value.as_json if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return {"id": self.id, "values": values} if values else {"id": self.id}


Text = Message | str
"""A message, or a plain string, which is shown as it is in every language."""
Value = Text | int | Sequence[Text]


class _Words(str):
    def __format__(self, style: str) -> str:
        if style == "capital":
            return self[:1].upper() + self[1:]
        return self.lower() if style == "lower" else str(self)


def _english(value: Value) -> int | _Words:
    if isinstance(value, int):
        return value
    return _Words(value if isinstance(value, Text) else ", ".join(map(str, value)))


def sentences(*parts: Text) -> Text:
    """Returns the sentences joined into one text. Not every language puts a space between them."""
    return reduce(lambda a, b: Message("text.sentences", "{first} {next}", first=a, next=b), parts)


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def excerpt(value: object) -> str:
    """Returns the value in quotation marks, cut short enough for a message."""
    text = printable(str(value)[:25])
    return f'"{text}"' if len(text) < 25 else f'"{text[:24]}…"'


class InputError(ValueError):
    """An error in input from outside. The message names the cause."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text
