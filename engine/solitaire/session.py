"""One game in progress: its history, undo and redo, its clock, and its save."""

from __future__ import annotations

from binascii import crc32
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from solitaire.days import parse_day
from solitaire.jsondata import Json, checked, field, optional, row
from solitaire.position import Line, Move, Position, ends
from solitaire.record import MAX_MOVES, Record, parse_moves, parse_record
from solitaire.stats import GameId, Result, Status
from solitaire.text import InputError, tr

_FLAGS = ("started", "aided", "shown", "counts")


def _seal(save: Json) -> int:
    """Shows that the cards and the moves are still as they were when they were played."""
    parts = [save.get(name) for name in ("mode", "tableau", "stock", "moves", "undone")]
    return crc32(ascii(parts).encode())


def _trusted_positions(record: Record) -> list[Position] | None:
    rules = record.mode.rules
    try:
        return list(accumulate(record.moves, rules.apply, initial=rules.set_up(record.deal)))
    except LookupError:
        return None  # A checked replay will name the cause.


class Win(NamedTuple):
    """A game's first win, which is the one that counts."""

    ms: int
    moves: int
    unaided: bool
    best_time: bool
    fewest_moves: bool


class Session:
    def __init__(self, game_id: GameId, record: Record, *, is_checked: bool = False) -> None:
        """With `is_checked` the moves are known to be legal, and replay several times faster."""
        self.id = game_id
        self.mode, self.deal = record.mode, record.deal
        self.rules = record.mode.rules
        self._moves = list(record.moves)  # Those that are undone follow those that stand.
        self._positions = (is_checked and _trusted_positions(record)) or record.positions()
        self._automatic: set[int] = set()
        self._scores = [0]
        self._way_back: tuple[int, int] | None = None  # The count and clock before a jump.
        self.count = len(record.moves)
        self.clock = 0
        self.edits = 0
        self.started = False
        self.aided = False
        self.shown = False  # The solver has played for the player.
        self.counts = not record.moves
        self.win: Win | None = None
        self.daily: date | None = None
        self.grade: str | None = None

    @property
    def position(self) -> Position:
        return self._positions[self.count]

    @property
    def position_before(self) -> Position | None:
        return self._positions[self.count - 1] if self.count else None

    @property
    def positions(self) -> list[Position]:
        return self._positions[: self.count + 1]

    @property
    def record(self) -> Record:
        return Record(self.mode, self.deal, tuple(self._moves[: self.count]))

    @property
    def revision(self) -> str:
        return f"{self.id}:{self.edits}"

    @property
    def is_won(self) -> bool:
        return self.rules.is_won(self.position)

    @property
    def is_at_stake(self) -> bool:
        """Another deal would end a game that the player has begun and could go on with."""
        return self.started and not self.is_won

    @property
    def clock_runs(self) -> bool:
        return self.is_at_stake and bool(self.count or self.clock)

    @property
    def can_redo(self) -> bool:
        return self.count < len(self._moves)

    @property
    def score(self) -> int:
        for n in range(len(self._scores) - 1, self.count):
            self._scores.append(
                self.rules.score(self._scores[n], self._positions[n], self._moves[n])
            )
        return self._scores[self.count]

    def play(self, move: Move, automatic: bool = False) -> None:
        """An automatic move is undone and redone together with the one before it."""
        if self.count >= MAX_MOVES:
            raise InputError(tr("there are more than {limit} moves", limit=f"{MAX_MOVES:,}"))
        after = self.rules.play(self.position, move)
        if self.can_redo:
            self._automatic = {n for n in self._automatic if n < self.count}
            del self._moves[self.count :]
            del self._positions[self.count + 1 :]
            del self._scores[self.count + 1 :]
        if automatic:
            self._automatic.add(self.count)
        self._moves.append(move)
        self._positions.append(after)
        self.started = True
        self._go_to(self.count + 1)

    def was_taken_down(self, move: Move) -> bool:
        """Whether the card that this move would play has been on a foundation before."""
        card = self.position.top(ends(move)[0])
        return any(
            position.top(source) is card
            for position, played in zip(self._positions, self._moves[: self.count], strict=False)
            if (source := ends(played)[0]) in self.rules.foundations
        )

    def undo(self) -> None:
        if not self.count:
            return  # The way back from a Restart must survive a stray Undo.
        count = self.count - 1
        while count and count in self._automatic:
            count -= 1
        self._go_to(count)

    def redo(self) -> None:
        """One step forward, or all the way back to where a Restart or a rewind came from."""
        if self._way_back:
            count, clock = self._way_back
            self.clock = max(self.clock, clock)
        else:
            count = min(self.count + 1, len(self._moves))
            while count in self._automatic:
                count += 1
        self._go_to(count)

    def jump_back(self, count: int) -> None:
        if count < self.count:
            way_back = (self.count, self.clock)
            self._go_to(count)
            self._way_back = way_back

    def restart(self) -> None:
        # Redo must bring the clock back with the moves, also with those that were undone.
        if not (self.count or self._way_back) and self.can_redo:
            self._way_back = (len(self._moves), self.clock)
        self.jump_back(0)
        self.clock = 0

    def _go_to(self, count: int) -> None:
        self.count = count
        self._way_back = None
        self.edits += 1

    def result(self, unwon: Status = Status.OPEN) -> Result | None:
        """What the statistics should hold for this game, if anything."""
        if not (self.started and self.counts):
            return None
        number = self.deal.number or 0
        if self.win:
            return Result(self.id, Status.WON, number, *self.win[:3])
        count, clock = self._way_back or (self.count, self.clock)
        return Result(self.id, unwon, number, clock, count, False)

    @property
    def line_played(self) -> Line:
        """The moves that stand, and those that a Restart or a rewind has just taken back."""
        return tuple(self._moves[: self._way_back[0] if self._way_back else self.count])

    def continues(self, earlier: Session) -> bool:
        """Whether this is the same game further on, so that nothing of `earlier` is lost by it."""
        return (
            self.id == earlier.id
            and self.count > len(earlier._moves)
            and self._moves[: len(earlier._moves)] == earlier._moves
        )

    def inherit(self, earlier: Session) -> None:
        """Help that was had with this game on one device counts on every other."""
        self.aided |= earlier.aided
        self.shown |= earlier.shown
        self.counts &= earlier.counts
        self.win = earlier.win or self.win

    def to_json(self) -> Json:
        """A record, which `solitaire show` can read, with the rest of the game beside it."""
        play = self.record.to_json() | {"undone": " ".join(self._moves[self.count :])}
        return play | {
            "seal": _seal(play),
            "id": str(self.id),
            "automatic": sorted(self._automatic),
            "way_back": self._way_back,
            "clock": self.clock,
            "edits": self.edits,
            **{flag: getattr(self, flag) for flag in _FLAGS},
            "win": self.win,
            "daily": self.daily and self.daily.isoformat(),
            "grade": self.grade,
        }

    @classmethod
    def from_json(cls, data: Json, *, is_own: bool = False) -> Session:
        """The seal counts only on a save from this device's own storage, not on a file."""
        record = parse_record(data)
        moves = record.moves + parse_moves(record.mode, field(data, "undone", str))
        game_id, is_sealed = GameId.parse(field(data, "id", str)), data.get("seal") == _seal(data)
        session = cls(game_id, record._replace(moves=moves), is_checked=is_own and is_sealed)
        session.count = len(record.moves)
        session.clock = field(data, "clock", int)
        session.edits = field(data, "edits", int)
        session.grade = optional(data, "grade", str)
        for flag in _FLAGS:
            setattr(session, flag, field(data, flag, bool))
        automatic = {checked(n, int, "automatic") for n in field(data, "automatic", list)}
        session._automatic = {n for n in automatic if n < len(moves)}
        if data.get("way_back") is not None:
            count, clock = row(data["way_back"], (int, int), "way_back")
            session._way_back = (min(count, len(moves)), clock)
        if data.get("win") is not None:
            session.win = Win(*row(data["win"], (int, int, bool, bool, bool), "win"))
        if data.get("daily") is not None:
            session.daily = parse_day(data["daily"])
        return session
