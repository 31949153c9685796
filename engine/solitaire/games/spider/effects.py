"""What a step does to the table, in the terms that the coach uses."""

from solitaire.core.position import Position
from solitaire.core.steps import Step
from solitaire.games.spider.rules import COLUMNS, builds_on, joins


def spaces(position: Position) -> int:
    return sum(not position.piles[name] for name in COLUMNS)


def is_in_suit(step: Step) -> bool:
    return bool(step.card and step.onto and joins(step.card, step.onto))


def mixes_suits(step: Step) -> bool:
    return bool(step.onto) and not is_in_suit(step)


def fills(step: Step) -> bool:
    """Returns whether the step leaves one empty column fewer."""
    return bool(step.card) and not step.onto and not step.empties


def leaves_its_place(step: Step) -> bool:
    """Returns whether the card lay on the next rank up, so that it could go straight back."""
    return bool(step.card and step.uncovered and builds_on(step.card, step.uncovered))


def wins_a_space(start: Position, step: Step) -> bool:
    """Returns whether the step empties a column, and leaves more empty than `start` has."""
    return step.empties and spaces(step.after) > spaces(start)


def wins_a_join(start: Position, step: Step) -> bool:
    """Returns whether the step joins two runs, and leaves more cards joined than `start` has."""
    return is_in_suit(step) and _joins(step.after) > _joins(start)


def _joins(position: Position) -> int:
    return sum(sum(map(joins, cards[1:], cards)) for cards in map(position.face_up, COLUMNS))
