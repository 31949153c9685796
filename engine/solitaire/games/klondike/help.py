"""Klondike, explained to the player."""

from solitaire.core.messages import Message
from solitaire.core.mode import Help
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.klondike.lessons import COURSE
from solitaire.games.klondike.objections import objection

BUILDING = (
    Message(
        "klondike.rule.foundations",
        "Move all 52 cards to the four foundations. Any Ace starts an empty foundation, which "
        "then climbs in that suit to the King.",
    ),
    Diagram(
        Sketch(({"t1": "JS | 3H", "f1": "AH 2H", "f2": ""},)),
        "t1-f1",
        Message(
            "klondike.rule.foundations_diagram",
            "The 3 of hearts follows the 2. The empty foundation is waiting for an Ace.",
        ),
    ),
    Message(
        "klondike.rule.columns",
        "In the seven columns, cards go down by rank in alternating colours: a red 6 on a "
        "black 7. A face-up card moves together with the cards on it, and a hidden card turns "
        "up as soon as it is uncovered.",
    ),
    Diagram(
        Sketch(({"t1": "JC | 6H 5C", "t2": "8D 7S", "t3": ""},)),
        "t1-t2",
        Message(
            "klondike.rule.columns_diagram",
            "The red 6 takes the 5 along to the black 7. The empty column takes only a King.",
        ),
    ),
)

HELP = Help(
    goal=Message(
        "klondike.goal", "Build down in alternating colours. Send each suit home, Ace to King."
    ),
    rules=(
        *BUILDING,
        Message(
            "klondike.rule.stock",
            "Out of moves? Draw from the stock. Only the top card of the waste plays. When the "
            "stock is empty, turn the waste over and go through it again, as often as you like.",
        ),
        Diagram(
            Sketch(({"s": "8H 4S QD", "w": ""},)),
            "draw",
            Message(
                "klondike.rule.stock_diagram", "A tap on the stock turns a card onto the waste."
            ),
        ),
        Message(
            "klondike.rule.taking_back", "A foundation’s top card may come back down to a column."
        ),
    ),
    appeal=Message(
        "klondike.appeal", "The classic, and the place to start: quick, with some luck."
    ),
    course=COURSE,
    objection=objection,
    controls=(
        Message(
            "klondike.controls.seen",
            "Coach can show you the cards that you have seen in the stock. That is not help.",
        ),
        Message("klondike.control.stock", "Tap the stock to draw, or to turn the waste over."),
    ),
    tips=(
        Message(
            "klondike.tip.look_through",
            "Go through the stock once before you play from it, to see what it holds.",
        ),
        Message(
            "klondike.tip.low_cards",
            "An Ace or a 2 in a column is always safe to send home. In draw three, one in the "
            "waste may be worth leaving, to keep the order of the stock.",
        ),
        Message(
            "klondike.tip.middle_cards",
            "Think twice before a middle card goes home: a red 6 may still be needed to hold a "
            "black 5.",
        ),
        Message(
            "klondike.tip.bring_down",
            "When you seem stuck, look at the foundations: a card that comes back down may hold "
            "the one that you need to move.",
        ),
        Message("klondike.tip.undo", "Undo is free, so try things."),
    ),
    questions=(
        (
            Message("klondike.faq.winnable", "Can every deal be won?"),
            Message(
                "klondike.faq.winnable_answer",
                "No. Even with every card known, about 9 random deals in 10 can be won in draw "
                "one, and about 8 in 10 in draw three.",
            ),
        ),
        (
            Message("klondike.faq.modes", "How do the modes differ?"),
            Message(
                "klondike.faq.modes_answer",
                "Draw one turns a single card, so every stock card comes within reach. Draw three "
                "turns three at a time and only the last one plays, which is harder.",
            ),
        ),
        (
            Message("klondike.faq.coach", "Does the coach know the stock?"),
            Message(
                "klondike.faq.coach_answer",
                "Yes. Its hints and chances count the order of the stock as known, even before you "
                "have drawn, because you can go through it as often as you like. It never names a "
                "card that you have not seen, and a hint that uses the hidden cards of the columns "
                "says “Peeking”.",
            ),
        ),
        (
            Message("klondike.faq.empty_column", "What can go in an empty column?"),
            Message(
                "klondike.faq.empty_column_answer", "Only a King, alone or at the head of a run."
            ),
        ),
        (
            Message("klondike.faq.moves", "What counts as a move?"),
            Message(
                "klondike.faq.moves_answer",
                "Every card or run that you move, every draw, and every turn of the waste.",
            ),
        ),
        (
            Message("klondike.faq.finish", "When does Auto-complete appear?"),
            Message(
                "klondike.faq.finish_answer",
                "Once no card is hidden and the stock and waste are both empty. From there the "
                "game cannot be lost.",
            ),
        ),
        (
            Message("klondike.faq.scoring", "How does scoring work?"),
            Message(
                "klondike.faq.scoring_answer",
                "A card sent home earns 10, a card from the waste to a "
                "column 5, and a hidden card turned up 5. Taking a card back from a foundation "
                "costs 15. Turning the waste over costs 100 in draw one and 20 in draw three, but "
                "never takes you below zero. Moves between columns earn nothing, and Undo takes "
                "points back.",
            ),
        ),
    ),
)
