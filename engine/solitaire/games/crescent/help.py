"""Crescent, explained to the player."""

from solitaire.core.messages import Message
from solitaire.core.mode import Help
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.crescent.lessons import COURSE, CROSSING, STACKING
from solitaire.games.crescent.objections import objection

HELP = Help(
    goal=Message(
        "crescent.goal",
        "Build each suit up from A and down from K. Stack same-suit neighbours to dig.",
    ),
    rules=(
        Message(
            "crescent.rule.foundations",
            "Move all the cards of two decks to the eight foundations in the middle. Each suit has "
            "two: the one marked A climbs from Ace to King, and the one marked K descends from "
            "King to Ace.",
        ),
        Diagram(
            Sketch(({"t1": "9C 5S 4H", "aH": "AH 2H 3H", "kH": "KH QH"},)),
            "t1-aH",
            Message(
                "crescent.rule.foundations_diagram",
                "The 4 of hearts continues the A side. The K side is waiting for a Jack.",
            ),
        ),
        Message(
            "crescent.rule.piles",
            "Only the top card of a pile moves: the right-most one. It can go to a foundation, or "
            "onto another pile’s top card of the same suit that is one rank higher or lower. On "
            "the piles, King and Ace are neighbours.",
        ),
        Diagram(
            Sketch(({name: STACKING.sketch.piles[name] for name in ("t1", "t3")},)),
            "t1-t3",
            Message(
                "crescent.rule.piles_diagram",
                "The 8 of spades goes onto the 9, which frees the 3 of diamonds.",
            ),
        ),
        Message(
            "crescent.rule.crossing",
            "When a suit’s two foundations meet, say at 6 and 7, their top cards may cross from "
            "one to the other until a card of your choice fits. This crossing admits that one "
            "card, and is then spent: the two never meet again.",
        ),
        Diagram(
            Sketch((CROSSING.sketch.piles,)),
            "aC-kC",
            Message(
                "crescent.rule.crossing_diagram",
                "The 6 crosses onto the 7, and then the 5 of clubs can follow it.",
            ),
        ),
        Message(
            "crescent.rule.shift",
            "Out of moves? Shift brings the lowest card of every pile to the top. You have only a "
            "few shifts.",
        ),
        Diagram(
            Sketch(({"t1": "3H JC 6S"},), redeals=1),
            "shift",
            Message(
                "crescent.rule.shift_diagram",
                "A shift brings the 3 of hearts from the bottom to the top.",
            ),
        ),
    ),
    appeal=Message("crescent.appeal", "Every card in sight: a longer game, won by planning."),
    course=COURSE,
    objection=objection,
    controls=(
        Message(
            "crescent.control.foundation",
            "Press a foundation to light the cards that it needs. Its sign shows the next one.",
        ),
        Message(
            "crescent.control.preview",
            "Hold the Shift button to see the piles as they would be. That spends nothing.",
        ),
        Message("crescent.control.spread", "Press and hold a crowded pile to spread it out."),
    ),
    tips=(
        Message(
            "crescent.tip.two_foundations",
            "Each card has two foundations to try. Look at both the A and the K of its suit.",
        ),
        Message(
            "crescent.tip.middle_card",
            "A crossing that admits a middle card leaves both foundations open. After an Ace or a "
            "King, the rest of the suit has to come in one order.",
        ),
        Message("crescent.tip.undo", "Undo is free, so try things."),
    ),
    questions=(
        (
            Message("crescent.faq.winnable", "Can every deal be won?"),
            Message(
                "crescent.faq.winnable_answer",
                "Nearly: at least 97 random deals in 100 with three shifts, and more with five. "
                "Finding the way is the hard part.",
            ),
        ),
        (
            Message("crescent.faq.modes", "How do the modes differ?"),
            Message(
                "crescent.faq.modes_answer",
                "Only in the number of shifts: three, or five for an easier game.",
            ),
        ),
        (
            Message("crescent.faq.shift", "What does Shift do?"),
            Message(
                "crescent.faq.shift_answer",
                "In all piles at once, the lowest card becomes the top card. It counts as one "
                "move, and undoing it gives the shift back.",
            ),
        ),
        (
            Message("crescent.faq.empty_pile", "What can go on an empty pile?"),
            Message(
                "crescent.faq.empty_pile_answer",
                "Nothing, ever. Nor does a card come back from a foundation to a pile.",
            ),
        ),
        (
            Message("crescent.faq.finish", "When does Auto-complete appear?"),
            Message(
                "crescent.faq.finish_answer",
                "When moves to and between the foundations are known to win, without a shift.",
            ),
        ),
    ),
)
