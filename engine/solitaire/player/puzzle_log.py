"""What the player has done with each shipped puzzle. Ratings are worked out from it, never stored.

So two devices' records merge exactly, and no puzzle can count twice.
"""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from solitaire.formats.columns import Fields, bad_field, from_columns, to_columns
from solitaire.formats.jsondata import JsonObject, field
from solitaire.formats.puzzles import Puzzle
from solitaire.formats.store import Store
from solitaire.games import modes_of
from solitaire.player.glicko import Glicko
from solitaire.player.repetition import Repetition

KEPT_PUZZLES = 1_500
LONGEST_NAME = 40
HIGHEST_RATING = 4_000
DAY_MS = 86_400_000
_FIELDS: Fields = {
    "mode": str,
    "deal": int,
    "principle": str,
    "rating": int,
    "met": int,
    "first": str,
    "is_solved": bool,
    "last_day": int,
    "tried": int,
    "day": int,
    "streak": int,
}


class Outcome(StrEnum):
    SOLVED = "solved"
    FAILED = "failed"
    HELPED = "helped"
    """The player had a nudge before any wrong move, or saw the puzzle as a worked position."""


class Entry(NamedTuple):
    mode: str
    deal: int
    principle: str
    rating: int
    """The puzzle's rating at the time, so that a later release's changes nothing."""
    met: int
    """The time of the first try, in milliseconds since 1970."""
    first: Outcome
    is_solved: bool
    """The player has made the point at some time, if only after a wrong move or a nudge."""
    last_day: int
    """The day of the latest try, as `date.toordinal` gives it."""
    repetition: Repetition

    @property
    def id(self) -> str:
        return f"{self.mode}/{self.deal}"

    def merged(self, other: Entry) -> Entry:
        """Returns the earlier first try, with all that has happened since on either side."""
        return min(self, other, key=lambda each: (each.met, each.first, each[:4]))._replace(
            is_solved=self.is_solved or other.is_solved,
            last_day=max(self, other, key=lambda each: (each.repetition, each.last_day)).last_day,
            repetition=max(self.repetition, other.repetition),
        )


def parse_entries(document: JsonObject) -> list[Entry]:
    rows = from_columns(field(document, "entries", dict), _FIELDS, {})
    entries = []
    for mode, deal, principle, rating, met, first, is_solved, last_day, *rest in rows:
        is_odd = max(len(mode), len(principle)) > LONGEST_NAME or rating > HIGHEST_RATING
        if is_odd or first not in list(Outcome):
            raise bad_field("entries")
        facts = mode, deal, principle, rating, met
        entries.append(Entry(*facts, Outcome(first), is_solved, last_day, Repetition(*rest)))
    return entries


class PuzzleLog:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._ratings: dict[str, Glicko] = {}

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """The entries by puzzle id, in the order in which the puzzles were met."""
        return _kept({}, self._store.read("puzzles", parse_entries) or ())

    def of(self, game: str) -> list[Entry]:
        modes = [mode.name for mode in modes_of(game)]
        return [entry for entry in self.entries.values() if entry.mode in modes]

    def rated(self, game: str) -> list[Entry]:
        return [entry for entry in self.of(game) if entry.first is not Outcome.HELPED]

    def rating(self, game: str) -> Glicko:
        """Returns a game's rating. Every view of a puzzle has it, so it is kept until a change."""
        if game not in self._ratings:
            self._ratings[game] = self._replayed(game)
        return self._ratings[game]

    def _replayed(self, game: str) -> Glicko:
        rating, last = Glicko(), None
        for entry in self.rated(game):
            days = (entry.met - (last or entry.met)) / DAY_MS
            rating, last = (
                rating.after(entry.rating, entry.first is Outcome.SOLVED, days),
                entry.met,
            )
        return rating

    def after_try(self, puzzle: Puzzle, outcome: Outcome, now: int, today: date) -> Entry:
        """Returns a puzzle's entry as a try leaves it. `add` stores it."""
        is_solved, day = outcome is Outcome.SOLVED, today.toordinal()
        if known := self.entries.get(puzzle.id):
            repetition = known.repetition.after(is_solved, now, today)
            return known._replace(last_day=day, repetition=repetition)
        repetition = Repetition().learned(now) if is_solved else Repetition(now, day)
        facts = puzzle.mode, puzzle.deal, puzzle.principle, puzzle.rating
        return Entry(*facts, now, outcome, is_solved, day, repetition)

    def add(self, entries: Iterable[Entry]) -> list[Entry]:
        """Merges entries into those that are here, and returns those that have changed."""
        before, self.entries = self.entries, _kept(self.entries, entries)
        if changed := [entry for key, entry in self.entries.items() if entry != before.get(key)]:
            self._ratings.clear()
            self._store.write("puzzles", self.to_json())
        return changed

    def to_json(self) -> JsonObject:
        rows = [(*entry[:-1], *entry.repetition) for entry in self.entries.values()]
        return {"entries": to_columns(_FIELDS, rows)}


def _kept(known: dict[str, Entry], more: Iterable[Entry]) -> dict[str, Entry]:
    entries = dict(known)
    for entry in more:
        entries[entry.id] = entry.merged(entries.get(entry.id, entry))
    return dict(sorted(entries.items(), key=lambda item: (item[1].met, item[0]))[-KEPT_PUZZLES:])
