"""The game on the table: its history, its clock, and how it counts."""

from solitaire.core.moves import Move
from solitaire.core.position import Position
from solitaire.formats.records import Record
from solitaire.formats.saves import Save, WayBack
from solitaire.formats.tries import Tries
from solitaire.player.history import History

_EDITS_WRAP = 2**31


class OpenGame:
    def __init__(self, save: Save) -> None:
        self.id, self.mode, self.deal = save.id, save.mode, save.deal
        self.history = History(save)
        self.clock = save.clock
        self.standing = save.standing
        self._way_back, self._tries = save.way_back, save.tries
        self.edits, self.played, self._branch = save.edits, save.played, save.branch
        self.backed_up = save.backed_up
        self.name, self.key = save.name, save.key

    def to_save(self) -> Save:
        history = self.history
        return Save(
            id=self.id,
            mode=self.mode,
            deal=self.deal,
            moves=tuple(history.notation[: history.count]),
            undone=tuple(history.notation[history.count :]),
            automatic=frozenset(history.automatic),
            by_solver=history.by_solver,
            hinted=history.hinted,
            tries=self._tries,
            way_back=self._way_back,
            clock=self.clock,
            edits=self.edits,
            played=self.played,
            branch=self._branch,
            backed_up=self.backed_up,
            standing=self.standing,
            is_trusted=True,
            plays_on=bool(self.standing.win) and not history.ends_in_win,
        )

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def count(self) -> int:
        return self.history.count

    @property
    def record(self) -> Record:
        return Record(self.mode, self.deal, self.history.moves)

    @property
    def furthest_record(self) -> Record:
        """Returns the game as it was before a Restart or a rewind that no move has followed."""
        count = self._way_back.moves if self._way_back else self.count
        return Record(self.mode, self.deal, self.history.moves_until(count))

    @property
    def revision(self) -> str:
        return f"{self.name}:{self.edits}"

    @property
    def is_won(self) -> bool:
        return self.mode.rules.is_won(self.position)

    @property
    def earned(self) -> int:
        """Returns the points so far. The solver earns none in a game that counts."""
        standing = self.standing
        is_frozen = standing.shown and standing.counts and standing.is_unfinished
        frozen = standing.final_points if is_frozen else None
        return self.history.score if frozen is None else frozen

    @property
    def clock_runs(self) -> bool:
        return self.standing.started and self.count > 0 and not self.is_won

    @property
    def can_redo(self) -> bool:
        return self.count < self.history.length

    def play(self, given: Move | str, *, is_automatic: bool = False) -> Move:
        tries = self._tries_before_a_move()
        move = self.history.play(given, is_automatic)
        self._tries = tries
        self._go_to(self.count)
        return move

    def _tries_before_a_move(self) -> Tries:
        """Closes the try that a move here would replace, and ends them all once there was help."""
        tries, standing, history = self._tries, self.standing, self.history
        if standing.win or not standing.counts:
            return Tries(fork=None)
        fork = None if standing.aided or standing.shown else self.count
        if tries.fork is None or not (self.can_redo or fork is None):
            return tries
        if not history.is_slip_undone:
            return tries.closing(history.notation, fork)
        tries = tries.forking(self.count)
        return tries.closing(history.notation[: self.count], None) if fork is None else tries

    def note_start(self) -> None:
        """Notes that the player has made a move. The solver's moves start no game."""
        self.standing = self.standing._replace(started=True)

    def note_aid(self) -> None:
        self.standing = self.standing._replace(aided=True)

    def note_shown(self) -> None:
        """Notes that the solver is about to play. An untouched deal then becomes practice."""
        standing = self.standing
        if standing.is_unfinished and not standing.shown:
            standing = standing._replace(final_points=self.history.score)
        self.standing = standing._replace(shown=True, counts=standing.counts and standing.started)

    def undo(self) -> None:
        # The way back from a Restart must survive a stray Undo.
        if self.count:
            self._go_to(self.history.turn_start(self.count - 1))

    def redo(self) -> None:
        """Goes one step forward, or all the way back to where a Restart or a rewind came from."""
        if self._way_back:
            self.clock = max(self.clock, self._way_back.clock)
            self._go_to(self._way_back.moves)
        elif self.can_redo:
            self._go_to(self.history.turn_end(self.count + 1))

    def jump_back(self, count: int) -> None:
        if count < self.count:
            self._go_to(count, WayBack(self.count, self.clock))

    def restart(self) -> None:
        if self.count:
            self.jump_back(0)
        elif self.can_redo:
            # Redo must bring the clock back with the moves, also with those that were undone.
            self._go_to(0, self._way_back or WayBack(self.history.length, self.clock))
        self.clock = 0

    def _go_to(self, count: int, way_back: WayBack | None = None) -> None:
        if count < self.count and not self.standing.win:
            self.standing = self.standing._replace(took_back=True)
        self.history.count = count
        self._way_back = way_back
        self.edits = (self.edits + 1) % _EDITS_WRAP
