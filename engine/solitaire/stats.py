"""One mode's statistics: bounded in size, exact in total, and safe to merge.

The latest games are kept one by one, by id, so recording one twice changes nothing. Older ones
are folded into totals, one for each origin (a device, until its statistics are reset). An
origin's games only ever grow in number, so of two totals for it the later one holds the other.

A game may be all that is known here of its origin, as when it was on the table during a reset.
It is then folded under its own id, since it cannot stand for the games that came before it.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from solitaire.days import parse_day
from solitaire.jsondata import Json, checked, field, row
from solitaire.position import Line
from solitaire.text import InputError, excerpt, tr

KEPT_RESULTS = 200
KEPT_LINES = 10
LONGEST_KEPT_LINE = 2_000
KEPT_WON_DEALS = 5_000


class GameId(NamedTuple):
    dealt: int
    """Milliseconds since 1970, and later than the origin's previous game whatever its clock."""
    origin: str

    def __str__(self) -> str:
        return f"{self.dealt}-{self.origin}"

    @classmethod
    def parse(cls, text: str) -> GameId:
        match = re.fullmatch(r"([0-9]{1,15})-([0-9a-f]{1,16})", text)
        if not match:
            raise InputError(tr("{text} is not a game’s id", text=excerpt(text)))
        return cls(int(match[1]), match[2])


class Status(IntEnum):
    """A game only ever moves up this list."""

    OPEN = 0
    LOST = 1
    WON = 2


class Result(NamedTuple):
    id: GameId
    status: Status
    deal: int
    ms: int
    moves: int
    unaided: bool


class Totals(NamedTuple):
    through: int = 0
    """When the latest of these games was dealt."""
    played: int = 0
    won: int = 0
    unaided: int = 0
    ms: int = 0
    moves: int = 0
    best_ms: int = 0
    fewest_moves: int = 0

    @classmethod
    def of(cls, result: Result) -> Totals:
        if result.status is not Status.WON:
            return cls(result.id.dealt, played=1)
        ms, moves = result.ms, result.moves
        return cls(result.id.dealt, 1, 1, int(result.unaided), ms, moves, ms, moves)

    @classmethod
    def sum(cls, parts: Iterable[Totals]) -> Totals:
        parts = list(parts)
        wins = [part for part in parts if part.won]
        return cls(
            through=max((part.through for part in parts), default=0),
            played=sum(part.played for part in parts),
            won=sum(part.won for part in wins),
            unaided=sum(part.unaided for part in wins),
            ms=sum(part.ms for part in wins),
            moves=sum(part.moves for part in wins),
            best_ms=min((part.best_ms for part in wins), default=0),
            fewest_moves=min((part.fewest_moves for part in wins), default=0),
        )


class Streak(NamedTuple):
    current: int = 0
    best: int = 0

    def after(self, results: Iterable[Result]) -> Streak:
        current, best = self
        for result in results:
            if result.status is not Status.OPEN:
                current = current + 1 if result.status is Status.WON else 0
                best = max(best, current)
        return Streak(current, best)


