"""Why a draw was too soon, in a game whose passes run out."""

from itertools import takewhile

from solitaire.core.claims import Claim
from solitaire.core.steps import Step
from solitaire.games.klondike import causes
from solitaire.games.klondike.comparison import Comparison
from solitaire.games.klondike.drawing import in_reach, next_pass
from solitaire.games.klondike.rules import DRAW, WASTE, builds_on, follows


def _before_drawing(ways: Comparison) -> list[Step]:
    """Returns the better line's moves up to its first draw, if the played move is a draw."""
    return list(takewhile(lambda step: step.card, ways.better)) if ways.played.move == DRAW else []


def take_it(ways: Comparison) -> Claim | None:
    step = next((each for each in _before_drawing(ways) if each.move.source == WASTE), None)
    if not (step and (card := step.card)):
        return None
    if not ways.start.redeals:
        return Claim(
            "vegas.why.last_pass",
            "Play {card} before you draw: this is the last pass.",
            card=card,
            later=ways.until(step),
        )
    if claim := causes.last_call(ways):
        return claim
    if not next_pass(ways.rules, step.after) - next_pass(ways.rules, ways.start):
        return None
    return Claim(
        "vegas.why.regroups",
        "Play {card} before you draw: the next pass will then bring up different cards.",
        card=card,
        later=ways.until(step),
    )


def look_first(ways: Comparison) -> Claim | None:
    moves, top = _before_drawing(ways), ways.start.top(WASTE)
    if not (moves and top and (card := moves[-1].card) and moves[-1].turns_up):
        return None
    if any(step.move.source == WASTE for step in moves) or ways.moves_of(top, ways.start):
        return None
    may_help = any(builds_on(top, each) or follows(top, each) for each in ways.hidden)
    if not may_help or top in in_reach(ways.rules, ways.played.after):
        return None
    return Claim(
        "vegas.why.look_first",
        "Turn up the card under {card} before you draw: it may give {top} a place.",
        card=card,
        top=top,
        later=moves,
    )
