"""A saved game: a record, which `solitaire show` can read, with the rest of the game beside it."""

from __future__ import annotations

import re
from binascii import crc32
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import NamedTuple, TypeVar

from solitaire.core.mode import Mode
from solitaire.core.rules import Deal
from solitaire.formats.columns import Fields, from_object
from solitaire.formats.days import parse_day
from solitaire.formats.jsondata import JsonObject, checked, field, optional
from solitaire.formats.keys import checksum, checksums_in
from solitaire.formats.records import MAX_MOVES, Record, parse_deal, split_moves
from solitaire.formats.stamps import GameId
from solitaire.formats.tries import Tries

T = TypeVar("T")

LONGEST_CLOCK = 10**12
KEPT_FINGERPRINTS = 12
UNNOTED = "0" * 8
"""The fingerprint that stands for backups of which no fingerprints were noted."""
_BITS = re.compile(f"[0-9a-f]{{1,{MAX_MOVES // 4}}}")


class Win(NamedTuple):
    """A game's first win, which is the one that counts."""

    ms: int
    moves: int
    unaided: bool
    best_time: bool
    fewest_moves: bool


class Occasion(NamedTuple):
    """The streaks and counts at the time of a first win, which later games must not change."""

    days_running: int
    """The length of the run of won days that the win was a part of, or 0."""
    wins: int
    """The mode's wins, this one included. It is 0 for practice, as the streaks are."""
    streak: int
    best_streak: int


class Challenge(NamedTuple):
    """The result that a link says its sender got. It is shown, and never counted."""

    moves: int
    seconds: int
    unaided: bool


class Waypoint(NamedTuple):
    """A position that a game has gone through. It stays true whatever is undone or played."""

    moves: int
    checksum: int


class Standing(NamedTuple):
    """The facts that decide how a game counts."""

    started: bool = False
    aided: bool = False
    shown: bool = False
    """Whether the solver has played for the player."""
    counts: bool = True
    """Whether the game counts in the statistics. Otherwise it is practice."""
    win: Win | None = None
    daily: date | None = None
    grade: str | None = None
    may_be_elsewhere: bool = False
    """Whether the game has been in a backup, and so may be on another device too."""
    is_replay: bool = False
    """Whether the player had already won this deal."""
    challenge: Challenge | None = None
    mistakes: int | None = None
    """The number of mistakes that a review found before the game was over."""
    par: int | None = None
    earlier_best: int | None = None
    """The fewest moves in which the player had won this deal, before this game's win."""
    told_lost: Waypoint | None = None
    """The position from which the coach has told the player that the game is lost."""
    final_points: int | None = None
    """The points at the first win, or when the solver began to play. No later ones count."""
    milestone: str | None = None
    """The id of the milestone that the win reached, if any."""
    # The rest is unknown for the oldest games.
    is_chosen: bool | None = None
    """Whether the deal was opened by its number or its day, rather than by New game."""
    took_back: bool | None = None
    occasion: Occasion | None = None

    @property
    def is_unfinished(self) -> bool:
        return self.started and not self.win

    @property
    def is_rated(self) -> bool:
        """Returns whether a win is the player's own work from the deal on, and so gets a par."""
        is_own_work = bool(self.win) or not self.shown
        return self.started and is_own_work and (self.counts or self.is_replay)

    def as_replay(self) -> Standing:
        return self._replace(counts=False, is_replay=True)

    @property
    def kind(self) -> str | None:
        by_choice = {True: "chosen", False: "random", None: None}[self.is_chosen]
        return "daily" if self.daily else self.grade or by_choice


class WayBack(NamedTuple):
    """The move count and the clock from before a Restart or a rewind."""

    moves: int
    clock: int


