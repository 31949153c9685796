"""Crescent in five small steps."""

from solitaire.core.messages import Message
from solitaire.core.teaching import Course, Lesson, Sketch

UP = Lesson(
    Message("crescent.lesson.up", "Up"),
    Message(
        "crescent.lesson.up_task",
        "To win, send every card home to a foundation. One marked A climbs, so tap the 2, 3 and 4 "
        "of hearts in turn.",
    ),
    Sketch(({"aH": "AH", "kH": "KH"}, {"t1": "JS 9C 3H", "t2": "4H 2H"})),
    "t2-aH t1-aH t2-aH",
    Message(
        "crescent.lesson.up_moral",
        "Only the top card of a pile plays, and an emptied pile is closed for good.",
    ),
)
DOWN = Lesson(
    Message("crescent.lesson.down", "Down"),
    Message(
        "crescent.lesson.down_task",
        "The one marked K descends. Its sign shows what it needs next. Send three spades home.",
    ),
    Sketch(({"aS": "AS", "kS": "KS"}, {"t1": "5D JS", "t2": "8C TS", "t3": "3H QS"})),
    "t3-kS t1-kS t2-kS",
    Message(
        "crescent.lesson.down_moral",
        "In a game, press a foundation to light the cards that it needs.",
    ),
)
STACKING = Lesson(
    Message("crescent.lesson.stacking", "Stacking"),
    Message(
        "crescent.lesson.stacking_task",
        "A top card can go onto another of the same suit, one rank apart. Dig out the 3 of "
        "diamonds and send it home.",
    ),
    Sketch(({"aD": "AD 2D", "kD": "KD"}, {"t1": "QC 3D 8S", "t2": "JD 7H", "t3": "6H 9S"})),
    "t1-t3 t1-aD",
    Message(
        "crescent.lesson.stacking_moral", "Stacks go up or down, and King and Ace are neighbours."
    ),
)
CROSSING = Lesson(
    Message("crescent.lesson.crossing", "Crossing"),
    Message(
        "crescent.lesson.crossing_task",
        "These foundations have met, so their top cards can cross. Move the 6 across, then send "
        "the 5 home.",
    ),
    Sketch(({"aC": "AC 2C 3C 4C 5C 6C", "kC": "KC QC JC TC 9C 8C 7C"}, {"t1": "TH 2S 5C"})),
    "aC-kC t1-kC",
    Message(
        "crescent.lesson.crossing_moral",
        "Each suit’s crossing admits one card of your choice, and is then spent.",
    ),
)
SHIFTING = Lesson(
    Message("crescent.lesson.shifting", "Shifting"),
    Message(
        "crescent.lesson.shifting_task",
        "Nothing plays. Press Shift to bring the lowest card of every pile to the top, then send "
        "two hearts home.",
    ),
    Sketch(({"aH": "AH 2H", "kH": "KH"}, {"t1": "3H JC 6S", "t2": "4H 9D QC"}), redeals=1),
    "shift t1-aH t2-aH",
    Message(
        "crescent.lesson.shifting_moral",
        "Shifts are few, so use them last. Hold the button to see what one would bring.",
    ),
)

COURSE = Course((UP, DOWN, STACKING, CROSSING, SHIFTING), "crescent-5")
