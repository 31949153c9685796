"""A game's moves and positions, with those that Redo would bring back."""

from binascii import crc32

from solitaire.core.memo import Memo
from solitaire.core.messages import InputError, Message
from solitaire.core.moves import Effect, Line, Move
from solitaire.core.position import Position
from solitaire.core.rules import Rules
from solitaire.core.steps import Step
from solitaire.formats.records import MAX_MOVES, check_length
from solitaire.formats.saves import Save, Waypoint


def replayed(save: Save) -> list[tuple[Move, Position]]:
    """Returns each of a save's moves, the undone ones too, with the position after it."""
    rules, moves = save.mode.rules, save.line
    check_length(len(moves))
    try:
        return list(rules.follow(rules.set_up(save.deal), moves, is_trusted=save.is_trusted))
    except LookupError:
        return list(rules.follow(rules.set_up(save.deal), moves))  # This names the cause.


class History:
    def __init__(self, save: Save) -> None:
        self._rules: Rules = save.mode.rules
        played = replayed(save)
        # In each list, what has been undone follows what stands.
        self._moves = [move for move, _ in played]
        self._positions = [self._rules.set_up(save.deal), *(after for _, after in played)]
        self._scores = [self._rules.opening_score or 0]
        self._effects = Memo[int, Effect](self._effect_of)
        self.notation = list(save.line)
        self.automatic = set(save.automatic)
        """The indexes of automatic moves. Each is undone and redone with the move before it."""
        self.by_solver = save.by_solver
        self.hinted = save.hinted
        self.count = len(save.moves)

    @property
    def length(self) -> int:
        return len(self._moves)

    @property
    def moves(self) -> Line:
        return self.moves_until(self.count)

    def moves_until(self, count: int) -> Line:
        return tuple(self._moves[:count])

    @property
    def position(self) -> Position:
        return self._positions[self.count]

    @property
    def ends_in_win(self) -> bool:
        """Returns whether the moves end in a win, counting those that Redo would bring back."""
        return self._rules.is_won(self._positions[-1])

    @property
    def position_before(self) -> Position | None:
        return self._positions[self.count - 1] if self.count else None

    @property
    def positions(self) -> list[Position]:
        return self._positions[: self.count + 1]

    @property
    def positions_seen(self) -> list[Position]:
        """Returns the positions, with those that Redo would bring back."""
        return list(self._positions)

    @property
    def score(self) -> int:
        for n in range(len(self._scores) - 1, self.count):
            score = self._rules.score(self._scores[n], self._moves[n], self._effects[n])
            self._scores.append(score)
        return self._scores[self.count]

    @property
    def last_move(self) -> tuple[Step, Effect]:
        """Returns the latest move that stands, with what it did. There must be one."""
        n = self.count - 1
        return Step(self._positions[n], self._moves[n], self.position), self._effects[n]

    def _effect_of(self, n: int) -> Effect:
        return self._rules.effect(self._positions[n], self._moves[n])

    @property
    def solver_moves(self) -> int:
        """Returns how many of the moves that are not undone were the solver's."""
        return (self.by_solver % (1 << self.count)).bit_count()

    @property
    def is_last_by_solver(self) -> bool:
        return self.count > 0 and bool(self.by_solver >> (self.count - 1) & 1)

    def credit_solver(self) -> None:
        """Marks the move that has just been made as the solver's."""
        self.by_solver |= 1 << (self.count - 1)

    def credit_hint(self, first: int, end: int) -> None:
        """Marks the moves from the one index up to the other as those that a hint asked for."""
        self.hinted |= (1 << end) - (1 << first)

    @property
    def is_slip_undone(self) -> bool:
        """Returns whether what is undone is one move of the player's at most, and showed nothing.

        Going through a stock that is no secret is no move here.
        """
        own = 0
        for n in range(self.count, self.length):
            step = Step(self._positions[n], self._moves[n], self._positions[n + 1])
            own += not (step.is_browsing or n in self.automatic)
            if own > 1 or step.reveals:
                return False
        return True

    def play(self, given: Move | str, is_automatic: bool) -> Move:
        if self.count >= MAX_MOVES:
            message = Message(
                "play.move_limit",
                "A game can have {limit:,} moves at most. Undo and Restart still work.",
                limit=MAX_MOVES,
            )
            raise InputError(message)
        move = self._rules.legal_move(self.position, given)
        if self.count < self.length:
            self.automatic = {n for n in self.automatic if n < self.count}
            self._effects.clear()
            self.by_solver %= 1 << self.count
            self.hinted %= 1 << self.count
            del self._moves[self.count :], self.notation[self.count :]
            del self._positions[self.count + 1 :], self._scores[self.count + 1 :]
        if is_automatic:
            self.automatic.add(self.count)
        self._positions.append(self._rules.apply(self.position, move))
        self._moves.append(move)
        self.notation.append(str(move))
        self.count += 1
        return move

    def waypoint(self, count: int) -> Waypoint:
        return Waypoint(count, crc32(self._positions[count].key()) >> 2)

    def has_passed(self, waypoint: Waypoint | None) -> bool:
        count = waypoint.moves if waypoint else 0
        return count <= self.count and self.waypoint(count) == waypoint

    def turn_start(self, count: int) -> int:
        """Returns the last move count, up to this one, at which it was the player's turn."""
        while count and count in self.automatic:
            count -= 1
        return count

    def turn_end(self, count: int) -> int:
        """Returns the first move count, from this one on, at which it was the player's turn."""
        while count in self.automatic:
            count += 1
        return count

    def was_brought_down(self, move: Move) -> bool:
        """Returns whether the card that this move would play has been on a foundation before."""
        card, foundations = self.position.top(move.source), self._rules.foundations
        return any(
            played.source in foundations and position.top(played.source) is card
            for position, played in zip(self._positions, self.moves, strict=False)
        )
