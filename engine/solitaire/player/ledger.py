"""One mode's results: small, exact in total, and safe to merge.

The latest are kept one by one, by game id, so recording one twice changes nothing. Older ones are
folded into totals, one for each origin (the device that finished them, until its statistics are
reset). An origin's results only ever grow in number, so of two totals for it the later one holds
the other. A game that may be on another device too is never folded, since a second result for it
may yet turn up.

Games of one deal that have met while unfinished share one result, kept under the earliest id.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import pairwise
from typing import Any

from solitaire.core.search import Search
from solitaire.formats.jsondata import LARGEST_COUNT, JsonObject, checked, field, optional
from solitaire.formats.packing import pack_text, unpack_text
from solitaire.formats.results import Result, Streak, Totals, results_from_json, results_to_json
from solitaire.formats.stamps import GameId, Stamp
from solitaire.player.memory import Memory

KEPT_RESULTS = 200
KEPT_LINES = 10
KEPT_SHARED = 100
LONGEST_KEPT_LINE = 2_000
_LAST_STAMP = LARGEST_COUNT // 2
"""The latest stamp that is believed. Counting on from a later one, in a file, could overflow."""


class Ledger:
    def __init__(self, results: Iterable[Result] = ()) -> None:
        self.memory = Memory()
        self.lines: dict[GameId, str] = {}
        """The moves of the latest games, packed. `line_of` unpacks them."""
        self.shared: dict[GameId, GameId] = {}
        """The earliest game of each game's group, for the games that share one result."""
        self.reset_at = 0
        self._origin: str | None = None
        self._results = {result.id: result for result in results}
        self._folded: dict[str, Totals] = {}
        self._folded_streak = Streak()

    @property
    def results(self) -> list[Result]:
        """Returns the results that are kept one by one, in the order of finishing."""
        return sorted(self._results.values(), key=lambda result: result.stamp)

    @property
    def totals(self) -> Totals:
        return Totals.sum([*self._folded.values(), *map(Totals.of, self._results.values())])

    @property
    def streak(self) -> Streak:
        return self._folded_streak.after(self.results)

    @property
    def folded_through(self) -> int:
        return self._folded_streak.through

    @property
    def is_empty(self) -> bool:
        return not (self._results or self._folded)

    @property
    def facts(self) -> object:
        """Returns a value that is equal for two ledgers that would tell the player the same."""
        streak, lines = self.streak, {game: self.line_of(game) for game in self.lines}
        return self.totals, streak.current, streak.best, self.results, lines, self.memory.facts

    def balance(self, stake: int) -> int:
        """Returns the points earned, less a stake for each game. Every view asks for it."""
        folded = sum(each.earned - stake * each.played for each in self._folded.values())
        return folded + sum((result.earned or 0) - stake for result in self._results.values())

    def get(self, game: GameId) -> Result | None:
        return self._results.get(self._result_id(game))

    def line_of(self, game: GameId) -> str | None:
        """Returns a game's moves in notation, if they are still kept."""
        return unpack_text(self.lines[game], "lines") if game in self.lines else None

    def has_win(self, game: GameId) -> bool:
        result = self.get(game)
        return bool(result and result.won)

    def first_win(self, deal: int) -> Result | None:
        return next((result for result in self.results if result.won and result.deal == deal), None)

    def is_settled(self, game: GameId) -> bool:
        return self._result_id(game) in self._results or self._covers(game)

    def is_shared(self, game: GameId) -> bool:
        return game in self.shared or game in self.shared.values()

    def may_precede(self, result: Result) -> bool:
        """Returns whether this may be an earlier state of the ledger that recorded that result."""
        return self._origin in (None, result.stamp.origin) and not self.get(result.id)

    def share(self, pairs: Iterable[tuple[GameId, GameId]]) -> None:
        """Gives the two games of each pair one result from now on."""
        for pair in pairs:
            first, second = sorted(map(self._result_id, pair))
            if first != second:
                self.shared[second] = first
        results, lines = self._results, self.lines
        self._results, self.lines = {}, {}
        for result in results.values():
            self._take(result, lines.get(result.id))
        self.shared = {game: self._result_id(game) for game in sorted(self.shared)[-KEPT_SHARED:]}

    def next_stamp(self, now: int, new_origin: Callable[[], str]) -> Stamp:
        stamps = [result.stamp for result in self._results.values()]
        stamps += [Stamp(totals.through, origin) for origin, totals in self._folded.items()]
        if not self._origin or any(s.origin == self._origin and s.ms > _LAST_STAMP for s in stamps):
            self._origin = new_origin()
        latest = max((stamp.ms for stamp in stamps if stamp.ms <= _LAST_STAMP), default=0)
        return Stamp(max(now, latest + 1), self._origin)

    def record(self, result: Result, line: tuple[str, ...] = ()) -> bool:
        """Keeps a result, with its moves for a later review, and returns whether it was news."""
        result = self._as_shared(result)
        known = self.get(result.id)
        if known.won >= result.won if known else self._covers(result.id):
            return False
        self._results[result.id] = result
        self.lines.pop(result.id, None)
        if 0 < len(line) <= LONGEST_KEPT_LINE:
            self.lines[result.id] = pack_text(" ".join(line))
        self._trim()
        return True

    def amend(self, game: GameId, **facts: Any) -> None:
        """Adds what has been found out about a game since it finished."""
        if result := self.get(game):
            self._results[result.id] = result._replace(**facts)

    def merge(self, other: Ledger) -> None:
        best = max(self.streak.best, other.streak.best)
        later = max(self._folded_streak, other._folded_streak, key=lambda streak: streak.through)
        holders = dict.fromkeys(self._folded, self)
        for origin, totals in other._folded.items():
            if origin not in holders or totals.extent > self._folded[origin].extent:
                holders[origin] = other
        both = Ledger(self._results.values())
        both.lines, both.shared = self.lines, dict(self.shared)
        both.share(other.shared.items())
        for game, theirs in other._results.items():
            both._take(theirs, other.lines.get(game))
        self._results = {r.id: r for r in both._results.values() if not _is_folded(r, holders)}
        self._folded = {origin: holder._folded[origin] for origin, holder in holders.items()}
        self._folded_streak = later._replace(best=best)
        self.lines, self.shared = both.lines, both.shared
        self.memory.merge(other.memory, (result.deal for result in self.results[-KEPT_RESULTS:]))
        self._trim()

    def date_late_finishes(self, games: Collection[GameId], now: int) -> None:
        """Dates these games, which are known to have lasted long, by their end and not their deal.

        Version 1 dates a result by its deal. There a game ended no later than the next was dealt.
        """
        for result, following in pairwise([*self.results, None]):
            if result and result.id in games:
                ms = max(result.id.ms + 1, following.id.ms - 1 if following else now)
                self.amend(
                    result.id, stamp=result.id._replace(ms=ms), finished=ms, may_be_elsewhere=True
                )

    def since(self, time: int) -> Ledger:
        """Returns a ledger without the games that a reset at that time has erased."""
        later = Ledger(r._replace(may_be_elsewhere=True) for r in self.results if r.finished > time)
        later.memory, later.lines = self.memory.after_reset(), self.lines
        return later

    def _result_id(self, game: GameId) -> GameId:
        while game in self.shared:
            game = self.shared[game]
        return game

    def _as_shared(self, result: Result) -> Result:
        if not self.is_shared(result.id):
            return result
        return result._replace(id=self._result_id(result.id), may_be_elsewhere=True)

    def _take(self, result: Result, line: str | None) -> None:
        """Combines a result with any that its game has, and keeps the counted one's moves."""
        result = self._as_shared(result)
        known = self._results.get(result.id, result)
        self._results[result.id] = kept = _combined(known, result)
        if line and kept.stamp == result.stamp:
            self.lines[result.id] = line
        elif kept.stamp != known.stamp and self.is_shared(result.id):
            self.lines.pop(result.id, None)

    def _covers(self, stamp: Stamp) -> bool:
        """Returns whether the totals of a stamp's origin reach as far as that stamp.

        Version 1 stamped a result with its id, so this can be asked of an id too.
        """
        return stamp.origin in self._folded and stamp.ms <= self._folded[stamp.origin].through

    def _trim(self) -> None:
        results = self.results
        old = results[:-KEPT_RESULTS]
        self._folded_streak = self._folded_streak.after(old)
        by_origin = defaultdict(list)
        for result in old:
            if not result.may_be_elsewhere:
                by_origin[result.stamp.origin].append(Totals.of(self._results.pop(result.id)))
        for origin, parts in by_origin.items():
            before = [self._folded[origin]] if origin in self._folded else []
            self._folded[origin] = Totals.sum(before + parts)
        latest = [result.id for result in results[-KEPT_RESULTS:] if result.id in self.lines]
        self.lines = {game: self.lines[game] for game in latest[-KEPT_LINES:]}
        for result in results:
            if result.evidence and result.id not in self.lines:
                self.amend(result.id, evidence=None)

    def to_json(self) -> JsonObject:
        return {
            "origin": self._origin,
            "results": results_to_json(self.results),
            "folded": {origin: totals.to_json() for origin, totals in self._folded.items()},
            "folded_streak": self._folded_streak._asdict(),
            "lines": {str(game): line for game, line in self.lines.items()},
            "reset_at": self.reset_at,
            "shared": {str(game): str(first) for game, first in self.shared.items()},
        } | self.memory.to_json()

    @classmethod
    def read(cls, data: JsonObject) -> Search[Ledger]:
        """Returns the ledger in a document. It pauses, since a file may hold very many results."""
        ledger = cls()
        origin = optional(data, "origin", str)
        ledger._origin = origin and Stamp.parse(f"0-{origin}").origin
        for origin, values in field(data, "folded", dict).items():
            ledger._folded[origin] = Totals.from_json(values)
            yield
        for result in results_from_json(field(data, "results", dict)):
            ledger._results[result.id] = _combined(ledger.get(result.id) or result, result)
            yield
        for game, line in list(field(data, "lines", dict).items())[-KEPT_LINES:]:
            unpack_text(checked(line, str, "lines"), "lines")  # Damage must show now, not later.
            ledger.lines[Stamp.parse(game)] = line
        if shared := list(field(data, "shared", dict).items())[-KEPT_SHARED:]:
            ledger.share(
                (Stamp.parse(a), Stamp.parse(checked(b, str, "shared"))) for a, b in shared
            )
        ledger._folded_streak = Streak.from_json(field(data, "folded_streak", dict))
        ledger.reset_at = field(data, "reset_at", int)
        ledger.memory = Memory.from_json(data)
        return ledger


def _combined(one: Result, other: Result) -> Result:
    """Returns the one of a game's two results that counts: a win, or else the earlier one.

    A result that version 1 dated by its deal counts as the later.
    """
    if one == other:
        return one
    first, second = sorted((one, other), key=lambda r: (not r.won, r.stamp == r.id, r.stamp))
    if first.stamp != second.stamp:
        return first._replace(may_be_elsewhere=True)
    both = Result._make(b if a is None else a for a, b in zip(first, second, strict=True))
    return both._replace(evidence=None) if both.appraisal else both


def _is_folded(result: Result, holders: Mapping[str, Ledger]) -> bool:
    """Returns whether the totals that a merge keeps hold this result already."""
    stamps = [result.id] if result.may_be_elsewhere else [result.id, result.stamp]
    return any(
        holder._covers(stamp) and not holder.get(result.id)
        for stamp in stamps
        if (holder := holders.get(stamp.origin))
    )
