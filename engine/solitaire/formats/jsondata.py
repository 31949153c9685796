"""Reading JSON from outside: within limits, and with errors that name the cause."""

import json
import re
from operator import attrgetter
from typing import Any, TypeVar, cast

from solitaire.core.messages import InputError, Message, excerpt

T = TypeVar("T")

JsonObject = dict[str, object]

MAX_SIZE = 8_000_000
MAX_DEPTH = 32
MAX_OBJECTS = 50_000
MAX_LISTS = 400_000
LARGEST_COUNT = 2**53 - 1  # JavaScript's numbers are exact up to here.

STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+("?)')
"""A JSON string. The group is empty if the line ends first."""


def check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise InputError(
            Message("cause.too_large", "it is larger than {limit} MB", limit=MAX_SIZE // 1_000_000)
        )


def parse_json(text: str) -> object:
    check_size(len(text))
    if not text.strip():
        raise InputError(Message("cause.empty", "it is empty"))
    _check_brackets(text)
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
        message = Message(
            "cause.broken_json",
            "broken JSON: {cause} at character {n}",
            cause=cause,
            n=error.pos + 1,
        )
        raise InputError(message) from None
    except ValueError:
        raise InputError(
            Message("cause.number_too_long", "broken JSON: a number is too long")
        ) from None


def _check_brackets(text: str) -> None:
    """Raises an error if the JSON is too deep or has too many parts.

    This comes before parsing, since running out of stack is fatal in WebAssembly, and objects are
    slow there.
    """
    brackets = re.sub(r"[^][{}]+", "", STRING.sub("", text))
    if brackets.count("{") > MAX_OBJECTS or brackets.count("[") > MAX_LISTS:
        raise InputError(Message("cause.too_many_parts", "it has far too many parts"))
    nest = brackets.replace("{", "[").replace("}", "]") + "]" * MAX_DEPTH
    for _ in range(MAX_DEPTH):
        nest = nest.replace("[]", "")
    if "[" in nest:
        raise InputError(
            Message("cause.too_deep", "it is nested more than {limit} levels deep", limit=MAX_DEPTH)
        )


def _unambiguous(pairs: list[tuple[str, object]]) -> JsonObject:
    data: JsonObject = {}
    for key, value in pairs:
        if data.setdefault(key, value) != value:
            raise InputError(
                Message("cause.field_twice", "{field} is given twice", field=excerpt(key))
            )
    return data


def _finite(word: str) -> float:
    if not abs(number := float(word)) < float("inf"):
        raise InputError(
            Message("cause.not_a_number", "broken JSON: {text} is not a number", text=word[:25])
        )
    # Some tools write 1 as 1.0.
    return int(number) if number.is_integer() and abs(number) <= LARGEST_COUNT else number


def compact(data: object) -> str:
    """Returns JSON without spaces. A message is written as its id and values."""
    return json.dumps(data, separators=(",", ":"), default=attrgetter("as_json"))


def checked(value: object, kind: type[T], name: str) -> T:
    """Returns the value if it is of exactly that type, and otherwise raises `InputError`.

    Every whole number that we keep is a count. One that has outgrown JavaScript stays at the
    largest, so that whatever has been accepted and added to can be read back.
    """
    if type(value) is kind is int and isinstance(value, int):
        if value >= 0:
            return cast(T, min(value, LARGEST_COUNT))
    elif type(value) is kind:
        return value
    raise InputError(
        Message("cause.bad_field", "{field} is missing or has the wrong form", field=excerpt(name))
    )


def field(data: object, name: str, kind: type[T]) -> T:
    return checked(checked(data, dict, name).get(name), kind, name)


def optional(data: JsonObject, name: str, kind: type[T]) -> T | None:
    return None if data.get(name) is None else field(data, name, kind)


def row(value: object, kinds: tuple[type, ...], name: str, optional: int = 0) -> list[Any]:
    """Returns a list checked to hold one value of each kind. The last `optional` may be null."""
    values = checked(value, list, name)
    if len(values) != len(kinds):
        values = [None] * len(kinds)
    required = len(kinds) - optional
    return [
        None if item is None and n >= required else checked(item, kinds[n], name)
        for n, item in enumerate(values)
    ]
