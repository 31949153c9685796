"""A fixed sequence of jobs, of which a budget of work only says how many are done."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.core.search import Search, Task
from solitaire.search.meter import Meter

WORK_PER_PAUSE = 10
"""A guess that keeps the progress moving during a long job. No result depends on it."""


class Job(NamedTuple):
    search: Search[None]
    work: int = 1
    """The work that must be left for it to be begun. Once begun, it is always finished."""


class Schedule:
    """Does jobs in their order. The next is asked for only when the last is done."""

    def __init__(self, jobs: Iterator[Job], meter: Meter, limit: int) -> None:
        self.limit = limit
        """The work that may be done in all, by the meter that the jobs charge."""
        self.progress = 0.0
        self._jobs, self._meter, self._begun_at = jobs, meter, 0
        self._take_next()

    @property
    def is_finished(self) -> bool:
        return self._task is None

    @property
    def can_go_on(self) -> bool:
        return not self.is_finished and self._needed <= self.limit

    def extend(self, work: int) -> None:
        """Allows this much more work, or enough for the next job if that is more."""
        self._begun_at, self.progress = self._meter.spent, 0.0
        self.limit = max(self._begun_at + work, self._needed)

    def do_next(self) -> Search[None]:
        """Does the next job. If this search is dropped, another goes on where it stopped."""
        task, done = self._task, self._meter.spent
        while task and not task.run(0):
            done = min(done + WORK_PER_PAUSE, self._needed)
            share = (done - self._begun_at) / max(1, self.limit - self._begun_at)
            self.progress = max(self.progress, min(0.98, share))
            yield
        if task is self._task:
            self._take_next()
        yield

    def _take_next(self) -> None:
        job = next(self._jobs, None)
        self._task = Task(job.search) if job else None
        self._needed = self._meter.spent + (job.work if job else 0)
