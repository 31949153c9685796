"""Pyramid in four small steps."""

from solitaire.core.messages import Message
from solitaire.core.teaching import Course, Lesson, Sketch

PAIRS = Lesson(
    Message("pyramid.course.pairs.title", "Pairs"),
    Message(
        "pyramid.course.pairs.task",
        "Two cards that add up to 13 leave together. Tap the 9, and then its partner.",
    ),
    Sketch(({"t4": "9H", "t5": "6C", "t6": "4S", "f1": ""},)),
    "t4-t6",
    Message(
        "pyramid.course.pairs.moral", "Suits do not matter. You can also drag one onto the other."
    ),
)
COURTS = Lesson(
    Message("pyramid.course.courts.title", "Aces and pictures"),
    Message(
        "pyramid.course.courts.task",
        "An Ace is 1, a Jack 11 and a Queen 12. A King is 13, and leaves with one tap. Clear them.",
    ),
    Sketch(({"t2": "JD", "t3": "2C", "t4": "QS", "t5": "KH", "t6": "AD", "f1": ""},)),
    "t5-f1 t4-t6 t2-t3",
    Message("pyramid.course.courts.moral", "A card is free once both cards over it have gone."),
)
DRAWING = Lesson(
    Message("pyramid.course.drawing.title", "The stock"),
    Message(
        "pyramid.course.drawing.task",
        "The top cards of the stock and the waste can pair too. Tap the stock until the 6 has a "
        "partner.",
    ),
    Sketch(({"t1": "6C", "f1": ""}, {"s": "7H 2D TS", "w": ""}), redeals=2),
    "draw draw s-t1",
    Message("pyramid.course.drawing.moral", "You may go through the stock three times."),
)
CHOOSING = Lesson(
    Message("pyramid.course.choosing.title", "The right partner"),
    Message(
        "pyramid.course.choosing.task",
        "A card can never pair with one that it covers. Clear the pyramid: which 5 takes which 8?",
    ),
    Sketch(({"t1": "5H", "t2": "8C", "f1": ""}, {"s": "8D", "w": "5S"})),
    "w-t2 s-t1",
    Message(
        "pyramid.course.choosing.moral", "Before you take a pair, see what else needs its cards."
    ),
)

COURSE = Course((PAIRS, COURTS, DRAWING, CHOOSING), "pyramid")
