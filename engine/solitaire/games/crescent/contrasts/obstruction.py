"""Which step of a better line a move rules out."""

from solitaire.core.claims import Fork
from solitaire.core.steps import Step, is_same
from solitaire.games.crescent.lines import (
    can_be_taken_back,
    is_stacking,
    spends_crossing,
)
from solitaire.games.crescent.rules import PILES


def ruled_out(fork: Fork) -> tuple[int, Step] | None:
    """Returns the first step of the better line that the played card move rules out."""
    played, better, card = fork.played, fork.better, fork.played.card
    if not card or can_be_taken_back(played):
        return None
    for index, step in enumerate(better):
        if _obstructs(played, step):
            return index, step
        if is_same(step.card, card) and (step.goes_home or not played.goes_home):
            break
    return None


def _obstructs(played: Step, step: Step) -> bool:
    card, other = played.card, step.card
    if not (card and other):
        return False
    if is_same(other, card):
        # Once a shift has covered the card, it can leave only by way of the pile that it lies in.
        return not played.goes_home and step.before.redeals < played.before.redeals
    if is_stacking(step) and is_same(step.onto, card):
        return played.goes_home or played.empties or is_same(other, played.onto)
    if not played.goes_home:
        return is_same(other, played.onto) or is_same(step.onto, played.onto)
    if spends_crossing(played):
        # The next card up or down can still follow the played one home.
        is_apart = other.suit is card.suit and abs(other.rank - card.rank) > 1
        return is_apart and spends_crossing(step)
    return step.goes_home and other == card


def has_other_place(step: Step) -> bool:
    """Returns whether a card that goes onto another could as well go onto that card's twin."""
    tops = [step.before.top(name) for name in PILES if name != step.move.target]
    return step.onto in tops
