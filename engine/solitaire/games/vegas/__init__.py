"""Vegas: Klondike with limited passes, for a running score."""

from solitaire.core.cards import DECK
from solitaire.core.fair import Scale
from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.games.vegas.advisor import VegasAdvisor
from solitaire.games.vegas.help import HELP
from solitaire.games.vegas.layout import table
from solitaire.games.vegas.parts import VegasParts
from solitaire.games.vegas.rules import POINTS, Vegas

_SCALES = {
    1: Scale(0.21, 0.21, 0.03, POINTS * len(DECK)),
    3: Scale(0.25, 0.33, 0.06, POINTS * len(DECK)),
}


def _mode(draw: int, passes: int, variant: Message) -> Mode:
    return Mode(
        name=f"vegas-{draw}",
        game="Vegas",
        variant=variant,
        parts=VegasParts(VegasAdvisor(Vegas(draw, passes))),
        table=table(draw),
        help=HELP,
        package=__name__,
        order=5,
        scale=_SCALES[draw],
    )


MODES = [
    _mode(1, 1, Message("vegas.draw_one", "Draw one")),
    _mode(3, 3, Message("vegas.draw_three", "Draw three")),
]
