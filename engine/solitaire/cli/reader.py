"""Reading records and layouts from a file or from standard input."""

import io
import json
import sys
from collections.abc import Iterator
from functools import partial
from queue import Queue
from threading import Thread
from typing import TypeVar

from solitaire.core.messages import InputError
from solitaire.formats.jsondata import MAX_SIZE
from solitaire.formats.passages import Passage, passages

T = TypeVar("T")

_READ_AHEAD = 20_000


def passages_in(file: str, mode: str | None) -> Iterator[Passage]:
    """Yields the file's passages, or those of standard input if its name is `-`."""
    if file == "-" and not sys.stdin:
        raise InputError("standard input is closed: name a FILE")
    raw = io.FileIO(sys.stdin.fileno(), closefd=False) if file == "-" else io.FileIO(file)
    with io.BufferedReader(raw) as stream:
        yield from passages(text_lines(stream), mode)


def text_lines(stream: "io.BufferedReader[io.FileIO]") -> Iterator[str]:
    """Yields the lines in any encoding. An overlong one is cut just past the size limit."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), errors="replace")
    read = partial(text.readline, MAX_SIZE + 2)
    for line in iter(read, ""):
        yield line
        while len(line) > MAX_SIZE and not line.endswith("\n"):
            line = read()


def read_ahead(items: Iterator[T]) -> Iterator[T]:
    """Yields the items while a thread reads on, so that no answer waits for the next record."""
    queue: Queue[T | Exception | None] = Queue(_READ_AHEAD)

    def read() -> None:
        try:
            for item in items:
                queue.put(item)
            queue.put(None)
        except Exception as error:
            queue.put(error)

    # An executor's thread would keep the command from exiting while its input is open.
    Thread(target=read, daemon=True).start()
    while item := queue.get():
        if isinstance(item, Exception):
            raise item
        yield item
