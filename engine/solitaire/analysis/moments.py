"""What a review can find out about a move."""

from enum import StrEnum
from typing import NamedTuple

from solitaire.core.cards import Card
from solitaire.core.claims import Fork, Principle, Reason
from solitaire.core.moves import Line
from solitaire.core.steps import line_of


class Kind(StrEnum):
    MISTAKE = "mistake"
    """What the player could know pointed to a clearly better move. Where nothing is hidden, the
    move is proved to have lost the game."""
    INACCURACY = "inaccuracy"
    """Nothing is hidden, and the careful player does much worse after the move than before it."""
    UNLUCKY = "unlucky"
    """No move looked clearly better, but the hidden cards were against this one."""
    TURN = "turn"
    """The move lost the game, and the mode has no chances to say whether anyone could know."""
    GOOD = "good"
    """The move was better than another that was tempting."""


class Moment(NamedTuple):
    """A move that mattered."""

    kind: Kind
    fork: Fork | None = None
    """The better way beside the worse, which for a good move is the one that was avoided."""
    lesson: Reason | None = None
    chances: tuple[float, float] | None = None
    """The chance of winning with good play, and that after the move."""
    cards_home: tuple[int, int] | None = None
    """Where a win is too unlikely to judge by, the cards that good play gets home, and after it."""
    trapped: Card | None = None
    is_missed_chance: bool = False
    """The chance did not fall, but would have risen with the better move."""

    @property
    def is_fault(self) -> bool:
        return self.kind in (Kind.MISTAKE, Kind.INACCURACY)

    @property
    def principle(self) -> Principle | None:
        return self.lesson.principle if self.lesson else None

    @property
    def better(self) -> Line:
        return line_of(self.fork.better) if self.fork else ()

    @property
    def cost(self) -> float:
        best, played = self.chances or (0, 0)
        return best - played