class Save(NamedTuple):
    id: GameId
    mode: Mode
    deal: Deal
    moves: tuple[str, ...] = ()
    """The moves in notation. Whether they are legal shows when the game is replayed."""
    undone: tuple[str, ...] = ()
    automatic: frozenset[int] = frozenset()
    """The indexes of the moves that were played automatically."""
    by_solver: int = 0
    """A bit for each move that the solver made, the lowest for the first."""
    hinted: int = 0
    """The same for the moves that a hint asked for, and those of Auto-complete."""
    tries: Tries = Tries()
    way_back: WayBack | None = None
    clock: int = 0
    edits: int = 0
    standing: Standing = Standing()
    played: int = 0
    """The time of the last change, in milliseconds since 1970."""
    branch: int = 0
    """A number that tells apart the saves of a game that went different ways on two devices."""
    backed_up: tuple[str, ...] = ()
    """The fingerprints of the game's latest states that have been in a backup."""
    is_trusted: bool = False
    """Whether the moves are known to be legal."""
    plays_on: bool = False
    """Whether the game has been won, and new moves have replaced the finish. Those are practice."""
    may_be_uncounted: bool = False
    """Whether the statistics that came with a won game may lack its win. A migration sets this."""

    @property
    def name(self) -> str:
        return f"{self.id}.{self.branch}" if self.branch else str(self.id)

    @property
    def key(self) -> str:
        return f"game.{self.mode.name}.{self.name}"

    @property
    def is_typed(self) -> bool:
        """Returns whether this is a layout that the player entered, which alone has no number."""
        return not self.deal.number

    @property
    def is_unfinished(self) -> bool:
        """Returns whether the game is kept until it ends. A typed layout is, even untouched."""
        return self.plays_on or ((self.standing.started or self.is_typed) and not self.standing.win)

    @property
    def counts(self) -> bool:
        """Returns whether the play that is under way counts. Otherwise it is practice."""
        return self.standing.counts and not self.plays_on

    @property
    def is_own(self) -> bool:
        """Returns whether `#MODE` leads here. Practice and a deal only looked at are visits."""
        counts, started = self.standing.counts, self.standing.started
        if self.standing.is_chosen:
            return self.is_typed or (counts and started)
        return counts or not started

    @property
    def is_at_win(self) -> bool:
        """Returns whether the game stands where it was won, and has not been played on."""
        win = self.standing.win
        return bool(win and (win.moves, win.ms) == (len(self.moves), self.clock))

    @property
    def line(self) -> tuple[str, ...]:
        """Returns the moves, with those that Redo would bring back."""
        return self.moves + self.undone

    @property
    def fingerprint(self) -> str:
        """Returns a checksum of the game's id, its moves, and whether they come after its win."""
        return checksum(" ".join((str(self.id), *self.line)) + "+" * self.plays_on)

    def as_backed_up(self, *others: Save) -> Save:
        """Returns the save with a note that it, or else those states of it, are in a backup."""
        news = (each for save in others or [self] for each in (*save.backed_up, save.fingerprint))
        known = tuple(dict.fromkeys([*self.backed_up, *news]))[-KEPT_FINGERPRINTS:]
        return self._replace(
            standing=self.standing._replace(may_be_elsewhere=True), backed_up=known
        )

    def to_json(self) -> JsonObject:
        standing = self.standing
        lines = {"moves": " ".join(self.moves), "undone": " ".join(self.undone)}
        play = _spelled(self.mode, self.deal) | lines
        rare = {
            "by_solver": self.by_solver and f"{self.by_solver:x}",
            "hinted": self.hinted and f"{self.hinted:x}",
            "backed_up": " ".join(self.backed_up),
            "plays_on": self.plays_on,
        }
        records = {
            "way_back": self.way_back,
            "win": standing.win,
            "claim": standing.challenge,
            "told_lost": standing.told_lost,
            "occasion": standing.occasion,
        }
        return play | {
            "seal": _seal(play) if self.is_trusted else None,
            "id": str(self.id),
            "automatic": sorted(self.automatic),
            "tries": str(self.tries),
            "clock": self.clock,
            "edits": self.edits,
            "played": self.played,
            "branch": self.branch,
            **standing._asdict(),
            "daily": standing.daily and standing.daily.isoformat(),
            **{name: value for name, value in rare.items() if value},
            **{name: record and record._asdict() for name, record in records.items()},
        }


@lru_cache(maxsize=1)
def _spelled(mode: Mode, deal: Deal) -> JsonObject:
    """Returns a deal's fields. They are remembered, since every move saves them again."""
    return Record(mode, deal).to_json()


