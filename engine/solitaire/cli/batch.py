"""Giving one answer for each record of a file, in order, on one core or on several."""

import json
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack
from functools import partial
from queue import Queue
from threading import Thread
from typing import NamedTuple, TypeVar

from solitaire.cli.cores import usable_cores
from solitaire.cli.progress import Progress
from solitaire.cli.reader import passages_in
from solitaire.cli.terminal import complain
from solitaire.core.messages import InputError
from solitaire.core.typed import LineError
from solitaire.formats.jsondata import JsonObject
from solitaire.formats.passages import Caption, Entry, JsonText, Passage
from solitaire.formats.readings import json_of, passed_over, read_entry
from solitaire.formats.records import read_record
from solitaire.library import Game

T = TypeVar("T")

Answerer = Callable[[Game], tuple[JsonObject, str]]
"""Gives an answer both as JSON and as text. It is pickled on its way to another core."""

_READ_AHEAD = 20_000


class Answer(NamedTuple):
    facts: JsonObject
    words: str
    mode: str | None = None
    """None if the record is bad."""
    remarks: tuple[str, ...] = ()


Promise = Callable[[], Answer]
Start = Callable[[Callable[[Entry], Answer], Entry], Promise]


class Batch(NamedTuple):
    file: str
    mode: str | None
    """For the records that name none."""
    as_json: bool
    answerer: Answerer

    def run(self, jobs: int = 1, note: Callable[[Answer], None] = lambda _: None) -> int:
        """Returns the exit status."""
        jobs, status = 1 if jobs == 1 else min(jobs or sys.maxsize, usable_cores()), 0
        is_typed = self.file == "-" and sys.stdin and sys.stdin.isatty()
        with Progress(is_wanted=not is_typed) as progress, ExitStack() as stack:
            start: Start = _workers(jobs, stack) if jobs > 1 else partial
            passages = self._passages(progress)
            tasks: Iterator[tuple[Passage, Promise | None]] = (
                (passage, None if isinstance(passage, Caption) else start(self.answer, passage))
                for passage in (_ahead(passages) if progress.is_shown else passages)
            )
            for passage, promise in _ahead(tasks) if jobs > 1 else tasks:
                if isinstance(passage, Caption):
                    progress.wipe()
                    complain(f"line {passage.line}: {passed_over(passage)}")
                elif promise:
                    answer = _awaited(promise, passage.line)
                    status |= answer.mode is None
                    note(answer)
                    with progress.step():
                        self._print(answer)
        return status

    def _passages(self, progress: Progress) -> Iterator[Passage]:
        total = 0
        for passage in passages_in(self.file, self.mode):
            total += not isinstance(passage, Caption)
            yield passage
        progress.total = total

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

    def _print(self, answer: Answer) -> None:
        for remark in answer.remarks:
            complain(remark)
        if self.as_json or answer.mode:
            print(json.dumps(answer.facts) if self.as_json else answer.words, flush=True)
        else:
            complain(answer.words)


def _workers(jobs: int, stack: ExitStack) -> Start:
    from solitaire.cli.workers import Workers  # It would slow the start of every other command.

    return stack.enter_context(Workers(jobs)).start


def _awaited(promise: Promise, line: int) -> Answer:
    try:
        return promise()
    except BrokenExecutor:
        raise InputError(
            "a worker was killed, perhaps for lack of memory, "
            f"so the records from line {line} on have no answer"
        ) from None


def _ahead(items: Iterator[T]) -> Iterator[T]:
    """Reads in a thread, so that no answer waits for the next record."""
    queue: Queue[T | Exception | None] = Queue(_READ_AHEAD)

    def read() -> None:
        try:
            for item in items:
                queue.put(item)
            queue.put(None)
        except Exception as error:
            queue.put(error)

    Thread(target=read, daemon=True).start()
    while item := queue.get():
        if isinstance(item, Exception):
            raise item
        yield item
