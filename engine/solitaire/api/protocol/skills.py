"""How well the player plays."""

from typing import Literal, TypedDict

from solitaire.core.solver import Grade


class Accuracy(TypedDict):
    """The share of their chances that the player kept in one finished game."""

    mode: str
    id: str
    percent: int
    isOfPoints: bool
    """The chances are those of scoring, and not of winning."""
    costliest: int | None
    """The number of the move that cost the most, if the game can still be reviewed."""
    deal: Grade
    play: Literal["well", "fairly", "loosely", "helped"]


class Strength(TypedDict):
    """Each figure is a percentage of random deals won, or else points a game."""

    isInPoints: bool
    isAgainstCareful: bool
    """The reference is the careful player, and not the coach."""
    reference: int
    own: int | None
    """Null until enough games have been played."""
    margin: int
    change: int | None
    """The change in the latest games, which is 0 if it may be chance, and null if unknown."""
    course: list[int]
    """The strength as it stood after each of the latest games."""


class Habit(TypedDict):
    principle: str
    met: int
    right: int
    cost: float
    """The points a game that it cost, of the chance of winning or else of the score."""


class Skill(TypedDict):
    strength: Strength | None
    """Null in a mode where no strength can be stated honestly."""
    accuracy: int | None
    """The mean of the latest games that had no help."""
    games: int
    """The number of games that the strength and the habits go by."""
    habits: list[Habit]
    pending: int
    """The number of games that are still to be appraised."""
