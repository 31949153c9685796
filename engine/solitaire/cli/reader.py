"""The passages of a file or of standard input."""

import io
import json
import sys
from collections.abc import Iterator
from functools import partial

from solitaire.core.messages import InputError
from solitaire.formats.jsondata import MAX_SIZE
from solitaire.formats.passages import Passage, passages


def passages_in(file: str, mode: str | None) -> Iterator[Passage]:
    """Those of standard input if the file's name is `-`."""
    if file == "-" and not sys.stdin:
        raise InputError("standard input is closed: name a FILE")
    raw = io.FileIO(sys.stdin.fileno(), closefd=False) if file == "-" else io.FileIO(file)
    with io.BufferedReader(raw) as stream:
        yield from passages(text_lines(stream), mode)


def text_lines(stream: "io.BufferedReader[io.FileIO]") -> Iterator[str]:
    """Whatever the encoding and line ends. An overlong line is cut just past the size limit."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), errors="replace")
    read = partial(text.readline, MAX_SIZE + 2)
    for line in iter(read, ""):
        yield line
        while len(line) > MAX_SIZE and not line.endswith("\n"):
            line = read()
