"""Everything that is kept for the player: a game and statistics for each mode, and settings."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from solitaire.games import all_modes, find_mode
from solitaire.jsondata import Json, field
from solitaire.mode import Mode
from solitaire.record import Record
from solitaire.rules import LAST_DEAL
from solitaire.session import Session, Win
from solitaire.settings import DEFAULTS, Value, check_setting, parse_settings
from solitaire.shuffle import random_words
from solitaire.stats import Ledger, Status
from solitaire.store import Store
from solitaire.text import InputError, tr


def parse_game(mode: Mode, data: Json, *, is_own: bool = False) -> Session:
    session = Session.from_json(data, is_own=is_own)
    if session.mode is not mode:
        raise InputError(tr("it is a game of another mode"))
    return session


class Player:
    """Each part is read from the store when it is first wanted, and written when it changes."""

    def __init__(self, stored: Mapping[str, str], seed: int) -> None:
        self.store = Store(stored)
        self._random = random_words(seed)
        self._games: dict[str, Session | None] = {}
        self._ledgers: dict[str, Ledger] = {}
        self.chosen = self.store.read("settings", parse_settings, tr("Your settings")) or {}
        mode = self.store.read("mode", lambda d: find_mode(field(d, "mode", str)), tr("Your mode"))
        self.mode = mode or next(iter(all_modes().values()))

    @property
    def settings(self) -> dict[str, Value]:
        return DEFAULTS | self.chosen

    def choose(self, name: str, value: object) -> None:
        self.chosen[name] = check_setting(name, value)
        self.store.write("settings", {"chosen": self.chosen})

    def switch(self, mode: Mode) -> None:
        """Park the game on the table, with its clock as it stands."""
        if parked := self._games.get(self.mode.name):
            self.save(parked)
        self.mode = mode
        self.store.write("mode", {"mode": mode.name})

    def random_deal(self) -> int:
        return 1 + next(self._random) % LAST_DEAL

    def game(self, mode: Mode) -> Session | None:
        if mode.name not in self._games:
            what = tr("Your game of {mode}", mode=mode.title)
            game = self.store.read(
                f"game.{mode.name}", partial(parse_game, mode, is_own=True), what
            )
            self._games[mode.name] = game
            # A win is saved with its game first, so one that missed the statistics gets there now.
            if game:
                self._tally(game)
        return self._games[mode.name]

    def ledger(self, mode: Mode) -> Ledger:
        if mode.name not in self._ledgers:
            what = tr("Your statistics for {mode}", mode=mode.title)
            ledger = self.store.read(f"stats.{mode.name}", Ledger.from_json, what)
            self._ledgers[mode.name] = ledger or self._new_ledger()
        return self._ledgers[mode.name]

    def deal(
        self, record: Record, now: int, daily: date | None = None, grade: str | None = None
    ) -> Session:
        """Replace that mode's game, and turn to it."""
        ledger, old = self.ledger(record.mode), self.game(record.mode)
        game = Session(ledger.next_id(max(now, old.id.dealt + 1 if old else 0)), record)
        game.daily, game.grade = daily, grade
        game.counts &= not ledger.has_won(record.deal.number)
        self.save(game)
        self.switch(record.mode)
        return game

    def save(self, game: Session) -> None:
        if game.is_won and game.started and not (game.win or game.shown):
            totals = self.ledger(game.mode).totals
            rivals = game.counts and totals.won > 0
            best_time = rivals and game.clock < totals.best_ms
            fewest_moves = rivals and game.count < totals.fewest_moves
            game.win = Win(game.clock, game.count, not game.aided, best_time, fewest_moves)
        old = self.game(game.mode)
        if old and old.id != game.id:
            self._tally(old, Status.LOST)
        self._games[game.mode.name] = game
        self.store.write(f"game.{game.mode.name}", game.to_json())
        self._tally(game)

    def note_aid(self, game: Session) -> None:
        game.aided = True
        self.save(game)

    def save_ledger(self, mode: Mode) -> None:
        self.store.write(f"stats.{mode.name}", self.ledger(mode).to_json())

    def reset_statistics(self, mode: Mode) -> None:
        """The daily calendar stays, and the game on the table goes on uncounted."""
        game, dailies = self.game(mode), self.ledger(mode).dailies
        if game and game.started:
            game.counts = False
            self.save(game)
        self._ledgers[mode.name] = self._new_ledger()
        self._ledgers[mode.name].dailies = dailies
        self.save_ledger(mode)

    def _new_ledger(self) -> Ledger:
        return Ledger(f"{next(self._random) >> 24:x}")

    def _tally(self, game: Session, unwon: Status = Status.OPEN) -> None:
        ledger, result = self.ledger(game.mode), game.result(unwon)
        changed = result and ledger.record(result, game.line_played if result.status else ())
        if game.win and game.daily and game.daily not in ledger.dailies:
            ledger.dailies.add(game.daily)
            changed = True
        if changed:
            self.save_ledger(game.mode)
