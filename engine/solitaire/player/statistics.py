"""Each mode's ledger, and what a game that ends puts into it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from solitaire.core.mode import Mode
from solitaire.core.search import complete
from solitaire.formats.days import DAYS_APART, FIRST_DAY
from solitaire.formats.evidence import Evidence
from solitaire.formats.results import Result, WinSummary
from solitaire.formats.saves import Occasion, Save, Standing, Win
from solitaire.formats.stamps import Stamp
from solitaire.formats.store import Store
from solitaire.games import all_modes
from solitaire.player.daily import daily_deal, run_with
from solitaire.player.history import History
from solitaire.player.ledger import Ledger


def earned_by(save: Save) -> int:
    """Returns the points that a game would count with, if it ended now."""
    final = save.standing.final_points
    return History(save).score if final is None else final


def summary_of(win: Win, standing: Standing) -> WinSummary:
    return WinSummary(win.moves, win.ms // 1000, win.unaided, standing.took_back is False)


def _result_of(save: Save, stamp: Stamp, finished: int) -> Result:
    standing, win = save.standing, save.standing.win
    moves, ms = (win.moves, win.ms) if win else save.way_back or (len(save.moves), save.clock)
    is_helped = standing.aided or standing.shown
    return Result(
        id=save.id,
        stamp=stamp,
        finished=finished,
        won=bool(win),
        deal=save.deal.number or 0,
        ms=ms,
        moves=moves,
        unaided=bool(win and win.unaided),
        may_be_elsewhere=standing.may_be_elsewhere,
        kind=standing.kind,
        took_back=standing.took_back,
        verdict="winnable" if standing.grade or standing.daily else None,
        mistakes=standing.mistakes,
        earned=earned_by(save) if save.mode.rules.stake else None,
        helped=not win.unaided if win else is_helped and save.tries.fork is None,
    )


def evidence_of(save: Save) -> Evidence:
    is_given_up = not save.standing.win and save.tries.fork is not None
    return Evidence(save.hinted | save.by_solver, is_given_up, save.tries.closing(save.line, None))


def ledger_of_wins(saves: list[Save]) -> Ledger:
    """Returns a ledger of won games that their own statistics have missed."""
    results = [_result_of(save, Stamp(save.played, save.id.origin), save.played) for save in saves]
    ledger = Ledger(result._replace(may_be_elsewhere=True) for result in results)
    ledger.memory.won = {
        result.deal: result.moves * result.unaided for result in results if result.deal
    }
    ledger.memory.days = {save.standing.daily for save in saves if save.standing.daily}
    return ledger


def credit_days(ledger: Ledger, mode: Mode) -> None:
    """Marks the first day of each won daily deal that has none, as earlier releases left some.

    This is a guess, so it follows any merge and never overrules a day that is marked.
    """
    memory = ledger.memory
    numbers = mode.listed("daily") if memory.won else ()
    marked = {(day - FIRST_DAY).days % len(numbers) for day in memory.days} if numbers else set()
    for n, number in enumerate(numbers):
        if number in memory.won and n not in marked:
            day, result = FIRST_DAY + timedelta(n), ledger.first_win(number)
            over_everywhere = ((day - date(1970, 1, 1)).days + DAYS_APART) * 86_400_000
            is_late = bool(result and result.finished >= over_everywhere)
            memory.note_day(day, is_late, result.summary if result else None)


def key_of(mode: Mode) -> str:
    return f"stats.{mode.name}"


class Statistics:
    def __init__(self, store: Store, new_origin: Callable[[], str]) -> None:
        self._store, self._new_origin = store, new_origin
        self._ledgers: dict[Mode, Ledger] = {}
        self._searched: dict[tuple[Mode, date], bool] = {}
        self._unwritten: set[Mode] | None = None
        self.appraised = 0
        """The number of games that have been appraised since the start."""

    def __getitem__(self, mode: Mode) -> Ledger:
        if mode not in self._ledgers:
            read = self._store.read(key_of(mode), lambda data: complete(Ledger.read(data)))
            self._ledgers[mode] = read or Ledger()
            if self._store.is_outdated(key_of(mode)):
                credit_days(self._ledgers[mode], mode)
        return self._ledgers[mode]

    def write(self, mode: Mode) -> None:
        if self._unwritten is None:
            self._store.write(key_of(mode), self[mode].to_json())
        else:
            self._unwritten.add(mode)

    @contextmanager
    def writing_once(self) -> Iterator[None]:
        """Puts off every write until the block ends, since a long ledger is slow to write."""
        modes = self._unwritten = set()
        try:
            yield
        finally:
            self._unwritten = None
            for mode in modes:
                self.write(mode)

    def unappraised_modes(self) -> list[Mode]:
        """Returns the modes that have a game to appraise, without reading a ledger."""
        texts, modes = self._store.texts, all_modes().values()
        return [mode for mode in modes if '"evidence":' in texts.get(key_of(mode), "")]

    def running_total(self, mode: Mode) -> int | None:
        """Returns the sum of the finished games' scores, in a mode whose deals cost points."""
        stake = mode.rules.stake
        return self[mode].balance(stake) if stake else None

    def has_won_day(self, day: date) -> bool:
        """Returns whether the day's deal is won in any mode."""
        modes = (mode for mode in all_modes().values() if self._may_hold(mode, day))
        return any(day in self[mode].memory.days for mode in modes)

    def _may_hold(self, mode: Mode, day: date) -> bool:
        """Returns False if the day is ruled out without reading the ledger. Every view asks."""
        if mode in self._ledgers:
            return True
        if (mode, day) not in self._searched:
            self._searched[mode, day] = self._mentions(mode, day)
        return self._searched[mode, day]

    def _mentions(self, mode: Mode, day: date) -> bool:
        key = key_of(mode)
        text = self._store.texts.get(key, "")
        if day.isoformat() in text:
            return True
        # Reading an older document can mark the day of a deal that it names.
        may_mark = self._store.is_outdated(key) and day >= FIRST_DAY and mode.listed("daily")
        return bool(may_mark) and str(daily_deal(mode, day)) in text

    def won_days(self) -> set[date]:
        """Returns the days whose deal is won in any mode."""
        return set().union(*(self[mode].memory.days for mode in all_modes().values()))

    def is_made_up(self, day: date) -> bool:
        """Returns whether no mode's deal of that day was won until later."""
        memories = (self[mode].memory for mode in all_modes().values())
        return all(day in memory.late for memory in memories if day in memory.days)

    def is_won_elsewhere(self, save: Save) -> bool:
        """Returns whether another game has won this one's deal, which leaves it no result."""
        ledger = self[save.mode]
        is_open = save.standing.counts and not (save.standing.win or ledger.has_win(save.id))
        return is_open and save.deal.number in ledger.memory.won

    def occasion_of(self, save: Save, today: date) -> Occasion:
        """Returns the streaks and counts that a win has reached, just after it was recorded."""
        ledger, day = self[save.mode], save.standing.daily
        days_running = run_with(day, self.won_days(), today) if day else 0
        if not save.standing.counts:
            return Occasion(days_running, 0, 0, 0)
        return Occasion(days_running, ledger.totals.won, ledger.streak.current, ledger.streak.best)

    def judge_win(self, save: Save) -> Win:
        """Returns the figures of a game that has just been won, set against the records so far."""
        ledger, standing, moves = self[save.mode], save.standing, len(save.moves)
        own = ledger.totals.own
        has_rivals = standing.counts and not standing.aided and own.moves > 0
        return Win(
            ms=save.clock,
            moves=moves,
            unaided=not standing.aided,
            best_time=has_rivals and save.clock < own.ms,
            fewest_moves=has_rivals and moves < own.moves,
        )

    def record(self, save: Save, now: int, today: date | None = None) -> None:
        """Counts a game that has been won or given up. `today` shows whether a daily is late."""
        ledger, standing = self[save.mode], save.standing
        if standing.counts:
            result = _result_of(save, ledger.next_stamp(now, self._new_origin), now)
            result = result._replace(evidence=evidence_of(save).pack())
            ledger.record(result, save.line[: result.moves])
        if standing.win and standing.daily:
            memory, day = ledger.memory, standing.daily
            summary = None if day in memory.days else summary_of(standing.win, standing)
            memory.note_day(day, bool(today and today > day), summary)
        if standing.counts or standing.daily:
            self.write(save.mode)

    def note_moves(self, save: Save) -> int | None:
        """Notes the moves of a win from the deal on, and returns the fewest on that deal before.

        The moves of a win that had help are no record.
        """
        memory, number = self[save.mode].memory, save.deal.number
        if not number:
            return None
        earlier = memory.won.get(number)
        memory.note_win(number, 0 if save.standing.aided else len(save.moves))
        self.write(save.mode)
        return earlier or None

    def note_shown(self, save: Save) -> None:
        memory = self[save.mode].memory
        if save.deal.number and save.deal.number not in memory.shown:
            memory.note_shown(save.deal.number)
            self.write(save.mode)

    def note_ended(self, save: Save) -> None:
        """Notes that a game is over, so that no backup brings it back as unfinished."""
        if save.standing.may_be_elsewhere:
            self[save.mode].memory.note_ended(save)
            self.write(save.mode)

    def reset(self, mode: Mode, now: int) -> None:
        empty = Ledger()
        empty.memory, empty.reset_at = self[mode].memory.after_reset(), now
        empty.shared = self[mode].shared
        self._ledgers[mode] = empty
        self.write(mode)
