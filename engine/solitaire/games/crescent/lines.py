"""What a line of Crescent moves does with the cards, for the coach to put into words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solitaire.core.cards import Card, Pile
from solitaire.core.position import Position, Role
from solitaire.core.steps import Step, is_same, pile_of
from solitaire.games.crescent.rules import SHIFT, builds_on, have_met, moved

SIGHT = 8
"""The most moves from piles that a player is expected to see as one idea."""


def is_stacking(step: Step) -> bool:
    return step.target_role is Role.COLUMN


def spends_crossing(step: Step) -> bool:
    """Returns whether a step sends home the one card that two met foundations admit."""
    card = step.card
    return card is not None and step.goes_home and have_met(step.before, card.suit)


def can_be_taken_back(step: Step) -> bool:
    """Returns whether the card could move straight back, so that the step gives nothing up."""
    card, under = step.card, step.uncovered
    if card is None or under is None or step.goes_home:
        return False
    return step.is_crossing or builds_on(card, under)


def top_run(pile: Pile) -> Pile:
    """Returns the chain of neighbours that ends in a pile's top card."""
    start = len(pile) - 1
    while start > 0 and builds_on(pile[start], pile[start - 1]):
        start -= 1
    return pile[max(start, 0) :]


def beneath(position: Position, card: Card) -> Pile:
    """Returns the cards that lie under this one, the nearest first."""
    pile = position.piles[pile_of(position, card)]
    return pile[: next(n for n, other in enumerate(pile) if is_same(card, other))][::-1]


def is_among(card: Card | None, cards: Pile) -> bool:
    return any(is_same(card, other) for other in cards)


def first(line: Sequence[Step], test: Callable[[Step], object], start: int = 0) -> int:
    """Returns the index of the first step from `start` on that passes, or the line's length."""
    return next((n for n in range(start, len(line)) if test(line[n])), len(line))


def next_shift(line: Sequence[Step], start: int = 0) -> int:
    return first(line, lambda step: step.move == SHIFT, start)


def shifts_in(line: Sequence[Step]) -> int:
    return sum(step.move == SHIFT for step in line)


def needs(line: Sequence[Step], *goals: int) -> list[int]:
    """Returns the indices of the goals, and of the earlier steps that they rest on.

    A step rests on the shifts, and on whatever has touched its two piles.
    """
    kept, touched = [], set[str]()
    for index in range(max(goals), -1, -1):
        move = line[index].move
        if index in goals or move.action or move.source in touched or move.target in touched:
            kept.append(index)
            touched |= {move.source, move.target}
    return kept[::-1]


def way_to(line: Sequence[Step], *goals: int) -> list[Step]:
    """Returns the line cut down to the goals and what they need, which is still legal."""
    steps, position = [], line[0].before
    for index in needs(line, *goals):
        move = line[index].move
        steps.append(Step(position, move, position := moved(position, move)))
    return steps


def is_in_sight(line: Sequence[Step], *goals: int) -> bool:
    return sum(line[n].source_role is Role.COLUMN for n in needs(line, *goals)) <= SIGHT


class Prize(NamedTuple):
    """A buried card that a line digs out and plays."""

    card: Card
    later: list[Step]


def prize_of(line: Sequence[Step], index: int) -> Prize | None:
    """Returns a card under a step's card that the line soon plays, best of all one that goes home.

    It lies under that card on the table too, and no shift comes before it.
    """
    step = line[index]
    assert step.card
    buried, run = beneath(line[0].before, step.card), top_run(step.before.piles[step.move.source])
    played = [n for n in range(index + 1, next_shift(line)) if is_among(line[n].card, buried)]
    for n in sorted(played, key=lambda n: not line[n].goes_home):
        card = line[n].card
        # A twin of a card in the sentence would make it a riddle, and a run's cards move anyway.
        is_riddle = card == step.card or (is_stacking(step) and card == step.onto)
        is_gain = line[n].goes_home or not is_among(card, run)
        if card and is_gain and not is_riddle and is_in_sight(line, index, n):
            return Prize(card, way_to(line, index, n))
    return None
