"""Processes that share a batch's work, and that end when the command does."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from threading import Lock, Semaphore, Thread
from typing import Self, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_QUEUED_EACH = 4


class Workers:
    """Once one has been killed, waiting for any unfinished work raises `BrokenExecutor`."""

    def __init__(self, count: int) -> None:
        self._pool = ProcessPoolExecutor(count, initializer=_begin_work)
        self._starting = Lock()
        # Python 3.11's pool trips over work that arrives just as it breaks, so little is queued.
        self._room = Semaphore(_QUEUED_EACH * count)

    def __enter__(self) -> Self:
        # Ctrl+C reaches the workers too, so they are born deaf to it. The first piece of work
        # forks them, which is safe only before there are threads.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        self._pool.submit(int)
        signal.signal(signal.SIGINT, handler)
        return self

    def __exit__(self, *_: object) -> None:
        # The pool would wait for all the work that it has been given.
        with self._starting:
            for worker in multiprocessing.active_children():
                worker.kill()
            self._pool.shutdown()

    def start(self, work: Callable[[T], R], item: T) -> Callable[[], R]:
        """Waits for room, and returns a function that waits for the result."""
        self._room.acquire()
        with self._starting:
            try:
                future = self._pool.submit(work, item)
            except BrokenExecutor as error:
                future = Future()
                future.set_exception(error)
        future.add_done_callback(lambda _: self._room.release())
        return future.result


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """An orphan would keep the command's output open, and its reader waiting."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
