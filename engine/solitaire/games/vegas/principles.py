"""The principles of Vegas: those of Klondike that hold with few passes, and its own."""

from itertools import takewhile

from solitaire.core.claims import Claim
from solitaire.core.messages import Message
from solitaire.core.steps import Step
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.klondike import causes
from solitaire.games.klondike import principles as klondike
from solitaire.games.klondike.comparison import Comparison
from solitaire.games.klondike.drawing import in_reach, next_pass
from solitaire.games.klondike.rules import DRAW, WASTE, builds_on, follows


def _before_drawing(ways: Comparison) -> list[Step]:
    """Returns the better line's moves up to its first draw, if the played move is a draw."""
    return list(takewhile(lambda step: step.card, ways.better)) if ways.played.move == DRAW else []


def _take_it(ways: Comparison) -> Claim | None:
    step = next((each for each in _before_drawing(ways) if each.move.source == WASTE), None)
    if not (step and (card := step.card)):
        return None
    if not ways.start.redeals:
        return Claim(
            "vegas.why.last_pass",
            "Do not draw until you play {card}: this is the last pass.",
            card=card,
            later=ways.until(step),
        )
    if claim := causes.last_call(ways):
        return claim
    if not next_pass(ways.rules, step.after) - next_pass(ways.rules, ways.start):
        return None
    return Claim(
        "vegas.why.regroups",
        "Do not draw until you play {card}: the next pass will then bring up different cards.",
        card=card,
        later=ways.until(step),
    )


def _look_first(ways: Comparison) -> Claim | None:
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


TAKE_IT = klondike.LAST_CALL._replace(cause=_take_it)
LOOK_FIRST = klondike.Outline(
    "turn-up-before-you-draw",
    Message("vegas.principle.look", "Turn up before you draw"),
    Message(
        "vegas.principle.look_teaching",
        "Turn up the hidden cards that you can before you draw again. One of them may give the "
        "waste’s card a place, and after the draw it is too late.",
    ),
    Diagram(
        Sketch(({"s": "QD 9C 2S", "w": "6H", "t1": "TD", "t2": "3C 7S | 9S"},)),
        "t2-t1",
        Message(
            "vegas.principle.look_diagram", "The card under the 9 may be a black 7, for the red 6."
        ),
    ),
    _look_first,
)

DRAW_ONE = (
    TAKE_IT,
    LOOK_FIRST,
    klondike.DEEPEST,
    klondike.KING,
    klondike.PLACE,
    klondike.WAY_HOME,
    klondike.EMPTY,
)
DRAW_THREE = (*DRAW_ONE, klondike.ORDER)
