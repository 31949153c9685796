"""Records in JSON: one record as an object, and many as named columns, which name a field once."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from solitaire.core.messages import InputError, Message, excerpt
from solitaire.formats.jsondata import LARGEST_COUNT, JsonObject, checked, field

Fields = Mapping[str, type]
"""The names of a record's fields, in order, each with the type of its values."""


def bad_field(name: str) -> InputError:
    return InputError(
        Message("cause.bad_field", "{field} is missing or has the wrong form", field=excerpt(name))
    )


def from_object(data: object, fields: Fields) -> list[Any]:
    """Returns the values of these fields, all of which the object must have."""
    return [field(data, name, kind) for name, kind in fields.items()]


def to_columns(names: Iterable[str], records: Sequence[Sequence[object]]) -> JsonObject:
    """Returns a list of values under each name. A column of nothing but None is left out."""
    columns = zip(names, zip(*records, strict=True), strict=bool(records))
    return {name: list(values) for name, values in columns if values.count(None) < len(values)}


def from_columns(columns: JsonObject, required: Fields, optional: Fields) -> list[tuple[Any, ...]]:
    """Returns the records. An optional field is None where its value or its column is missing."""
    length = max((len(field(columns, name, list)) for name in columns), default=0)
    for name in columns:
        if len(field(columns, name, list)) != length:
            raise bad_field(name)
    values = [
        checked_column(columns.get(name, [None] * length), kind, name, name in optional)
        for name, kind in {**required, **optional}.items()
    ]
    return list(zip(*values, strict=True))


def checked_column(column: object, kind: type, name: str, is_optional: bool = False) -> list[Any]:
    """Returns the list, having done what `checked` does for each value, but many times faster."""
    values: list[Any] = checked(column, list, name)
    if not set(map(type, values)) <= ({kind, type(None)} if is_optional else {kind}):
        raise bad_field(name)
    numbers = list(filter(None, values)) if kind is int else None
    if numbers and (min(numbers) < 0 or max(numbers) > LARGEST_COUNT):
        return [value and checked(value, int, name) for value in values]
    return values
