"""All that is kept for the player, and the ways in which a game comes to the table and leaves it.

Only `give_up` ends an unfinished game. Any other game is kept while a bookmark points to it.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from solitaire.core.messages import InputError, Message
from solitaire.core.mode import Mode
from solitaire.core.rules import LAST_DEAL
from solitaire.core.search import Task
from solitaire.core.setting import SettingValue
from solitaire.core.shuffle import random_words
from solitaire.formats.records import Record, parse_record
from solitaire.formats.saves import Save, Standing
from solitaire.formats.stamps import GameId
from solitaire.formats.store import Store
from solitaire.player.bookmarks import Bookmarks
from solitaire.player.daily import days_of_deal
from solitaire.player.game import OpenGame
from solitaire.player.hindsight import look_back
from solitaire.player.milestones import reached
from solitaire.player.par import Pars
from solitaire.player.preferences import Preferences
from solitaire.player.puzzle_log import PuzzleLog
from solitaire.player.settings import DEFAULTS
from solitaire.player.shelf import Shelf
from solitaire.player.statistics import Statistics
from solitaire.player.supply import Supply


class GivenUp(NamedTuple):
    id: GameId
    record: Record


class Player:
    game: OpenGame
    """The game on the table. There is one from the first `take_up`, `turn_to` or `deal` on."""

    def __init__(self, store: Store, seed: int) -> None:
        self.store = store
        self._random = random_words(seed)
        self.now = 0
        """The page's time, in milliseconds since 1970, as of its latest request."""
        self.today = date.min
        self.shelf = Shelf(store)
        self.statistics = Statistics(store, self.random_word)
        self.preferences = Preferences(store)
        self.puzzle_log = PuzzleLog(store)
        self.bookmarks = store.read("table", Bookmarks.from_json) or Bookmarks("", {}, ())
        self._chores: dict[str, Task[None]] = {}
        self.pars = Pars()
        self.older_aside: dict[str, str] = {}
        """The texts that version 1 set aside under its own keys. A backup includes them."""
        self.given_up: GivenUp | None = None
        """The game that has just been given up. The coach looks into it, and clears this."""
        self.look_back_where_needed()

    @property
    def has_game(self) -> bool:
        return hasattr(self, "game")

    @property
    def settings(self) -> dict[str, SettingValue]:
        return DEFAULTS | self.preferences.chosen

    def is_on_table(self, save: Save) -> bool:
        return self.has_game and self.game.key == save.key

    def random_word(self) -> str:
        return f"{next(self._random) >> 24:x}"

    def random_deal(self) -> int:
        return 1 + next(self._random) % LAST_DEAL

    def take_up(self, key: str) -> bool:
        """Puts a saved game on the table, and returns whether it was still there."""
        game = self.game if self.has_game and self.game.key == key else self.shelf.open(key)
        if game:
            self.game = game
        return game is not None

    def resume(self, key: str) -> None:
        """Turns to a game, and forgets the way back to those that were parked after it."""
        if key == self.game.key:
            return
        if not self.take_up(key):
            raise InputError(Message("play.game_gone", "That game is no longer here."))
        back = self.bookmarks.back
        self.bookmark(back[: back.index(key)] if key in back else ())

    def own_games(self, mode: Mode) -> Iterator[Save]:
        """Yields the games that choosing a mode may lead to. The first that opens is used."""
        own = self.shelf.get(self.bookmarks.own.get(mode.name, ""))
        if own and not (own.standing.is_chosen and own.is_at_win):
            yield own
        yield from (s for s in self.shelf.unfinished(mode) if s.counts or s.is_typed)

    def turn_to(self, mode: Mode) -> None:
        """Puts the player's own latest game of a mode on the table, or else a new one."""
        if not any(self.take_up(save.key) for save in self.own_games(mode)):
            self.deal_anew(mode)
        elif self.game.key != self.bookmarks.table:
            self.bookmark(back=())

    def deal_anew(self, mode: Mode) -> None:
        """Puts a new deal on the table, of the kind that the player has chosen."""
        kind = str(self.settings["deals"])
        supply = Supply(self.store, mode, self.random_deal)
        winnable = None if kind == "random" else supply.take(kind)
        if kind != "random":
            self._chores["refill"] = Task(supply.refill(kind))
        record = Record(mode, mode.rules.deal(winnable or self.random_deal()))
        self.deal(record, Standing(grade=kind if winnable else None, is_chosen=False))
        self.bookmark(back=())

    def deal(self, record: Record, standing: Standing) -> None:
        mode, deal, moves = record
        memory = self.statistics[mode].memory
        is_replay = not moves and deal.number in memory.won
        standing = standing._replace(
            counts=bool(deal.number) and not (moves or is_replay),
            is_replay=is_replay,
            aided=deal.number in memory.shown,
            took_back=False,
        )
        game_id, notation = GameId(self.now, self.random_word()), tuple(map(str, moves))
        save = Save(game_id, mode, deal, notation, played=self.now, standing=standing)
        self.game = OpenGame(save._replace(is_trusted=True))
        self.shelf.put(self.game.to_save())

    def bookmark(self, back: tuple[str, ...] | None = None) -> None:
        """Notes the game on the table, and lets go of those that nothing leads to any more."""
        self._bookmark(self.game.to_save(), self.bookmarks.back if back is None else back)

    def _bookmark(self, save: Save, back: tuple[str, ...]) -> None:
        own = self.bookmarks.own | ({save.mode.name: save.key} if save.is_own else {})
        self.set_bookmarks(Bookmarks(save.key, own, tuple(key for key in back if key != save.key)))

    def set_bookmarks(self, bookmarks: Bookmarks) -> None:
        if bookmarks == self.bookmarks and "table" in self.store.texts:
            return
        released, self.bookmarks = self.bookmarks.keys - bookmarks.keys, bookmarks
        self.store.write("table", bookmarks._asdict())
        for key in released:
            if (save := self.shelf.get(key)) and not save.is_unfinished:
                self.shelf.remove(key)

    @property
    def way_back(self) -> str | None:
        """Returns the key of the game that "Back to my game" leads to."""
        keys = reversed(self.bookmarks.back)
        return next((key for key in keys if key != self.game.key and key in self.store.texts), None)

    def save(self) -> Save:
        """Stores and returns the game on the table, and counts it if it has just been won."""
        game, save = self.game, self.game.to_save()
        if self.statistics.is_won_elsewhere(save):
            game.standing = game.standing.as_replay()
        standing, stored = game.standing, self.shelf.get(game.key)
        is_edited = not stored or stored.edits != game.edits
        if is_edited:
            game.played = self.now
        if standing.shown:
            self.statistics.note_shown(save)
            if not (stored and stored.standing.shown):
                self.note_seen(game.record)
        elif game.is_won and (is_edited or standing.is_unfinished):
            with self.statistics.writing_once():
                self._count_win(save)
        if standing.aided and not standing.started and not self.settings["verdict"]:
            self.statistics.note_shown(save)  # The game may go, but what was shown of it stays.
        save = save._replace(standing=game.standing, played=game.played)
        # If another tab has let go of it, storing it would push that tab's deal out.
        if stored or standing.started:
            self.shelf.put(save)
            if is_edited:
                self._bookmark(save, self.bookmarks.back)
        return save

    def is_loss(self, save: Save) -> bool:
        """Returns whether giving this game up would count against the player."""
        if not (save.standing.is_unfinished and save.standing.counts):
            return False
        ledger = self.statistics[save.mode]
        if ledger.is_settled(save.id) or self.statistics.is_won_elsewhere(save):
            return False
        return all(ledger.is_settled(rival.id) for rival in self.shelf.rivals(save))

    def give_up(self, save: Save) -> None:
        """Ends a game. If it is the one on the table, the caller must put another there."""
        if self.is_loss(save):
            self.statistics.record(save, self.now)
            self.look_back(save.mode)
        is_over = self.is_on_table(save) and not self.shelf.rivals(save)
        if is_over and not (save.standing.win or save.standing.shown or self.game.is_won):
            self.given_up = GivenUp(save.id, self.game.furthest_record)
        self.drop(save)

    def drop(self, save: Save) -> None:
        """Removes a game for good, so that no backup brings it back."""
        self.statistics.note_ended(save)
        self.shelf.remove(save.key)

    def look_back(self, mode: Mode) -> None:
        if not (chore := self._chores.get(mode.name)) or chore.done:
            self._chores[mode.name] = Task(look_back(self.statistics, mode))

    def look_back_where_needed(self) -> None:
        for mode in self.statistics.unappraised_modes():
            self.look_back(mode)

    @property
    def chore(self) -> Task[None] | None:
        """Returns any work that can wait until there is nothing else to think about."""
        return next((task for task in self._chores.values() if not task.done), None)

    def par_task(self) -> Task[None] | None:
        return self.pars.wanted_by(self.game)

    def day_of(self, record: Record) -> date | None:
        """Returns the latest day whose deal this is, if any. A day that is not won comes first."""
        won = self.statistics[record.mode].memory.days
        days = days_of_deal(record.mode, record.deal.number, self.today)
        return max(days, key=lambda day: (day not in won, day), default=None)

    def past_game(self, mode: Mode, text: str) -> Record:
        ledger, game_id = self.statistics[mode], GameId.parse(text)
        result = ledger.get(game_id)
        number = result.deal if result else None
        return parse_record({"mode": mode.name, "deal": number, "moves": ledger.line_of(game_id)})

    def note_seen(self, record: Record) -> None:
        """Marks every game of this deal as aided, since the coach has shown something of it."""
        for save in self.shelf.saves(record.mode):
            if self.is_on_table(save):
                save = self.game.to_save()
            if save.deal == record.deal:
                self.amend(save._replace(standing=save.standing._replace(aided=True)))

    def amend(self, save: Save) -> None:
        """Stores what is now known about a game, whether it is parked or on the table."""
        if self.is_on_table(save):
            self.game.standing, self.game.backed_up = save.standing, save.backed_up
        self.shelf.put(save)

    def make_practice(self, save: Save) -> None:
        self.amend(save._replace(standing=save.standing.as_replay()))

    def reset_statistics(self, mode: Mode) -> None:
        """Erases a mode's results. Unfinished games will still count, and won ones no longer do."""
        self.statistics.reset(mode, self.now)
        for save in self.shelf.saves(mode):
            if save.standing.win and save.standing.counts:
                self.make_practice(save)

    def _count_win(self, save: Save) -> None:
        game, statistics = self.game, self.statistics
        save = save._replace(standing=game.standing)
        is_rated = game.standing.is_rated
        earlier_best = statistics.note_moves(save) if is_rated else None
        if not game.standing.is_unfinished:
            statistics.note_ended(save)  # A backup may hold the play since its first win.
            return
        game.standing = game.standing._replace(
            win=statistics.judge_win(save),
            daily=game.standing.daily or (self.day_of(game.record) if is_rated else None),
            earlier_best=earlier_best,
            final_points=game.earned,
        )
        save = save._replace(standing=game.standing)
        is_own_win = save.standing.counts and not save.standing.aided
        earlier = reached(statistics) if is_own_win else []
        statistics.record(save, self.now, self.today)
        new = [each.id for each in reached(statistics) if each not in earlier] if is_own_win else []
        statistics.note_ended(save)
        if save.standing.counts:
            self.look_back(game.mode)
        game.standing = game.standing._replace(
            occasion=statistics.occasion_of(save, self.today), milestone=new[-1] if new else None
        )
        for rival in self.shelf.rivals(save):
            self.make_practice(rival)