class Ledger:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.dailies: set[date] = set()
        self.lines: dict[GameId, str] = {}
        self._results: dict[GameId, Result] = {}
        self._folded: dict[str, Totals] = {}
        self._folded_streak = Streak()
        self._won_deals: list[str] = []

    @property
    def results(self) -> list[Result]:
        """The games that are kept one by one, oldest first."""
        return sorted(self._results.values())

    @property
    def folded(self) -> Totals:
        return Totals.sum(self._folded.values())

    @property
    def totals(self) -> Totals:
        return Totals.sum([self.folded, *map(Totals.of, self._results.values())])

    @property
    def streak(self) -> Streak:
        return self._folded_streak.after(self.results)

    @property
    def is_empty(self) -> bool:
        return not (self._results or self._folded)

    def next_id(self, now: int) -> GameId:
        latest = max((game.dealt for game in self._results), default=0)
        return GameId(max(now, latest + 1, self.folded.through + 1), self.origin)

    def status(self, game: GameId) -> Status:
        """A game that has been folded is over, whichever way it went."""
        if game in self._results:
            return self._results[game].status
        return Status.LOST if self._is_folded(game) else Status.OPEN

    def has_won(self, deal: int | None) -> bool:
        return str(deal) in self._won_deals

    def record(self, result: Result, line: Line = ()) -> bool:
        """Whether this was news. The moves of a game that is over are kept, for review."""
        if not self._admit(result):
            return False
        if result.status is Status.WON and not self.has_won(result.deal):
            self._won_deals.append(str(result.deal))
        if result.status is not Status.OPEN and 0 < len(line) <= LONGEST_KEPT_LINE:
            self.lines[result.id] = " ".join(line)
        self._trim()
        return True

    def merge(self, other: Ledger) -> None:
        best = max(self.streak.best, other.streak.best)
        later = max(self, other, key=lambda ledger: ledger.folded.through)
        self._folded_streak = Streak(later._folded_streak.current, best)
        for origin, totals in other._folded.items():
            self._folded[origin] = max(totals, self._folded.get(origin, totals))
        for origin, totals in list(self._folded.items()):
            self._take_lone_games(origin, totals.through)  # The totals hold them already.
        self._results = {game: r for game, r in self._results.items() if not self._is_folded(game)}
        for result in other.results:
            if self._admit(result) and result.id in other.lines:
                self.lines[result.id] = other.lines[result.id]
        self._won_deals = list(dict.fromkeys(self._won_deals + other._won_deals))
        self.dailies |= other.dailies
        self._trim()

    def _is_folded(self, game: GameId) -> bool:
        totals = self._folded.get(game.origin)
        return str(game) in self._folded or bool(totals and game.dealt <= totals.through)

    def _fold(self, result: Result, is_lone: bool) -> None:
        origin = result.id.origin
        if is_lone and origin != self.origin and origin not in self._folded:
            self._folded[str(result.id)] = Totals.of(result)
        else:
            before = self._folded.get(origin, Totals())
            lone_games = self._take_lone_games(origin, result.id.dealt)
            self._folded[origin] = Totals.sum([before, *lone_games, Totals.of(result)])
        del self._results[result.id]

    def _take_lone_games(self, origin: str, through: int) -> list[Totals]:
        keys = [key for key in self._folded if key.endswith(f"-{origin}")]
        return [self._folded.pop(key) for key in keys if self._folded[key].through <= through]

    def _admit(self, result: Result) -> bool:
        known = self._results.get(result.id)
        if self._is_folded(result.id) or (known and known.status >= result.status):
            return False
        self._results[result.id] = result
        return True

    def _trim(self) -> None:
        if len(self._results) > KEPT_RESULTS:
            results = self.results
            # An origin's last game may yet be won there, so it stays while it is open.
            last = {result.id.origin: result for result in results}
            old = [r for r in results[:-KEPT_RESULTS] if r.status or r is not last[r.id.origin]]
            self._folded_streak = self._folded_streak.after(old)
            counts = Counter(result.id.origin for result in results)
            for result in old:
                self._fold(result, is_lone=counts[result.id.origin] == 1)
        self.lines = dict(sorted(self.lines.items())[-KEPT_LINES:])
        del self._won_deals[:-KEPT_WON_DEALS]

    def to_json(self) -> Json:
        return {
            "origin": self.origin,
            "results": [[str(result.id), *result[1:]] for result in self.results],
            "folded": self._folded,
            "folded_streak": self._folded_streak,
            "lines": {str(game): line for game, line in self.lines.items()},
            "won_deals": " ".join(self._won_deals),
            "dailies": " ".join(sorted(map(str, self.dailies))),
        }

    @classmethod
    def from_json(cls, data: Json) -> Ledger:
        ledger = cls(GameId.parse(f"0-{field(data, 'origin', str)}").origin)
        for origin, values in field(data, "folded", dict).items():
            totals = Totals(*row(values, (int,) * len(Totals._fields), "folded"))
            if not totals.unaided <= totals.won <= totals.played:
                raise InputError(tr("it has more wins than games"))
            ledger._folded[origin] = totals
        for values in field(data, "results", list):
            game, status, *rest = row(values, (str, int, int, int, int, bool), "results")
            if status > Status.WON:
                raise InputError(tr("{field} is missing or has the wrong form", field='"results"'))
            ledger._admit(Result(GameId.parse(game), Status(status), *rest))
        for game, line in field(data, "lines", dict).items():
            ledger.lines[GameId.parse(game)] = checked(line, str, "lines")
        ledger._folded_streak = Streak(*row(data.get("folded_streak"), (int, int), "folded_streak"))
        ledger._won_deals = field(data, "won_deals", str).split()
        ledger.dailies = set(map(parse_day, field(data, "dailies", str).split()))
        return ledger
