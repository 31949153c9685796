"""Spider, explained to the player."""

from solitaire.core.messages import Message
from solitaire.core.mode import Help
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.spider.lessons import COURSE
from solitaire.games.spider.objections import objection

HELP = Help(
    goal=Message("spider.goal", "Build runs from King to Ace in one suit. Clear eight to win."),
    rules=(
        Message(
            "spider.rules.building",
            "A card goes on a card one rank higher, in any suit. An empty column takes any card. "
            "A hidden card turns up as soon as it is uncovered.",
        ),
        Message(
            "spider.rules.runs",
            "Cards that go down in one suit are a run, and move together, all or in part. "
            "Shaded cards cannot be lifted until the cards on them have gone.",
        ),
        Diagram(
            Sketch(({"t1": "JS | 8H 7S 6S", "t2": "8S", "t3": ""},)),
            "t1-t2",
            Message(
                "spider.diagram.runs",
                "The 7 and 6 of spades move as one. The 8 of hearts cannot go with them.",
            ),
        ),
        Message(
            "spider.rules.clearing",
            "A run from King to Ace leaves the table at once. You win when all eight have left.",
        ),
        Message(
            "spider.rules.dealing",
            "The stock deals one card onto each of the ten columns, five times in a game. Every "
            "column needs a card first, unless fewer than ten cards are left on the columns.",
        ),
    ),
    appeal=Message(
        "spider.appeal", "A longer game with two decks: gentle in one suit, hard in four."
    ),
    course=COURSE,
    objection=objection,
    controls=(Message("spider.controls.deal", "Tap the stock to deal a row."),),
    tips=(
        Message(
            "spider.tips.short",
            "Dig where few cards are hidden: that column is the nearest to being empty.",
        ),
        Message(
            "spider.tips.sort",
            "Use an empty column to sort mixed cards into suits, and then try to empty it again.",
        ),
        Message(
            "spider.tips.ace",
            "Nothing can go on an Ace, so think twice before you uncover several.",
        ),
    ),
    questions=(
        (
            Message("spider.question.winnable", "Can every deal be won?"),
            Message(
                "spider.answer.winnable",
                "Nearly every one, by someone who knows all the cards. Without that, most games "
                "in four suits are lost, even on Easy deals.",
            ),
        ),
        (
            Message("spider.question.modes", "How do the modes differ?"),
            Message(
                "spider.answer.modes",
                "All have 104 cards. In one suit they are all spades, so any cards in order move "
                "together. Two suits adds hearts, and four suits is two plain decks.",
            ),
        ),
        (
            Message("spider.question.score", "How does scoring work?"),
            Message(
                "spider.answer.score",
                "You start with 500 points. Each move costs one, and each finished suit earns 100.",
            ),
        ),
        (
            Message("spider.question.fill", "How do I fill an empty column with nothing to spare?"),
            Message("spider.answer.fill", "Split a run: move its last card to the empty column."),
        ),
        (
            Message("spider.question.finish", "When does Auto-complete appear?"),
            Message(
                "spider.answer.finish",
                "Once the stock is used up, no card is hidden, and a quick search finds a win.",
            ),
        ),
    ),
)
