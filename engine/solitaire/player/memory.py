"""The deals and days that a mode remembers, beside its results."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import TypeVar

from solitaire.formats.columns import Fields, bad_field, checked_column, from_columns, to_columns
from solitaire.formats.days import parse_day
from solitaire.formats.jsondata import JsonObject, field
from solitaire.formats.keys import checksum, checksums_in
from solitaire.formats.packing import pack_numbers, unpack_numbers
from solitaire.formats.results import WinSummary
from solitaire.formats.saves import UNNOTED, Save
from solitaire.player.mistakes import Mistakes

T = TypeVar("T")

KEPT_WON_DEALS = 5_000
KEPT_SHOWN_DEALS = 500
KEPT_DAILY_WINS = 1_000
KEPT_ENDED = 300
_DAY: Fields = {"day": str, "late": bool}
_DAILY_WIN: Fields = {"moves": int, "seconds": int, "unaided": bool, "without_undo": bool}


class Memory:
    def __init__(self) -> None:
        self.won: dict[int, int] = {}
        """The won deals, oldest first, each with its fewest unaided moves, or else 0."""
        self.shown: list[int] = []
        """The deals that the solver has played, and those that had help before any move."""
        self.days: set[date] = set()
        self.late: set[date] = set()
        """The won days whose deal was won only after the day was over."""
        self.daily_wins: dict[date, WinSummary] = {}
        """The first win of each day's deal."""
        self.ended: list[str] = []
        """The fingerprints of games that have ended here, oldest first. Backups may hold them."""
        self.mistakes = Mistakes()

    @property
    def facts(self) -> object:
        """Returns a value that is equal for two memories that hold the same."""
        return self.to_json() | {"mistakes": self.mistakes.all}

    def note_win(self, deal: int, moves: int) -> None:
        self._learn_win(deal, moves)
        self._trim()

    def note_shown(self, deal: int) -> None:
        self.shown = list(dict.fromkeys([*self.shown, deal]))
        self._trim()

    def note_day(self, day: date, is_late: bool, summary: WinSummary | None) -> None:
        self._learn_day(day, is_late, summary)
        self._trim()

    def note_ended(self, save: Save) -> None:
        """Remembers the fingerprints of a game that has ended.

        The checksum of its id is added if these are all the states in which it was backed up.
        """
        whole = [] if UNNOTED in save.backed_up else [checksum(str(save.id))]
        self.ended = list(dict.fromkeys([*self.ended, *whole, *save.backed_up, save.fingerprint]))
        self._trim()

    def knows_backups_of(self, save: Save) -> bool:
        return checksum(str(save.id)) in self.ended

    def merge(self, other: Memory, latest_deals: Iterable[int]) -> None:
        """Adds what the other remembers as oldest, so that merging twice forgets nothing more.

        The deals of the latest games are the exception, and count as new.
        """
        latest = set(latest_deals)
        self.won = {d: 0 for d in other.won if d not in self.won and d not in latest} | self.won
        for deal, moves in other.won.items():
            self._learn_win(deal, moves)
        self.shown = _behind(other.shown, self.shown)
        self.ended = _behind(other.ended, self.ended)
        self.mistakes.add(other.mistakes.all)
        for day in other.days:
            self._learn_day(day, day in other.late, other.daily_wins.get(day))
        self._trim()

    def after_reset(self) -> Memory:
        """Returns what outlasts a reset: the calendar, the ended games and the shown deals."""
        kept = Memory()
        kept.days, kept.late, kept.daily_wins = self.days, self.late, self.daily_wins
        kept.shown, kept.ended = self.shown, self.ended
        return kept

    def _learn_win(self, deal: int, moves: int) -> None:
        self.won[deal] = min(filter(None, (moves, self.won.get(deal))), default=0)

    def _learn_day(self, day: date, is_late: bool, summary: WinSummary | None) -> None:
        if not is_late:
            self.late.discard(day)
        elif day not in self.days:
            self.late.add(day)
        self.days.add(day)
        if summary:
            self.daily_wins.setdefault(day, summary)

    def _trim(self) -> None:
        self.won = dict(islice(self.won.items(), max(0, len(self.won) - KEPT_WON_DEALS), None))
        self.daily_wins = dict(sorted(self.daily_wins.items())[-KEPT_DAILY_WINS:])
        del self.shown[:-KEPT_SHOWN_DEALS], self.ended[:-KEPT_ENDED]

    def to_json(self) -> JsonObject:
        no_win = (None,) * len(_DAILY_WIN)
        days = [
            (day.isoformat(), day in self.late, *self.daily_wins.get(day, no_win))
            for day in sorted(self.days)
        ]
        return {
            "won_deals": {"deals": pack_numbers(self.won), "moves": list(self.won.values())},
            "shown_deals": list(self.shown),
            "days": to_columns([*_DAY, *_DAILY_WIN], days),
            "ended": " ".join(self.ended),
            "mistakes": self.mistakes.to_json(),
        }

    @classmethod
    def from_json(cls, data: JsonObject) -> Memory:
        memory, won = cls(), field(data, "won_deals", dict)
        deals = unpack_numbers(field(won, "deals", str), "won_deals")
        fewest = checked_column(won.get("moves"), int, "won_deals")
        if len(deals) != len(fewest):
            raise bad_field("won_deals")
        memory.won = dict(zip(deals[-KEPT_WON_DEALS:], fewest[-KEPT_WON_DEALS:], strict=True))
        memory.shown = checked_column(data.get("shown_deals"), int, "shown_deals")
        memory.shown = memory.shown[-KEPT_SHOWN_DEALS:]
        days = from_columns(field(data, "days", dict), _DAY, _DAILY_WIN)
        for written, is_late, moves, seconds, unaided, without_undo in days:
            memory.days.add(day := parse_day(written))
            if is_late:
                memory.late.add(day)
            if moves is not None:
                win = WinSummary(moves, seconds, bool(unaided), bool(without_undo))
                memory.daily_wins[day] = win
        memory.ended = checksums_in(field(data, "ended", str))[-KEPT_ENDED:]
        memory.mistakes = Mistakes.from_json(field(data, "mistakes", dict))
        return memory


def _behind(theirs: list[T], ours: list[T]) -> list[T]:
    known = set(ours)
    return [each for each in theirs if each not in known] + ours
