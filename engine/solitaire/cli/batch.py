"""Giving one answer for each record of a file, in order, on one core or on several."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from solitaire.cli.cores import usable_cores
from solitaire.cli.reader import passages_in, read_ahead
from solitaire.cli.terminal import complain
from solitaire.core.messages import InputError
from solitaire.core.text_lines import LineError
from solitaire.formats.jsondata import JsonObject
from solitaire.formats.passages import Caption, Entry, JsonText, Passage
from solitaire.formats.readings import json_of, passed_over, read_entry
from solitaire.formats.records import read_record
from solitaire.library import Game

Answerer = Callable[[Game], tuple[JsonObject, str]]
"""A function that gives an answer both as JSON and as text. It is pickled for other cores."""


class Answer(NamedTuple):
    facts: JsonObject
    words: str
    mode: str | None = None
    """The record's mode, or None if the record is bad."""
    remarks: tuple[str, ...] = ()


class Batch(NamedTuple):
    file: str
    mode: str | None
    """The mode of the records that name none."""
    as_json: bool
    answerer: Answerer

    def run(self, jobs: int = 1, note: Callable[[Answer], None] = lambda _: None) -> int:
        """Prints each answer, passes it to `note`, and returns the exit status."""
        is_typed = self.file == "-" and sys.stdin and sys.stdin.isatty()
        if sys.stderr and sys.stderr.isatty() and not is_typed:
            return self._run_with_bar(jobs, note)
        with self._replies(passages_in(self.file, self.mode), jobs) as replies:
            return max((self._report(reply, note) for reply in replies), default=0)

    def _run_with_bar(self, jobs: int, note: Callable[[Answer], None]) -> int:
        # Only this needs a package, so a bare Python can build the site from a checkout.
        from tqdm import tqdm

        def counted() -> Iterator[Passage]:
            total = 0
            for passage in passages_in(self.file, self.mode):
                total += not isinstance(passage, Caption)
                yield passage
            bar.total = total

        status, (columns, rows) = 0, shutil.get_terminal_size()
        with (
            self._replies(read_ahead(counted()), jobs) as replies,
            # tqdm's own measure of a terminal that has no size would hide the bar.
            tqdm(unit=" records", leave=False, smoothing=0, ncols=columns - 1, nrows=rows) as bar,
        ):
            for reply in replies:
                bar.update(isinstance(reply, Answer))
                with bar.external_write_mode():
                    status |= self._report(reply, note)
        return status

    def _replies(
        self, passages: Iterator[Passage], jobs: int
    ) -> AbstractContextManager[Iterator[Answer | Caption]]:
        if jobs == 1 or (jobs := min(jobs or sys.maxsize, usable_cores())) == 1:
            return nullcontext(map(self._reply, passages))
        from solitaire.cli.workers import in_parallel  # It would slow every other command's start.

        return in_parallel(self._reply, passages, jobs)

    def _reply(self, passage: Passage) -> Answer | Caption:
        return passage if isinstance(passage, Caption) else self.answer(passage)

    def answer(self, entry: Entry) -> Answer:
        label = None
        try:
            if isinstance(entry, JsonText):
                data = json_of(entry)
                label = data.get("id") if isinstance(data, dict) else None
                record, remarks = read_record(data, self.mode)
            else:
                record, remarks = read_entry(entry, self.mode)
            facts, words = self.answerer(Game._of(record))
        except InputError as error:
            cause = str(
                error if isinstance(error, LineError) else LineError(entry.line, error.text)
            )
            return Answer({"id": label, "error": cause}, cause)
        prefix = "" if label is None else f"{json.dumps(label)}: "
        said = tuple(f"line {entry.line}: {remark}" for remark in remarks)
        return Answer({"id": label} | facts, prefix + words, record.mode.name, said)

    def _report(self, reply: Answer | Caption, note: Callable[[Answer], None]) -> int:
        """Prints the reply, and returns the exit status that it calls for."""
        if isinstance(reply, Caption):
            complain(f"line {reply.line}: {passed_over(reply)}")
            return 0
        note(reply)
        for remark in reply.remarks:
            complain(remark)
        if self.as_json or reply.mode:
            print(json.dumps(reply.facts) if self.as_json else reply.words, flush=True)
        else:
            complain(reply.words)
        return 0 if reply.mode else 1
