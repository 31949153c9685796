"""TriPeaks in four small steps."""

from solitaire.core.messages import Message
from solitaire.core.teaching import Course, Lesson, Sketch

NEIGHBOURS = Lesson(
    Message("tripeaks.course.neighbours.title", "One up or one down"),
    Message(
        "tripeaks.course.neighbours.task",
        "A card goes onto the waste if it is one rank away, in any suit. Which one fits the 7?",
    ),
    Sketch(({"t19": "TS", "t20": "8D", "t21": "3C"}, {"w": "7C"})),
    "t20-w",
    Message("tripeaks.course.neighbours.moral", "The next card has to fit this one."),
)
RUNS = Lesson(
    Message("tripeaks.course.runs.title", "Runs"),
    Message(
        "tripeaks.course.runs.task",
        "A run may change direction, and King and Ace are neighbours. Play all four cards.",
    ),
    Sketch(({"t19": "AH", "t20": "KC", "t21": "2S", "t22": "AD"}, {"w": "QD"})),
    "t20-w t19-w t21-w t22-w",
    Message("tripeaks.course.runs.moral", "Each card of a run scores one more than the last."),
)
PEAKS = Lesson(
    Message("tripeaks.course.peaks.title", "Hidden cards"),
    Message(
        "tripeaks.course.peaks.task",
        "A hidden card turns up once both cards over it have gone. Clear this peak.",
    ),
    Sketch(({"t1": "8S |", "t4": "9D", "t5": "TC"}, {"w": "JH"})),
    "t5-w t4-w t1-w",
    Message("tripeaks.course.peaks.moral", "Clear all three peaks, and the game is won."),
)
DRAWING = Lesson(
    Message("tripeaks.course.drawing.title", "The stock"),
    Message(
        "tripeaks.course.drawing.task",
        "When no card fits, tap the stock for a new one. Then play both cards.",
    ),
    Sketch(({"t19": "4H", "t20": "5S"}, {"w": "9C", "s": "JD 6D"})),
    "draw t20-w t19-w",
    Message("tripeaks.course.drawing.moral", "There is only one pass, so make each draw count."),
)

COURSE = Course((NEIGHBOURS, RUNS, PEAKS, DRAWING), "tripeaks")
