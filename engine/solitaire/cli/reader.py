"""Splitting a stream into records, each as soon as its last line has been read."""

import io
import re
from collections.abc import Iterable, Iterator
from functools import partial

from solitaire.jsondata import MAX_SIZE, STRING, encoding_of


def text_lines(stream: "io.BufferedReader[io.FileIO]") -> Iterator[str]:
    """Whatever the encoding and line ends. An overlong line is cut just past the size limit."""
    text = io.TextIOWrapper(stream, encoding_of(stream.peek(2)), errors="replace")
    read = partial(text.readline, MAX_SIZE + 1)
    for line in iter(read, ""):
        # Files that are joined together bring their byte-order marks along.
        yield line if len(line) > MAX_SIZE else line.removeprefix("\ufeff")
        while len(line) > MAX_SIZE and not line.endswith("\n"):
            line = read()


def record_texts(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each record's first line number, and its text, which may be broken.

    After a broken record, reading resumes at a line that begins with `{`, indented no deeper
    than the broken one was.
    """
    pending: list[str] = []
    first = indent = depth = size = 0
    skipping = False
    for number, line in enumerate(lines, 1):
        content = line.lstrip()
        begins_record = content.startswith("{") and len(line) - len(content) <= indent
        if pending and begins_record:
            yield first, "".join(pending)
            pending = []
        if not pending:
            if not content or (skipping and not begins_record):
                continue
            first, indent, depth, size = number, len(line) - len(content), 0, 0
        pending.append(line)
        size += len(line)
        depth += sum(
            1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", STRING.sub("", line))
        )
        skipping = (
            size > MAX_SIZE or "" in STRING.findall(line) or not pending[0].lstrip().startswith("{")
        )
        if skipping or depth <= 0:
            skipping |= not content.rstrip().endswith("}")
            yield first, "".join(pending)
            pending = []
    if pending:
        yield first, "".join(pending)
