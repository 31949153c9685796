"""Remembering a function's results, for a search's inner loop."""

from collections.abc import Callable, Hashable
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """A dictionary that works out what it lacks, so that a hit costs no call."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


def remember(memory: dict[Key, Value], key: Key, value: Value, most: int) -> Value:
    """Keeps a value, and returns it. A memory that holds `most` already is emptied first."""
    if len(memory) >= most:
        memory.clear()
    memory[key] = value
    return value
