"""What is remembered of a mode's deals and days, beside its results."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import islice
from typing import TypeVar

from solitaire.formats.days import parse_day
from solitaire.formats.jsondata import JsonObject, field, optional
from solitaire.formats.results import Feat
from solitaire.formats.saves import UNNOTED, Save
from solitaire.formats.store import checksum, checksums_in
from solitaire.player.daily import FIRST_DAY
from solitaire.player.mistakes import Mistakes

T = TypeVar("T")

KEPT_WON_DEALS = 5_000
KEPT_SHOWN_DEALS = 500
KEPT_FEATS = 1_000
KEPT_ENDED = 300
_FEAT = re.compile(r"(?<!\S)([0-9]{1,6}):([0-9]{1,9}):([0-9]{1,10}):([0-3])")
"""The days since the first, the moves, the seconds, and a bit each for no help and no undo."""


class Memory:
    def __init__(self) -> None:
        self.won: dict[int, int] = {}
        """Deals, oldest first, each with the player's fewest moves, or 0 if those are not known."""
        self.shown: list[int] = []
        """Deals that the solver has played in front of the player."""
        self.days: set[date] = set()
        self.late: set[date] = set()
        """Those of the won days that were made up afterwards."""
        self.feats: dict[date, Feat] = {}
        """The first win of each day's deal."""
        self.ended: list[str] = []
        """Fingerprints of games that have ended here, as backups may hold them, oldest first."""
        self.mistakes = Mistakes()

    def note_win(self, deal: int, moves: int) -> None:
        self._learn_win(deal, moves)
        self._trim()

    def note_shown(self, deal: int) -> None:
        self.shown = list(dict.fromkeys([*self.shown, deal]))
        self._trim()

    def note_day(self, day: date, is_late: bool, feat: Feat | None) -> None:
        self._learn_day(day, is_late, feat)
        self._trim()

    def note_ended(self, save: Save) -> None:
        """The checksum of its id says that these are all the states in which it was backed up."""
        whole = [] if UNNOTED in save.backed_up else [checksum(str(save.id))]
        self.ended = list(dict.fromkeys([*self.ended, *whole, *save.backed_up, save.fingerprint]))
        self._trim()

    def knows_backups_of(self, save: Save) -> bool:
        return checksum(str(save.id)) in self.ended

    def merge(self, other: Memory, latest_deals: Iterable[int]) -> None:
        """What only the other has counts as oldest, so that merging twice forgets nothing more.

        The deals of the latest games are the exception.
        """
        latest = set(latest_deals)
        self.won = {d: 0 for d in other.won if d not in self.won and d not in latest} | self.won
        for deal, moves in other.won.items():
            self._learn_win(deal, moves)
        self.shown = _behind(other.shown, self.shown)
        self.ended = _behind(other.ended, self.ended)
        self.mistakes.add(other.mistakes.all)
        for day in other.days:
            self._learn_day(day, day in other.late, other.feats.get(day))
        self._trim()

    def after_reset(self) -> Memory:
        """The calendar stays, an ended game stays ended, and nobody can unsee a solution."""
        kept = Memory()
        kept.days, kept.late, kept.feats = self.days, self.late, self.feats
        kept.shown, kept.ended = self.shown, self.ended
        return kept

    def _learn_win(self, deal: int, moves: int) -> None:
        self.won[deal] = min(filter(None, (moves, self.won.get(deal))), default=0)

    def _learn_day(self, day: date, is_late: bool, feat: Feat | None) -> None:
        if not is_late:
            self.late.discard(day)
        elif day not in self.days:
            self.late.add(day)
        self.days.add(day)
        if feat:
            self.feats.setdefault(day, feat)

    def _trim(self) -> None:
        self.won = dict(islice(self.won.items(), max(0, len(self.won) - KEPT_WON_DEALS), None))
        self.feats = dict(sorted(self.feats.items())[-KEPT_FEATS:])
        del self.shown[:-KEPT_SHOWN_DEALS], self.ended[:-KEPT_ENDED]

    def to_json(self) -> JsonObject:
        return {
            "won_deals": " ".join(f"{deal}:{moves}" for deal, moves in self.won.items()),
            "shown_deals": " ".join(map(str, self.shown)),
            "dailies": " ".join(sorted(map(str, self.days))),
            "late_dailies": " ".join(sorted(map(str, self.late))),
            "daily_wins": " ".join(
                f"{(day - FIRST_DAY).days}:{moves}:{seconds}:{unaided + 2 * without_undo}"
                for day, (moves, seconds, unaided, without_undo) in self.feats.items()
            ),
            "ended": " ".join(self.ended),
            "mistakes": self.mistakes.to_json(),
        }

    @classmethod
    def from_json(cls, data: JsonObject) -> Memory:
        memory = cls()
        won = re.findall(r"([0-9]{1,9})(?::([0-9]{1,9}))?", field(data, "won_deals", str))
        memory.won = {int(deal): int(moves or 0) for deal, moves in won[-KEPT_WON_DEALS:]}
        shown = re.findall(r"[0-9]{1,9}", optional(data, "shown_deals", str) or "")
        memory.shown = list(map(int, shown[-KEPT_SHOWN_DEALS:]))
        memory.days = set(map(parse_day, field(data, "dailies", str).split()))
        late = (optional(data, "late_dailies", str) or "").split()
        memory.late = memory.days & set(map(parse_day, late))
        for written in _FEAT.findall(optional(data, "daily_wins", str) or "")[-KEPT_FEATS:]:
            days, moves, seconds, bits = map(int, written)
            memory.feats[FIRST_DAY + timedelta(days)] = Feat(moves, seconds, bits % 2 > 0, bits > 1)
        memory.ended = checksums_in(optional(data, "ended", str) or "")[-KEPT_ENDED:]
        memory.mistakes = Mistakes.from_json(data.get("mistakes", []))
        return memory


def _behind(theirs: list[T], ours: list[T]) -> list[T]:
    known = set(ours)
    return [each for each in theirs if each not in known] + ours
