"""Answering a batch's records in a `ProcessPoolExecutor` whose workers end with the command."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Lock, Semaphore, Thread
from typing import TypeVar

from solitaire.cli.reader import read_ahead
from solitaire.core.messages import InputError
from solitaire.formats.passages import Passage

T = TypeVar("T")

_QUEUED_EACH = 4
"""Python 3.11's pool trips over work that arrives just as it breaks, so little is queued."""


@contextmanager
def in_parallel(
    answer: Callable[[Passage], T], passages: Iterator[Passage], jobs: int
) -> Iterator[Iterator[T]]:
    """Gives the answers in order, each as soon as it is ready.

    `Executor.map` would not do, since it reads all of its input before the first answer.
    """
    room, submitting = Semaphore(_QUEUED_EACH * jobs), Lock()

    def submit(passage: Passage) -> tuple[Passage, Future[T]]:
        room.acquire()
        with submitting, _explaining_a_kill(passage):
            future = pool.submit(answer, passage)
        future.add_done_callback(lambda _: room.release())
        return passage, future

    def result(passage: Passage, future: Future[T]) -> T:
        with _explaining_a_kill(passage):
            return future.result()

    with ProcessPoolExecutor(jobs, initializer=_begin_work) as pool:
        # Ctrl+C reaches the workers too, so they start out ignoring it. The first piece of work
        # forks them, which is safe only before there are threads.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        pool.submit(int)
        signal.signal(signal.SIGINT, handler)
        try:
            yield (result(*submitted) for submitted in read_ahead(map(submit, passages)))
        finally:
            # The pool would wait for all the work that it has, so it gets no more and is killed.
            submitting.acquire()
            for worker in multiprocessing.active_children():
                worker.kill()


@contextmanager
def _explaining_a_kill(passage: Passage) -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        raise InputError(
            "a worker was killed, perhaps for lack of memory, "
            f"so the records from line {passage.line} on have no answer"
        ) from None


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Exits when the command does, since an orphan would keep the command's output open."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
