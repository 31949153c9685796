"""Winnable deals without a wait: the next few are found ahead of time, on the device."""

from solitaire.deals import listed
from solitaire.jsondata import Json, checked, field
from solitaire.mode import Mode
from solitaire.player import Player
from solitaire.record import parse_deal_number
from solitaire.search import Search
from solitaire.solvers import grade as grade_deal
from solitaire.text import tr

READY = 3
"""How many deals of each grade are kept ready."""
TRIES = 30
"""How many deals one search looks at, at most."""


def _parse(data: Json) -> tuple[dict[str, list[int]], int]:
    ready = {
        grade: [parse_deal_number(number) for number in checked(numbers, list, "ready")]
        for grade, numbers in field(data, "ready", dict).items()
    }
    return ready, field(data, "reserve", int)


class Supply:
    """One mode's. When no deal is ready, the next in a committed reserve stands in."""

    def __init__(self, player: Player, mode: Mode) -> None:
        self._player, self._mode = player, mode
        stored = player.store.read(f"deals.{mode.name}", _parse, tr("Your next deals"))
        self._ready, self._reserve = stored or ({}, player.random_deal())

    def take(self, grade: str) -> int | None:
        """None in a mode that has no graded deals."""
        reserve = listed(self._mode, grade)
        if not reserve:
            return None
        if self._ready.get(grade):
            number = self._ready[grade].pop(0)
        else:
            self._reserve += 1
            number = reserve[self._reserve % len(reserve)]
        self._save()
        return number

    def refill(self, grade: str) -> Search[None]:
        for _ in range(TRIES):
            if len(self._ready.get(grade, ())) >= READY:
                return
            number = self._player.random_deal()
            graded = yield from grade_deal(self._mode.rules, number)
            if graded and len(self._ready.setdefault(graded.grade.value, [])) < READY:
                self._ready[graded.grade.value].append(number)
                self._save()

    def _save(self) -> None:
        document = {"ready": self._ready, "reserve": self._reserve}
        self._player.store.write(f"deals.{self._mode.name}", document)
