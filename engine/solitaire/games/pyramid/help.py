"""Pyramid, explained to the player."""

from solitaire.core.messages import Message
from solitaire.core.mode import Help
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.pyramid.lessons import COURSE
from solitaire.games.pyramid.objections import objection

HELP = Help(
    goal=Message("pyramid.goal", "Clear the pyramid in pairs that add up to 13."),
    rules=(
        Message(
            "pyramid.rules.pairs",
            "Two cards that add up to 13 leave together, in any suits. An Ace is 1, a Jack 11 and "
            "a Queen 12. A King leaves alone.",
        ),
        Message(
            "pyramid.rules.free",
            "A card of the pyramid can be played once both cards over it have gone. Until then it "
            "is shaded. It cannot pair with a card that covers it.",
        ),
        Diagram(
            Sketch(({"t2": "3D", "t3": "JC", "t4": "8S", "t5": "2H", "t6": "5D"},)),
            "t4-t6",
            Message("pyramid.diagram.free", "The 8 and the 5 leave. The 2 still covers the Jack."),
        ),
        Message(
            "pyramid.rules.stock",
            "The top cards of the stock and the waste can be played too. A draw moves the stock’s "
            "card to the waste. You may go through the stock three times.",
        ),
        Message(
            "pyramid.rules.winning",
            "You win when the pyramid is gone, whatever is left in the stock and the waste.",
        ),
    ),
    appeal=Message("pyramid.appeal", "A short game of sums, in which one pair can decide it."),
    course=COURSE,
    objection=objection,
    controls=(
        Message(
            "pyramid.controls.pair",
            "Tap a card and then its partner, or drag one onto the other. Tap a King once.",
        ),
        Message(
            "pyramid.controls.draw",
            "Tap the stock to draw. If its card has a partner, the first tap picks it, and a "
            "second one draws.",
        ),
    ),
    tips=(
        Message(
            "pyramid.tips.top",
            "Look at the top of the pyramid first, and count the partners that it can reach.",
        ),
        Message(
            "pyramid.tips.wait", "A pair can often wait: the first pass is followed by two more."
        ),
    ),
    questions=(
        (
            Message("pyramid.question.winnable", "Can every deal be won?"),
            Message(
                "pyramid.answer.winnable",
                "No. About two in three random deals can. In the others, some cards lie over the "
                "very partners that they need.",
            ),
        ),
        (
            Message("pyramid.question.chances", "Why do my chances fall so suddenly?"),
            Message(
                "pyramid.answer.chances",
                "The whole pyramid is in sight, so the coach can count each card’s partners. One "
                "pair that leaves too few of them loses the game.",
            ),
        ),
    ),
)
