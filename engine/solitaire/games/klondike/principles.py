"""Klondike's principles: what each teaches, and a diagram of it."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.core.claims import Claim, Principle
from solitaire.core.messages import Message, Text
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.klondike import causes
from solitaire.games.klondike.comparison import Comparison
from solitaire.games.klondike.rules import Klondike


class Outline(NamedTuple):
    """A principle whose test still needs a mode's rules."""

    id: str
    name: Text
    teaching: Text
    diagram: Diagram
    cause: Callable[[Comparison], Claim | None]

    def under(self, rules: Klondike) -> Principle:
        name, title, teaching, diagram, cause = self
        return Principle(
            name, title, teaching, diagram, lambda fork: cause(Comparison(rules, fork))
        )


DEEPEST = Outline(
    "deepest-first",
    Message("klondike.principle.deepest", "Dig the deepest column first"),
    Message(
        "klondike.principle.deepest_teaching",
        "When you can dig in only one of two columns, choose the one that hides more cards. "
        "A short column can wait, but a deep one needs every chance to be dug out.",
    ),
    Diagram(
        Sketch(({"t1": "2C | 6H", "t2": "7S", "t3": "3C 9D JS QH | 6D"},)),
        "t3-t2",
        Message(
            "klondike.principle.deepest_diagram",
            "Both red 6s fit the 7. The 6 of diamonds lies on more hidden cards.",
        ),
    ),
    causes.deepest_first,
)
KING = Outline(
    "choose-the-king",
    Message("klondike.principle.king", "Choose your King"),
    Message(
        "klondike.principle.king_teaching",
        "Give an empty column to a King that turns up a card, or that takes a Queen you need to "
        "move. A King stays to the end, and sets the colours of its whole column.",
    ),
    Diagram(
        Sketch(({"t1": "", "t2": "4C | KH", "t3": "8D | KS", "t4": "3C 9D | QD"},)),
        "t3-t1",
        Message("klondike.principle.king_diagram", "Only the black King can take the red Queen."),
    ),
    causes.right_king,
)
PLACE = Outline(
    "right-card",
    Message("klondike.principle.place", "Give the place to the right card"),
    Message(
        "klondike.principle.place_teaching",
        "Two cards fit each place, and the first to take it shuts the other out. Choose the one "
        "that uncovers something, rather than one from the waste.",
    ),
    Diagram(
        Sketch(({"w": "6H", "t1": "7S", "t2": "3C 9D | 6D"},)),
        "t2-t1",
        Message(
            "klondike.principle.place_diagram",
            "The 6 of diamonds turns up a card. The 6 of hearts, in the waste, does not.",
        ),
    ),
    causes.right_card,
)
WAY_HOME = Outline(
    "keep-the-way-home",
    Message("klondike.principle.cover", "Keep the way home open"),
    Message(
        "klondike.principle.cover_teaching",
        "Before you cover a card, see whether it can soon go home. Once it is covered, it has to "
        "wait until the card on it can leave.",
    ),
    Diagram(
        Sketch(({"f1": "AS 2S 3S 4S", "w": "4H", "t1": "9D JC | 5S"},)),
        "t1-f1",
        Message(
            "klondike.principle.cover_diagram",
            "The red 4 fits the 5 of spades, but would keep it from going home.",
        ),
    ),
    causes.way_home,
)
WAIT = Outline(
    "let-the-stock-wait",
    Message("klondike.principle.wait", "Let the stock wait"),
    Message(
        "klondike.principle.wait_teaching",
        "Play a card from the waste to a column only when you have a use for it. In the stock it "
        "can wait, but in a column it takes a place that a hidden card may need.",
    ),
    Diagram(
        Sketch(({"s": "4D QC", "w": "6H", "t1": "7S", "t2": "3C 6D | JS"},)),
        "draw",
        Message(
            "klondike.principle.wait_diagram",
            "Nothing needs the 6 of hearts yet, and the other red 6 may be hidden.",
        ),
    ),
    causes.stock_can_wait,
)
EMPTY = Outline(
    "empty-for-a-king",
    Message("klondike.principle.empty", "Empty a column only for a King"),
    Message(
        "klondike.principle.empty_teaching",
        "Leave a column’s last cards where they are until a King has a use for the space. Moving "
        "them early gains nothing, and uses up a place that another card may need.",
    ),
    Diagram(
        Sketch(({"t1": "8D", "t2": "9S", "t3": "3C 6D | KH"},)),
        "t1-t2",
        Message(
            "klondike.principle.empty_diagram",
            "Now is the time to move the 8: the King will turn up a card.",
        ),
    ),
    causes.empty_for_a_king,
)
ORDER = Outline(
    "mind-the-order",
    Message("klondike.principle.order", "Mind the order of the stock"),
    Message(
        "klondike.principle.order_teaching",
        "In draw three, taking a card regroups all those behind it for the next pass. Leave a card "
        "if you need one that comes up now, and take one if you need the cards to change.",
    ),
    Diagram(
        Sketch(({"s": "AD 9C 2S", "w": "JC 4D 6H", "t1": "7S"},)),
        "draw",
        Message(
            "klondike.principle.order_diagram",
            "The 6 fits, but if you take it, different cards come up behind it in the next pass.",
        ),
    ),
    causes.stock_order,
)
LAST_CALL = Outline(
    "use-it-before-you-draw",
    Message("klondike.principle.last_call", "Use it before you draw"),
    Message(
        "klondike.principle.last_call_teaching",
        "If you need the waste’s card, play it now unless you know that it will come up again. "
        "A draw buries it, and it may never be on top a second time.",
    ),
    Diagram(
        Sketch(({"s": "QD 9C 2S", "w": "JC 6H", "t1": "7S", "t2": "3C 9D | 5C"},)),
        "w-t1",
        Message(
            "klondike.principle.last_call_diagram",
            "The 5 of clubs needs the red 6, which a draw would bury.",
        ),
    ),
    causes.last_call,
)

DRAW_ONE = (DEEPEST, KING, PLACE, WAY_HOME, WAIT, EMPTY)
DRAW_THREE = (*DRAW_ONE, ORDER, LAST_CALL)
