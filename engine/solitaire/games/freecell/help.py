"""FreeCell, explained to the player."""

from solitaire.core.messages import Message
from solitaire.core.mode import Help
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.freecell.lessons import COURSE
from solitaire.games.freecell.objections import objection

_RULES = (
    Message(
        "freecell.rules.foundations",
        "Move all 52 cards to the four foundations, each from its Ace up to the King in one suit. "
        "No card comes back from there.",
    ),
    Message(
        "freecell.rules.columns",
        "In the eight columns, cards go down by rank in alternating colours. An empty column "
        "takes any card, and so does each of the four free cells.",
    ),
    Diagram(
        Sketch(({"t1": "AS QD", "c1": "", "f1": ""},)),
        "t1-c1",
        Message("freecell.diagram.cell", "The Queen waits in a cell, so that the Ace can go home."),
    ),
    Message(
        "freecell.rules.runs",
        "A run moves as one if there is room to move it card by card: one card, and one more for "
        "each free cell. Every empty column doubles that, unless the run is going there.",
    ),
    Diagram(
        Sketch(
            ({"c1": "KD", "c2": "4S", "c3": "", "c4": ""}, {"t1": "JC 6H 5C 4D", "t2": "9D 7S"}),
            is_crowded=True,
        ),
        "t1-t2",
        Message("freecell.diagram.run", "With two cells free, three cards move together."),
    ),
)
_TIPS = (
    Message(
        "freecell.tip.plan",
        "Before the first move, find the Aces and twos, and plan how to dig them out.",
    ),
    Message(
        "freecell.tip.kings",
        "Think twice before you put a King in a cell. It can leave only for an empty column or "
        "its foundation.",
    ),
    Message(
        "freecell.tip.order",
        "Move a long run before you fill a cell or an empty column, while there is room for it.",
    ),
    Message(
        "freecell.tip.safe",
        "Aces and twos are always safe to send home. So is a red 6 once both black 5s are there, "
        "and likewise for other cards.",
    ),
)
_QUESTIONS = (
    (
        Message("freecell.question.winnable", "Can every deal be won?"),
        Message(
            "freecell.answer.winnable",
            "Very nearly. Of the first million deals only eight cannot, and the first is 11982.",
        ),
    ),
    (
        Message("freecell.question.numbers", "Are the deal numbers the ones I know?"),
        Message(
            "freecell.answer.numbers",
            "Yes, a number gives the same cards as in Microsoft’s FreeCell. Type it under New "
            "game, where you can also enter a whole layout.",
        ),
    ),
    (
        Message("freecell.question.dark", "Why are some cards darker?"),
        Message(
            "freecell.answer.dark",
            "They cannot be lifted, because the cards on them do not continue their run.",
        ),
    ),
    (
        Message("freecell.question.finish", "When does Auto-complete appear?"),
        Message("freecell.answer.finish", "As soon as moves to the foundations alone will win."),
    ),
)

HELP = Help(
    goal=Message("freecell.goal", "Send each suit home, Ace to King. A free cell holds any card."),
    rules=_RULES,
    appeal=Message(
        "freecell.appeal", "Pure skill: nothing is hidden, and nearly all deals can be won."
    ),
    course=COURSE,
    objection=objection,
    controls=(
        Message(
            "freecell.controls.tap",
            "A tap puts a card in a free cell if it fits nowhere else. Drag it to choose.",
        ),
    ),
    tips=_TIPS,
    questions=_QUESTIONS,
)