def parse_save(data: JsonObject, *, is_own: bool = False) -> Save:
    """Returns the save in a document.

    A true seal spares the check of every move, but only in this device's own storage.
    """
    mode, deal = parse_deal(data)
    moves, undone = (split_moves(mode, field(data, name, str)) for name in ("moves", "undone"))
    length = len(moves) + len(undone)
    automatic = {checked(n, int, "automatic") for n in field(data, "automatic", list)}
    standing, way_back = _parse_standing(data), _record(data, "way_back", WayBack)
    if way_back:
        way_back = WayBack(min(way_back.moves, length), min(way_back.clock, LONGEST_CLOCK))
    backed_up = checksums_in(optional(data, "backed_up", str) or "")
    save = Save(
        id=GameId.parse(field(data, "id", str)),
        mode=mode,
        deal=deal,
        moves=moves,
        undone=undone,
        automatic=frozenset(n for n in automatic if n < length),
        by_solver=_parse_bits(data, "by_solver", length),
        hinted=_parse_bits(data, "hinted", length),
        tries=_parse_tries(data, standing),
        way_back=way_back,
        clock=min(field(data, "clock", int), LONGEST_CLOCK),
        edits=field(data, "edits", int),
        standing=standing,
        played=field(data, "played", int),
        branch=optional(data, "branch", int) or 0,
        backed_up=tuple(backed_up[-KEPT_FINGERPRINTS:]),
        is_trusted=is_own and data.get("seal") == _seal(data),
        plays_on=bool(standing.win and optional(data, "plays_on", bool)),
        may_be_uncounted=bool(optional(data, "may_be_uncounted", bool)),
    )
    if is_own and save.standing.may_be_elsewhere and not backed_up:
        return save._replace(backed_up=(UNNOTED, save.fingerprint))
    return save


_RECORDS: dict[str, Fields] = {
    "way_back": dict.fromkeys(WayBack._fields, int),
    "win": dict.fromkeys(Win._fields, bool) | {"ms": int, "moves": int},
    "claim": dict.fromkeys(Challenge._fields, int) | {"unaided": bool},
    "told_lost": dict.fromkeys(Waypoint._fields, int),
    "occasion": dict.fromkeys(Occasion._fields, int),
}


def _record(data: JsonObject, name: str, make: Callable[..., T]) -> T | None:
    value = optional(data, name, dict)
    return None if value is None else make(*from_object(value, _RECORDS[name]))


def _parse_standing(data: JsonObject) -> Standing:
    daily = data.get("daily")
    return Standing(
        started=field(data, "started", bool),
        aided=field(data, "aided", bool),
        shown=field(data, "shown", bool),
        counts=field(data, "counts", bool),
        win=_record(data, "win", Win),
        daily=None if daily is None else parse_day(daily),
        grade=optional(data, "grade", str),
        may_be_elsewhere=field(data, "may_be_elsewhere", bool),
        is_replay=bool(optional(data, "is_replay", bool)),
        challenge=_record(data, "claim", Challenge),
        mistakes=optional(data, "mistakes", int),
        par=optional(data, "par", int),
        earlier_best=optional(data, "earlier_best", int),
        told_lost=_record(data, "told_lost", Waypoint),
        final_points=_parse_points(data.get("final_points")),
        milestone=optional(data, "milestone", str),
        is_chosen=optional(data, "is_chosen", bool),
        took_back=optional(data, "took_back", bool),
        occasion=_record(data, "occasion", Occasion),
    )


def _parse_bits(data: JsonObject, name: str, length: int) -> int:
    bits = _BITS.fullmatch(optional(data, name, str) or "")
    return int(bits[0], 16) % (1 << length) if bits else 0


def _parse_tries(data: JsonObject, standing: Standing) -> Tries:
    """Returns the tries. Where they were not kept, only a line that stands alone is one."""
    if (text := optional(data, "tries", str)) is not None:
        return Tries.parse(text)
    return Tries(fork=0 if standing.took_back is False and not standing.aided else None)


def _parse_points(value: object) -> int | None:
    """Returns the final points, which are the one number in a save that may be negative."""
    if type(value) is int and value < 0:
        return -checked(-value, int, "final_points")
    return None if value is None else checked(value, int, "final_points")


def _seal(save: JsonObject) -> int:
    """Returns a checksum that shows that the cards and the moves are as they were played."""
    parts = [save.get(name) for name in ("mode", "tableau", "stock", "moves", "undone")]
    return crc32(ascii(parts).encode())
