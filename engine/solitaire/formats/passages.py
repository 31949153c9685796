"""Splitting text into records and layouts, each as soon as its last line has been read."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solitaire.core.foreign import ForeignForms
from solitaire.core.messages import Message, Text, excerpt
from solitaire.core.text_lines import LONGEST_LINE, QUOTING, TypedLine
from solitaire.formats.jsondata import MAX_SIZE, STRING
from solitaire.games import all_modes

_MOST_LINES = 64
_JSON_OBJECT = re.compile(r"""\s*\{(\s*$|\s*\}|[^"':]*["':])""")
_JSON_LIST = re.compile(r"""\s*\[\s*($|[]{]|\[\s*$|"|\d+\s*[],])""")
_NUMBER = re.compile(r"\s*\d[\d\s,]*")


class JsonText(NamedTuple):
    line: int
    text: str
    """The text of the JSON, which may be broken."""


class LayoutText(NamedTuple):
    line: int
    lines: list[TypedLine]


class Unreadable(NamedTuple):
    line: int
    cause: Text


class Caption(NamedTuple):
    """Words before or after a layout, such as a title."""

    line: int
    typed: str


Entry = JsonText | LayoutText | Unreadable
"""A passage that gets an answer or an error."""
Passage = Entry | Caption


def passages(lines: Iterable[str], mode: str | None = None) -> Iterator[Passage]:
    """Yields the passages of a text.

    If the forms of two games could begin with one line, those of `mode` come first. After a broken
    record, reading resumes at a line that begins a layout, or with a `{` that is indented no deeper
    than the broken one was.
    """
    splitter = _Splitter(mode)
    for number, line in enumerate(lines, 1):
        # Files that are joined together bring their byte-order marks along.
        yield from splitter.take(number, line.removeprefix("\ufeff"))
    yield from splitter.close()
    yield from splitter.dismiss_strays(None)


class _OpenJson:
    def __init__(self, number: int, indent: int) -> None:
        self.number, self.indent = number, indent
        self.lines: list[str] = []
        self.is_broken = False
        self._depth = self._size = 0

    def add(self, line: str) -> bool:
        """Adds a line, and returns whether the JSON has ended, whole or broken."""
        self.lines.append(line)
        self._size += len(line)
        marks = re.findall(r"[][{}]", STRING.sub("", line))
        self._depth += sum(1 if mark in "[{" else -1 for mark in marks)
        self.is_broken = (
            self._size > MAX_SIZE
            or "" in STRING.findall(line)
            or not self.lines[0].lstrip().startswith("{")
            or (self._depth <= 0 and not line.rstrip().endswith("}"))
        )
        return self.is_broken or self._depth <= 0


class _Splitter:
    def __init__(self, mode: str | None) -> None:
        modes = sorted(all_modes().values(), key=lambda each: each.name != mode)
        self._all_forms = [each.foreign for each in modes if each.foreign]
        self._named_forms = modes[0].foreign if modes[0].name == mode else None
        self._json: _OpenJson | None = None
        self._broken: _OpenJson | None = None
        """The record whose remaining lines are being skipped."""
        self._forms: ForeignForms | None = None
        """The forms that the open layout is in."""
        self._follows_layout = False
        self._layout: list[TypedLine] = []
        self._strays: list[TypedLine] = []
        """Lines that are no part of anything. What comes next shows whether they are a title."""

    def take(self, number: int, typed: str) -> Iterator[Passage]:
        raw = typed[quoting.end() :] if (quoting := QUOTING.match(typed)) else typed
        content = raw.lstrip()
        indent, within = len(raw) - len(content), self._json or self._broken
        if _JSON_OBJECT.match(raw) and not (within and indent > within.indent):
            yield from self._begin_json(number, raw, indent)
        elif within and (content[:1] in '"[]{}' or (self._json and _NUMBER.fullmatch(raw))):
            yield from self._add_json(raw)
        else:
            yield from self._take_text(TypedLine.of(number, typed), raw, indent)

    def _take_text(self, line: TypedLine, raw: str, indent: int) -> Iterator[Passage]:
        if len(self._layout) >= _MOST_LINES:
            yield from self.close()
        could_be_layout = not line.is_blank and (len(raw) <= LONGEST_LINE or "#" in line.typed)
        beginning = (
            forms for forms in self._all_forms if could_be_layout and self._begins(forms, line)
        )
        open_forms = self._forms if could_be_layout and self._layout else None
        if open_forms and open_forms.continues(self._layout, line):
            yield from self._add_to_layout(line)
        elif forms := next(beginning, None):
            yield from self.close()
            self._forms = forms
            yield from self._add_to_layout(line)
        elif self._json or self._broken:
            yield from self._add_json(raw)
        elif _JSON_LIST.match(raw):
            yield from self._begin_json(line.number, raw, indent)
        elif self._layout:
            self._layout.append(line)
        elif not line.is_blank:
            self._strays.append(line)

    def _begins(self, forms: ForeignForms, line: TypedLine) -> bool:
        return forms.may_begin(line) if forms is self._named_forms else forms.begins(line)

    def _begin_json(self, number: int, raw: str, indent: int) -> Iterator[Passage]:
        yield from self.close()
        yield from self.dismiss_strays(None)
        self._json, self._follows_layout = _OpenJson(number, indent), False
        yield from self._add_json(raw)

    def _add_json(self, raw: str) -> Iterator[Passage]:
        if (record := self._json) and record.add(raw):
            yield from self.close()
            self._broken = record if record.is_broken else None

    def _add_to_layout(self, line: TypedLine) -> Iterator[Passage]:
        self._layout.append(line)
        if self._forms and self._forms.is_whole(self._layout):
            yield from self.close(is_whole=True)

    def close(self, is_whole: bool = False) -> Iterator[Passage]:
        """Ends the record or the layout that is open."""
        record, lines = self._json, self._layout
        self._json, self._broken, self._layout = None, None, []
        if record:
            yield JsonText(record.number, "".join(record.lines))
        elif is_whole or any(word.card for line in lines for word in line.words()):
            yield from self.dismiss_strays(self._forms)
            yield LayoutText(lines[0].number, lines)
            self._follows_layout = True
        else:
            self._strays += [line for line in lines if not line.is_blank]

    def dismiss_strays(self, following: ForeignForms | None) -> Iterator[Passage]:
        """Yields stray lines as captions if beside a layout, or else the first as an error."""
        strays, self._strays = self._strays, []
        objectors = [following] if following else self._all_forms
        for line in strays:
            if cause := next(filter(None, (forms.objection(line) for forms in objectors)), ""):
                yield Unreadable(line.number, cause)
            elif following or self._follows_layout:
                yield Caption(line.number, line.typed.strip())
            elif line is strays[0]:
                cause = Message(
                    "cause.no_layout",
                    "{text} is neither a layout nor a record",
                    text=excerpt(line.typed.strip()),
                )
                yield Unreadable(line.number, cause)
