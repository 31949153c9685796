"""Reading JSON from outside: within limits, and with errors that name the cause."""

import json
import re
from typing import Any, TypeVar

from solitaire.text import InputError, excerpt, tr

T = TypeVar("T")

Json = dict[str, Any]

MAX_SIZE = 8_000_000
MAX_DEPTH = 32
_LARGEST_COUNT = 2**53  # JavaScript's numbers are exact up to here.

STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+("?)')
"""A JSON string. The group is empty if the line ends first."""


def encoding_of(start: bytes) -> str:
    """Guess from the first two bytes. JSON begins in ASCII, so UTF-16 shows as a zero byte."""
    if start[:2] == b"\xff\xfe" or start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if start[:2] == b"\xfe\xff" or start[:1] == b"\0" else "utf-8"


def check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise InputError(tr("it is larger than {limit} MB", limit=MAX_SIZE // 1_000_000))


def parse_json(text: str) -> object:
    check_size(len(text))
    if not text.strip():
        raise InputError(tr("it is empty"))
    # Checked first, since running out of stack is fatal in WebAssembly.
    depth = 0
    for bracket in re.findall(r"[][{}]", STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise InputError(tr("it is nested more than {limit} levels deep", limit=MAX_DEPTH))
    try:
        return json.loads(
            text.lstrip("\ufeff"),
            object_pairs_hook=_unambiguous,
            parse_constant=_finite,
            parse_float=_finite,
        )
    except InputError:
        raise
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        message = tr("broken JSON: {cause} at character {n}", cause=cause, n=error.pos + 1)
        raise InputError(message) from None
    except ValueError:
        raise InputError(tr("broken JSON: a number is too long")) from None


def _unambiguous(pairs: list[tuple[str, object]]) -> Json:
    data: Json = {}
    for key, value in pairs:
        if data.setdefault(key, value) != value:
            raise InputError(tr("{field} is given twice", field=excerpt(key)))
    return data


def _finite(word: str) -> float:
    if not abs(number := float(word)) < float("inf"):
        raise InputError(tr("broken JSON: {text} is not a number", text=word[:25]))
    # Some tools write 1 as 1.0.
    return int(number) if number.is_integer() and abs(number) < _LARGEST_COUNT else number


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def checked(value: object, kind: type[T], name: str) -> T:
    """The value, if it is of exactly that type. Every whole number that we keep is a count."""
    if type(value) is kind and not (isinstance(value, int) and not 0 <= value < _LARGEST_COUNT):
        return value
    raise InputError(tr("{field} is missing or has the wrong form", field=excerpt(name)))


def field(data: object, name: str, kind: type[T]) -> T:
    return checked(checked(data, dict, name).get(name), kind, name)


def optional(data: Json, name: str, kind: type[T]) -> T | None:
    return None if data.get(name) is None else field(data, name, kind)


def row(value: object, kinds: tuple[type, ...], name: str) -> list[Any]:
    """A list that holds one value of each kind, in order."""
    values = checked(value, list, name)
    if len(values) != len(kinds):
        values = [None] * len(kinds)
    return [checked(item, kind, name) for item, kind in zip(values, kinds, strict=True)]
