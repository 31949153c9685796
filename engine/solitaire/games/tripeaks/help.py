"""TriPeaks, explained to the player."""

from solitaire.core.messages import Message
from solitaire.core.mode import Help
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.tripeaks.lessons import COURSE
from solitaire.games.tripeaks.objections import objection

HELP = Help(
    goal=Message(
        "tripeaks.goal", "Clear the peaks: play cards one rank above or below the waste’s."
    ),
    rules=(
        Message(
            "tripeaks.rules.playing",
            "A face-up card goes onto the waste if it is one rank above or below the top card "
            "there, in any suit. King and Ace are neighbours.",
        ),
        Diagram(
            Sketch(({"t10": "4C |", "t19": "6H", "t20": "5S", "t21": "QD"}, {"w": "7C"})),
            "t19-w",
            Message("tripeaks.diagram.playing", "The 6 goes on the 7, and the 5 can follow it."),
        ),
        Message(
            "tripeaks.rules.hidden",
            "A hidden card turns up once both cards over it have gone. You win when the three "
            "peaks are cleared.",
        ),
        Message(
            "tripeaks.rules.stock",
            "A draw turns one card from the stock onto the waste. There is only one pass.",
        ),
    ),
    appeal=Message("tripeaks.appeal", "Quick and light: tap out long runs, up and down."),
    course=COURSE,
    objection=objection,
    controls=(
        Message("tripeaks.controls.play", "Tap a card that fits, or drag it onto the waste."),
        Message("tripeaks.controls.draw", "Tap the stock to draw."),
    ),
    tips=(
        Message(
            "tripeaks.tips.look", "When two cards fit, follow each run to its end before you tap."
        ),
        Message(
            "tripeaks.tips.count",
            "Notice which ranks have gone. A card whose neighbours are used up is hard to clear.",
        ),
    ),
    questions=(
        (
            Message("tripeaks.question.winnable", "Can every deal be won?"),
            Message(
                "tripeaks.answer.winnable",
                "Nearly every one, by someone who knows all the cards. Without that, good play "
                "wins a little more than half.",
            ),
        ),
        (
            Message("tripeaks.question.score", "How does scoring work?"),
            Message(
                "tripeaks.answer.score",
                "The first card after a draw scores 1, the second 2, and so on. The top of a peak "
                "scores 15 more. The sign on the waste shows how long the run is.",
            ),
        ),
    ),
)
