"""What a player can know, and what a game supplies to advise from that alone."""

from __future__ import annotations

from abc import ABC, abstractmethod
from binascii import crc32
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solitaire.core.cards import Pile
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.shuffle import shuffled


class Observation(NamedTuple):
    """A position less the order of its hidden cards, and of its stock while that is secret."""

    canonical: Position
    """The position that stands for all which look alike: its unseen cards lie in sorted order."""
    unseen: Pile

    @staticmethod
    def of(position: Position) -> Observation:
        unknown = position.unknown()
        hidden = [card for name, n in unknown.items() for card in position.piles[name][:n]]
        unseen = tuple(sorted(hidden, key=lambda card: (card, card.deck)))
        return Observation(_hiding(position, unseen), unseen)

    @property
    def seed(self) -> int:
        """A seed that is the same for the same knowledge, on every platform."""
        return crc32(self.canonical.key())

    def sample(self, seed: int) -> Position:
        """Returns one of the positions that the player could be in."""
        return _hiding(self.canonical, shuffled(self.unseen, seed))


def _hiding(position: Position, unseen: Pile) -> Position:
    cards, piles = iter(unseen), position.piles
    return position.replacing(
        {name: (*islice(cards, n), *piles[name][n:]) for name, n in position.unknown().items()}
    )


class Advice(NamedTuple):
    """What a fair player would do next, and how it would fare."""

    line: Line
    """The moves up to the next progress or unseen card. It is empty if there is no way on."""
    chance: float | None
    """The chance of winning by following such advice, from 0 to 1, if the game estimates it."""


class Scale(NamedTuple):
    """What turns a mode's ratings into a strength. `python build.py bench strength` checks it."""

    reference: float
    """The share of random deals that the careful player wins, or else the fair one."""
    slope: float
    """The strength that a gap of 1 stands for."""
    spread: float
    """The usual standard deviation of one game's strength."""
    points: int = 0
    """What all the cards pay, in a game for a stake. Its shares are of the cards, not of deals."""


class FairPlayer(ABC):
    """Advises without peeking. It budgets in work, so the same knowledge gets the same answer."""

    estimate_work = 300
    """One estimate takes about as long as a solver does over this many boards."""

    @abstractmethod
    def advise(self, observation: Observation) -> Search[Advice]:
        """Returns what to do next. Following it never goes in circles, even a move at a time."""

    def weigh(self, observation: Observation, move: Move) -> Search[float | None]:
        """Returns the chance of winning by making this legal move and then following the advice."""
        yield
        return None

    def cards_home(self, observation: Observation, move: Move) -> Search[float | None]:
        """Returns the cards that get home on average after this move, where each of them pays."""
        yield
        return None

    def estimate(self, observation: Observation) -> Search[float | None]:
        """Returns a rough chance, cheaply enough to be had for every position of a game."""
        return (yield from self.advise(observation)).chance


class CarefulPlayer(ABC):
    """Plays a game that hides nothing as a good person does: a little way ahead, and never back.

    The solver wins nearly every such deal, so its chance says little. This player's chance does.
    """

    @abstractmethod
    def chance(self, position: Position) -> Search[float]:
        """Returns the learned chance that it wins from here, which is the same on every device."""

    @abstractmethod
    def play(self, position: Position, luck: Iterator[int]) -> Search[Line]:
        """Returns its moves until it has won or gives up. `luck` settles its close choices."""

    def edge(self, start: Position, end: Position) -> Search[float | None]:
        """Returns how much more often than itself a player wins who plays each phase so well.

        A phase runs from a deal or a redeal to the next. It is None if the game cannot say.
        """
        yield
        return None
