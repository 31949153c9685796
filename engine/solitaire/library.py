"""The public library, which `import solitaire` gives. docs/library.md is its manual."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cached_property
from time import perf_counter
from typing import NamedTuple

from solitaire.analysis import verdicts
from solitaire.analysis.accuracy import accuracy
from solitaire.analysis.advice import fair_advice
from solitaire.analysis.inquiry import WORK, Inquiry, Kind
from solitaire.coach import findings
from solitaire.coach.words import explain_advice
from solitaire.core import fair
from solitaire.core.cards import Card as Card
from solitaire.core.cards import Suit as Suit
from solitaire.core.messages import InputError as InputError
from solitaire.core.moves import Line
from solitaire.core.moves import Move as Move
from solitaire.core.names import Names, never_shown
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

REVIEW_SECONDS = 13
"""These stand for the work of a review in the page."""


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

    The verdict is `unknown` only if `seconds` run out. With `short`, the time that is left is
    spent on a shorter win. The game itself is left as it is.
    """
    deadline = perf_counter() + seconds
    outcome = complete(within(seconds, verdicts.persevere(game._mode, game.position)))
    outcome = outcome or UNKNOWN
    if not (short and outcome.line):
        return outcome
    shortening = verdicts.Shortening(game._mode, game.position, outcome.line)
    Task(shortening.search).run(deadline - perf_counter())
    return outcome._replace(line=shortening.line)


class Advice(fair.Advice):
    """Fair advice, which unpacks as `line, chance`. The rest is worked out on first use."""

    _game: Game | None = None

    @classmethod
    def _on(cls, game: Game) -> Advice:
        advice = cls(*complete(fair_advice(game._mode, game.position)))
        vars(advice)["_game"] = copy(game)
        return advice

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"cannot set {name!r}: advice is immutable")

    @property
    def reason(self) -> str:
        """The line in English, and why it is advised."""
        return self._explained[0]

    @property
    def principle(self) -> str | None:
        """The id of the principle that the line keeps to, or None for a routine move."""
        return self._explained[1]

    @cached_property
    def careful_chance(self) -> float | None:
        """The chance that a careful player wins from here, in a game that hides nothing."""
        player = self._game._mode.careful_player if self._game else None
        return complete(player.chance(self._game.position)) if self._game and player else None

    @cached_property
    def _explained(self) -> tuple[str, str | None]:
        if not (game := self._game):
            return "", None
        names = Names(game._mode.table, game.position, never_shown(game._positions))
        return complete(explain_advice(game._mode, game.position, self.line, names))


def advise(game: Game) -> Advice:
    """Returns advice from what the player can know. The same knowledge gets the same answer."""
    return Advice._on(game)


class Moment(NamedTuple):
    """A move that mattered."""

    move: int
    """The move's number, from 1."""
    kind: str | None
    principle: str | None
    """The id of the principle that the move broke or kept to, if one fits."""


class Review(NamedTuple):
    """An account of where a game was lost, and how well it was played."""

    move: int | None
    """The number, from 1, of the move after which no win is found."""
    line: Line
    """A winning line from just before that move."""
    proved: bool
    """Whether the position after that move is proved lost."""
    kind: str | None
    """That move's kind: `mistake`, `inaccuracy`, `unlucky`, or None if it cannot be judged."""
    summary: str
    lessons: dict[int, str]
    """A text for each move that mattered, by the move's number."""
    accuracy: float | None = None
    """The share of the player's chances that their moves kept, from 0 to 1."""
    moments: tuple[Moment, ...] = ()
    """The moves that went wrong, in order."""
    well_played: tuple[Moment, ...] = ()
    """The moves that were better than a tempting one, whose kind is `good`."""


def review(game: Game, seconds: float = REVIEW_SECONDS) -> Review:
    """Finds out where the game turned, and how well it was played.

    `seconds` stands for an amount of work, so the answer is the same on every machine.
    """
    inquiry = Inquiry(game._mode, game._positions[:], game.moves)
    complete(inquiry.run(int(max(0, min(seconds / REVIEW_SECONDS * WORK, sys.maxsize)))))
    kept = complete(accuracy(game._mode, inquiry.steps))
    turn, moments = inquiry.timeline.turning_move, {}
    for number, found in sorted(inquiry.moments.items()):
        kind = None if found.kind is Kind.TURN else found.kind.value
        moments[number] = Moment(number, kind, found.principle.id if found.principle else None)
    return Review(
        move=turn,
        line=inquiry.win,
        proved=bool(inquiry.timeline.losing_move),
        kind=moments[turn].kind if turn in moments else None,
        summary=str(findings.summary(inquiry, inquiry.headline, is_over=False)),
        lessons=findings.commentary(inquiry),
        accuracy=kept and round(kept, 3),
        moments=tuple(each for each in moments.values() if each.kind != Kind.GOOD),
        well_played=tuple(each for each in moments.values() if each.kind == Kind.GOOD),
    )
