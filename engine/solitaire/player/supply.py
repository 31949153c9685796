"""Winnable deals without a wait: the next few are found ahead of time, on the device."""

from collections.abc import Callable, Iterator

from solitaire.analysis.verdicts import grade as grade_deal
from solitaire.core.mode import Mode
from solitaire.core.search import Search, complete, within
from solitaire.core.solver import Grade
from solitaire.formats.jsondata import JsonObject, checked, field
from solitaire.formats.records import parse_deal_number
from solitaire.formats.store import Store

READY = 3
"""The number of deals of each grade that are kept ready."""
TRIES = 100
"""The most deals that one search looks at."""
LONGEST_WAIT = 2.0
"""The seconds that a game without a list may search for a deal while the player waits."""


def _parse(data: JsonObject) -> tuple[dict[str, list[int]], int]:
    ready = {
        grade: [parse_deal_number(number) for number in checked(numbers, list, "ready")]
        for grade, numbers in field(data, "ready", dict).items()
    }
    return ready, field(data, "reserve", int)


class Supply:
    """One mode's winnable deals. When none is ready, the next in a committed reserve is used."""

    def __init__(self, store: Store, mode: Mode, random_deal: Callable[[], int]) -> None:
        self._store, self._mode, self._random_deal = store, mode, random_deal
        stored = store.read(f"deals.{mode.name}", _parse)
        self._ready, self._reserve = stored or ({}, random_deal())

    def take(self, grade: str) -> int | None:
        """Returns the number of a deal of that grade, or None if none is to be had in time."""
        if self._ready.get(grade):
            number = self._ready[grade].pop(0)
        elif reserve := self._mode.listed(grade):
            self._reserve += 1
            number = reserve[self._reserve % len(reserve)]
        else:
            return complete(within(LONGEST_WAIT, self._find(grade, iter(range(TRIES)))))
        self._save()
        return number

    def refill(self, grade: str) -> Search[None]:
        tries = iter(range(TRIES))
        while len(self._ready.get(grade, ())) < READY:
            if not (number := (yield from self._find(grade, tries))):
                return
            self._ready.setdefault(grade, []).append(number)
            self._save()

    def _find(self, grade: str, tries: Iterator[int]) -> Search[int | None]:
        for _ in tries:
            number = self._random_deal()
            if (yield from grade_deal(self._mode, number, Grade(grade))):
                return number
        return None

    def _save(self) -> None:
        document = {"ready": self._ready, "reserve": self._reserve}
        self._store.write(f"deals.{self._mode.name}", document)
