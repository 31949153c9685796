"""Moves, and what they do."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from solitaire.core.cards import Pile


class Move(NamedTuple):
    """A move of `count` cards from the pile named `source` to the pile named `target`.

    A move that the player does not make with a card, such as `draw`, has only its `action`. Either
    kind prints in notation.
    """

    source: str
    target: str
    count: int = 1  # type: ignore[assignment]  # It hides `tuple.count`, which a move cannot use.
    action: str = ""
    is_counted: bool = False
    """The notation gives the count, as in `t1-t2x3`, since other counts could be meant."""
    discard: str = ""
    """The pile that the card leaves for together with the target's top card, if they are a pair."""

    @staticmethod
    def to_space(source: str, target: str, count: int) -> Move:
        """Returns a move to an empty pile that would take any part of a run."""
        return Move(source, target, count, is_counted=count > 1)

    @staticmethod
    def named(action: str) -> Move:
        return Move("", "", 0, action)

    def __repr__(self) -> str:
        if self.is_counted:
            return f"{self.source}-{self.target}x{self.count}"
        return self.action or f"{self.source}-{self.target}"

    def __format__(self, spec: str) -> str:
        return format(repr(self), spec)


Line = tuple[Move, ...]


def notation(line: Iterable[Move]) -> str:
    return " ".join(map(repr, line))


class Effect(NamedTuple):
    """The outcome of a move. Scores, sounds and sentences read this, and compare no positions."""

    moved: Pile = ()
    turned_up: Pile = ()
    dealt: Pile = ()
    """The cards that came from the stock, in the order in which they came."""
    is_redeal: bool = False
    """The waste was turned over, or the piles were rearranged."""
    cleared: tuple[Pile, ...] = ()
    """The runs that the move completed, which then left for the foundations by themselves."""
    run: int = 0
    """How many cards have now been played since the last draw, in a game that scores that."""
