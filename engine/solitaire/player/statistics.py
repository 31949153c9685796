"""Each mode's ledger, and what a game that ends puts into it."""

from collections.abc import Callable
from datetime import date, timedelta

from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.core.search import complete
from solitaire.formats.results import Feat, Result
from solitaire.formats.saves import Occasion, Save, Standing, Win
from solitaire.formats.stamps import Stamp
from solitaire.formats.store import Store
from solitaire.games import all_modes
from solitaire.player.daily import DAYS_APART, FIRST_DAY, daily_deal, run_with
from solitaire.player.history import History
from solitaire.player.ledger import Ledger


def earned_by(save: Save) -> int:
    """The points that a game would count with, if it ended now."""
    final = save.standing.final_points
    return History(save).score if final is None else final


def feat_of(win: Win, standing: Standing) -> Feat:
    return Feat(win.moves, win.ms // 1000, win.unaided, standing.took_back is False)


def _result_of(save: Save, stamp: Stamp, finished: int) -> Result:
    standing, win = save.standing, save.standing.win
    moves, ms = (win.moves, win.ms) if win else save.way_back or (len(save.moves), save.clock)
    return Result(
        id=save.id,
        stamp=stamp,
        finished=finished,
        won=bool(win),
        deal=save.deal.number or 0,
        ms=ms,
        moves=moves,
        unaided=bool(win and win.unaided),
        travelled=standing.travelled,
        kind=standing.kind,
        took_back=standing.took_back,
        verdict="winnable" if standing.grade or standing.daily else None,
        mistakes=standing.mistakes,
        earned=earned_by(save) if save.mode.rules.stake else None,
    )


def ledger_of_wins(saves: list[Save]) -> Ledger:
    """For won games of version 1, whose own statistics may have missed them."""
    results = [_result_of(save, Stamp(save.played, save.id.origin), save.played) for save in saves]
    ledger = Ledger(result._replace(travelled=True) for result in results)
    ledger.memory.won = {result.deal: result.moves for result in results if result.deal}
    ledger.memory.days = {save.standing.daily for save in saves if save.standing.daily}
    return ledger


def credit_days(ledger: Ledger, mode: Mode) -> None:
    """Earlier releases marked no day for a deal that was won ahead of its date."""
    memory = ledger.memory
    numbers = mode.listed("daily") if memory.won else ()
    marked = {(day - FIRST_DAY).days % len(numbers) for day in memory.days} if numbers else set()
    for n, number in enumerate(numbers):
        if number in memory.won and n not in marked:
            day, result = FIRST_DAY + timedelta(n), ledger.first_win(number)
            over_everywhere = ((day - date(1970, 1, 1)).days + DAYS_APART) * 86_400_000
            is_late = bool(result and result.finished >= over_everywhere)
            memory.note_day(day, is_late, result.feat if result else None)


class Statistics:
    def __init__(self, store: Store, new_origin: Callable[[], str]) -> None:
        self._store, self._new_origin = store, new_origin
        self._ledgers: dict[Mode, Ledger] = {}

    def __getitem__(self, mode: Mode) -> Ledger:
        if mode not in self._ledgers:
            what = Message("data.statistics", "Your statistics for {mode}", mode=mode.title)
            read = self._store.read(f"stats.{mode.name}", lambda d: complete(Ledger.read(d)), what)
            self._ledgers[mode] = read or Ledger()
            credit_days(self._ledgers[mode], mode)
        return self._ledgers[mode]

    def write(self, mode: Mode) -> None:
        self._store.write(f"stats.{mode.name}", self[mode].to_json())

    def running_total(self, mode: Mode) -> int | None:
        """The sum of the finished games' scores, in a mode whose deals cost points."""
        stake = mode.rules.stake
        return self[mode].balance(stake) if stake else None

    def has_won_day(self, day: date) -> bool:
        """In any mode. Every view asks, so only a ledger that names the day or its deal is read."""
        modes = (mode for mode in all_modes().values() if self._mentions(mode, day))
        return any(day in self[mode].memory.days for mode in modes)

    def _mentions(self, mode: Mode, day: date) -> bool:
        text = self._store.texts.get(f"stats.{mode.name}", "")
        has_deal = bool(text and day >= FIRST_DAY and mode.listed("daily"))
        return day.isoformat() in text or (has_deal and str(daily_deal(mode, day)) in text)

    def won_days(self) -> set[date]:
        """In any mode."""
        return set().union(*(self[mode].memory.days for mode in all_modes().values()))

    def is_made_up(self, day: date) -> bool:
        """Whether no mode's deal of that day was won until later."""
        memories = (self[mode].memory for mode in all_modes().values())
        return all(day in memory.late for memory in memories if day in memory.days)

    def is_won_elsewhere(self, save: Save) -> bool:
        """Whether another game has won this one's deal, which leaves it no result to count."""
        ledger = self[save.mode]
        is_open = save.standing.counts and not (save.standing.win or ledger.has_win(save.id))
        return is_open and save.deal.number in ledger.memory.won

    def occasion_of(self, save: Save, today: date) -> Occasion:
        """Of a win that has just been recorded."""
        ledger, day = self[save.mode], save.standing.daily
        days_running = run_with(day, self.won_days(), today) if day else 0
        if not save.standing.counts:
            return Occasion(days_running, 0, 0, 0)
        return Occasion(days_running, ledger.totals.won, ledger.streak.current, ledger.streak.best)

    def judge_win(self, save: Save) -> Win:
        """Of a game that has just been won for the first time."""
        ledger, standing, moves = self[save.mode], save.standing, len(save.moves)
        totals = ledger.totals
        has_rivals = standing.counts and totals.won > 0
        return Win(
            ms=save.clock,
            moves=moves,
            unaided=not standing.aided,
            best_time=has_rivals and save.clock < totals.best_ms,
            fewest_moves=has_rivals and moves < totals.fewest_moves,
        )

    def record(self, save: Save, now: int, today: date | None = None) -> None:
        """A game that has been won, or else given up. `today` tells a daily won late."""
        ledger, standing = self[save.mode], save.standing
        if standing.counts:
            result = _result_of(save, ledger.next_stamp(now, self._new_origin), now)
            ledger.record(result, save.line[: result.moves])
        if standing.win and standing.daily:
            memory, day = ledger.memory, standing.daily
            feat = None if day in memory.days else feat_of(standing.win, standing)
            memory.note_day(day, bool(today and today > day), feat)
        if standing.counts or standing.daily:
            self.write(save.mode)

    def note_moves(self, save: Save) -> int | None:
        """Of any win from the deal on. Returns the player's fewest on that deal until now."""
        memory, number = self[save.mode].memory, save.deal.number
        if not number:
            return None
        earlier = memory.won.get(number)
        memory.note_win(number, len(save.moves))
        self.write(save.mode)
        return earlier or None

    def note_shown(self, save: Save) -> None:
        memory = self[save.mode].memory
        if save.deal.number and save.deal.number not in memory.shown:
            memory.note_shown(save.deal.number)
            self.write(save.mode)

    def note_ended(self, save: Save) -> None:
        """So that no backup brings the game back as unfinished."""
        if save.standing.travelled:
            self[save.mode].memory.note_ended(save)
            self.write(save.mode)

    def reset(self, mode: Mode, now: int) -> None:
        empty = Ledger()
        empty.memory, empty.reset_at = self[mode].memory.after_reset(), now
        empty.shared = self[mode].shared
        self._ledgers[mode] = empty
        self.write(mode)
