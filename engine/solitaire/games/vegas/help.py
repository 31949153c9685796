"""Vegas, explained to the player."""

from solitaire.core.messages import Message, Text
from solitaire.core.mode import Help
from solitaire.core.position import Position
from solitaire.core.teaching import Attempt
from solitaire.games.klondike import help as klondike
from solitaire.games.klondike.objections import objection
from solitaire.games.klondike.rules import STOCK, WASTE
from solitaire.games.vegas.lessons import COURSE


def _objection(position: Position, attempt: Attempt) -> Text:
    if attempt.source == STOCK and position.piles[WASTE] and not position.piles[STOCK]:
        return Message("vegas.objection.no_pass", "No pass is left: the waste stays as it is.")
    return objection(position, attempt)


HELP = Help(
    goal=Message("vegas.goal", "Klondike for points: 5 for each card home, and few passes."),
    rules=(
        Message(
            "vegas.rule.points",
            "A deal costs 52 points, and each card on the foundations is worth 5. Eleven cards "
            "put you ahead, and a win scores 208. They are only points: there is no money.",
        ),
        *klondike.BUILDING,
        Message(
            "vegas.rule.stock",
            "Only the top card of the waste plays. Draw one goes through the stock once. Draw "
            "three goes through it three times. The sign on the stock counts the passes that are "
            "left after this one.",
        ),
        Message(
            "vegas.rule.taking_back",
            "A foundation’s top card may come back down to a column, which takes back its points.",
        ),
    ),
    appeal=Message(
        "vegas.appeal", "Klondike for points: short, seldom won, and every card counts."
    ),
    course=COURSE,
    objection=_objection,
    controls=(
        Message(
            "vegas.control.stock",
            "Tap the stock to draw, or to turn the waste over while a pass is left.",
        ),
    ),
    tips=(
        Message(
            "vegas.tip.before_drawing",
            "Turn up every hidden card that you can before you draw. It may give the waste’s card "
            "a place.",
        ),
        Message(
            "vegas.tip.remember",
            "In draw three, remember the first pass: the cards come back in the same order.",
        ),
        Message(
            "vegas.tip.collect",
            "Before you give a game up, send home every card that can go. Each is worth 5 points.",
        ),
    ),
    questions=(
        (
            Message("vegas.faq.winnable", "Why do I win so seldom?"),
            Message(
                "vegas.faq.winnable_answer",
                "Most deals are lost however well you play. Even with every card known, only "
                "about 3 in 10 can be won in draw one, and 6 in 10 in draw three. Play for "
                "points, or choose a winnable deal under New game.",
            ),
        ),
        (
            Message("vegas.faq.total", "What goes into the total?"),
            Message(
                "vegas.faq.total_answer",
                "A game’s score is added when you win it or give it up, as it then stands. Each "
                "mode has its own total, which may be negative. Practice and a deal that you "
                "never touched count for nothing, and the solver’s moves earn no points. "
                "Resetting the mode’s statistics sets its total to zero.",
            ),
        ),
        (
            Message("vegas.faq.coach", "Does the coach know the stock?"),
            Message(
                "vegas.faq.coach_answer",
                "Only the cards that have been drawn, which it remembers. It advises the move "
                "that scores most on average. A hint that has looked further says “Peeking”.",
            ),
        ),
    ),
)
