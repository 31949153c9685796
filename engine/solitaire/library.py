"""The public library, which `import solitaire` gives. docs/library.md is its manual."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from time import perf_counter
from typing import NamedTuple

from solitaire.analysis import verdicts
from solitaire.analysis.advice import fair_advice
from solitaire.analysis.inquiry import SECONDS as REVIEW_SECONDS
from solitaire.analysis.inquiry import Inquiry
from solitaire.analysis.proofs import Proofs
from solitaire.coach import findings
from solitaire.core.cards import Card as Card
from solitaire.core.cards import Suit as Suit
from solitaire.core.fair import Advice as Advice
from solitaire.core.messages import InputError as InputError
from solitaire.core.moves import Line
from solitaire.core.moves import Move as Move
from solitaire.core.position import Position as Position
from solitaire.core.position import Role as Role
from solitaire.core.rules import LAST_DEAL
from solitaire.core.search import Task, complete, within
from solitaire.core.solver import UNKNOWN
from solitaire.core.solver import Outcome as Outcome
from solitaire.core.solver import Verdict as Verdict
from solitaire.formats.records import (
    Record,
    foreign_moves,
    parse_deal_number,
    parse_record,
    split_moves,
)
from solitaire.games import all_modes, find_mode


def modes() -> list[str]:
    """Returns the name of every mode."""
    return list(all_modes())


class Game:
    """One deal and the moves made in it. It prints its piles, and can be copied and pickled."""

    def __init__(self, mode: str, deal: int | None = None) -> None:
        """Deals a game of that mode. Without a number, the deal is a random one."""
        found = find_mode(mode)
        if deal is None:
            deal = 1 + int.from_bytes(os.urandom(8)) % LAST_DEAL
        self._take(Record(found, found.rules.deal(parse_deal_number(deal))))

    @classmethod
    def from_record(cls, record: Mapping[str, object]) -> Game:
        """Returns the game of a record, which may spell its cards out and may have moves."""
        return cls._of(parse_record(record))

    @classmethod
    def _of(cls, record: Record) -> Game:
        game = cls.__new__(cls)
        game._take(record)
        return game

    def _take(self, record: Record) -> None:
        self._mode, self._deal = record.mode, record.deal
        self._moves, self._positions = list(record.moves), record.positions()

    def to_record(self) -> dict[str, object]:
        """Returns the game as a record. Written as JSON, it is what the command line reads."""
        return Record(self._mode, self._deal, self.moves).to_json()

    @property
    def mode(self) -> str:
        """The mode's name."""
        return self._mode.name

    @property
    def deal(self) -> int | None:
        """The deal's number, or None if its cards were spelled out without one."""
        return self._deal.number

    @property
    def position(self) -> Position:
        """The current position."""
        return self._positions[-1]

    @property
    def moves(self) -> Line:
        """The moves made so far."""
        return tuple(self._moves)

    @property
    def legal_moves(self) -> list[Move]:
        """Every move that can be made now."""
        return list(self._mode.rules.legal_moves(self.position))

    @property
    def is_won(self) -> bool:
        """Whether every card is on the foundations."""
        return self._mode.rules.is_won(self.position)

    @property
    def is_stuck(self) -> bool:
        """Whether it is proved that no sequence of moves makes progress."""
        return complete(self._mode.advisor.is_stuck(self.position))

    def play(self, moves: Move | str | Iterable[Move | str]) -> None:
        """Makes a move or several, as values or in notation. If one is illegal, none is made."""
        given: list[Move | str] = []
        for move in [moves] if isinstance(moves, Move | str) else moves:
            given += split_moves(self._mode, move) if isinstance(move, str) else [move]
        words = [move for move in given if isinstance(move, str)]
        if len(words) == len(given) and (read := foreign_moves(self._mode, self.position, words)):
            line, _ = read
            given = list(line)
        played = list(self._mode.rules.follow(self.position, given))
        self._moves += [move for move, _ in played]
        self._positions += [position for _, position in played]

    def undo(self) -> Move:
        """Takes the last move back, and returns it."""
        if not self._moves:
            raise InputError("there is no move to undo")
        self._positions.pop()
        return self._moves.pop()

    def hint(self) -> Move | None:
        """Returns a quick, useful move without seeing hidden cards. Following hints always ends."""
        line = complete(self._mode.advisor.hint(self.position))
        return line[0] if line else None

    def __copy__(self) -> Game:
        game = type(self).__new__(type(self))
        vars(game).update(vars(self), _moves=self._moves[:], _positions=self._positions[:])
        return game

    def __reduce__(self) -> tuple[Callable[..., Game], tuple[object, ...]]:
        return self.from_record, (self.to_record(),)

    def __repr__(self) -> str:
        return f"<Game {self._heading()}>"

    def __str__(self) -> str:
        return f"{self._heading()}\n{self.position.as_text(self._mode.table.redeals)}"

    def _repr_html_(self) -> str:
        return f"<p>{self._heading()}</p>{self.position._repr_html_()}"

    def _heading(self) -> str:
        deal = f", deal {self.deal}" if self.deal else ""
        return f"{self.mode}{deal}, moves made: {len(self._moves)}"


def solve(game: Game, seconds: float = 10, *, short: bool = False) -> Outcome:
    """Decides whether the game can still be won by someone who sees every card.

    The verdict is `unknown` if `seconds` or the solver's own budget run out first. With `short`,
    the time that is left is spent on a shorter win. The game itself is left as it is.
    """
    deadline = perf_counter() + seconds
    outcome = complete(within(seconds, verdicts.solve(game._mode, game.position))) or UNKNOWN
    if not (short and outcome.line):
        return outcome
    shortening = verdicts.Shortening(game._mode, game.position, outcome.line)
    Task(shortening.search).run(deadline - perf_counter())
    return outcome._replace(line=shortening.line)


def advise(game: Game) -> Advice:
    """Returns advice from what the player can know. The same knowledge gets the same answer."""
    return complete(fair_advice(game._mode, game.position))


class Review(NamedTuple):
    """An account of where a game was lost, and why."""

    move: int | None
    """The number, from 1, of the move after which no win is found."""
    line: Line
    """A winning line from just before the move that lost the game."""
    proved: bool
    """Whether the position after the losing move is proved lost."""
    kind: str | None
    """The kind of loss, `mistake` or `unlucky`, or None if that cannot be judged."""
    summary: str
    lessons: dict[int, str]
    """A text for each move that mattered, by the move's number."""


def review(game: Game, seconds: float = REVIEW_SECONDS) -> Review:
    """Finds out where the game turned, and why. After `seconds` it looks no deeper."""
    inquiry = Inquiry(Proofs(game._mode), game._positions[:], game.moves)
    complete(inquiry.run(seconds))
    turn = inquiry.timeline.turning_move
    kind = inquiry.moments[turn].kind if turn in inquiry.moments else None
    return Review(
        move=turn,
        line=inquiry.win,
        proved=bool(turn) and inquiry.timeline.is_settled,
        kind=kind and kind.value,
        summary=str(findings.summary(inquiry, is_over=False)),
        lessons=findings.commentary(inquiry),
    )
