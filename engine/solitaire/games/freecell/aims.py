"""What the first move of a line works toward. Reasons, nudges and principles all ask this."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire.core.cards import Card
from solitaire.core.position import Position, Role
from solitaire.core.steps import Step, essential_steps
from solitaire.games.freecell.rules import COLUMNS, FreeCell, empty

RULES = FreeCell()
HORIZON = 9
"""The number of moves that a player is asked to foresee."""
_LONGEST_CLEARING = 5


class Dig(NamedTuple):
    """A card that lies under a line's first move, and that the line goes on to use."""

    card: Card
    cover: int
    """The number of cards that still lie on it after the first move."""
    line: Sequence[Step]
    """The line, up to the step that moves the card or builds on it."""


def openings(line: Sequence[Step]) -> Iterator[Sequence[Step]]:
    """Yields the line's first move, its first two, and so on up to the horizon."""
    return (line[:count] for count in range(1, min(len(line), HORIZON) + 1))


def digs(line: Sequence[Step]) -> Iterator[Dig]:
    """Yields the uses of the cards under the first move, the soonest first.

    To be put aside, in a cell or an empty column, is no use.
    """
    source = line[0].move.source
    under = left = line[0].after.piles[source]
    for opening in openings(line):
        step = opening[-1]
        if step.card in left and (step.onto or step.goes_home):
            yield Dig(step.card, len(under) - under.index(step.card) - 1, opening)
        elif step.onto in left:
            yield Dig(step.onto, len(under) - under.index(step.onto) - 1, opening)
        left = left[: len(step.after.piles[source])]


def clearing(line: Sequence[Step]) -> Sequence[Step]:
    """Returns the few steps that win an empty column, if the first is among them, or else none."""
    spaces = spaces_in(line[0].before)
    for opening in openings(line):
        if spaces_in(opening[-1].after) > spaces:
            steps = essential_steps(RULES, opening)
            is_won = spaces_in(steps[-1].after) > spaces and len(steps) <= _LONGEST_CLEARING
            return steps if is_won and steps[0].card == line[0].card else ()
    return ()


def spaces_in(position: Position) -> int:
    return len(empty(position, COLUMNS))


def parks(step: Step) -> bool:
    return step.target_role is Role.CELL


def fills_space(step: Step) -> bool:
    return spaces_in(step.after) < spaces_in(step.before)
