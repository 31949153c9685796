"""Klondike, turning one card or three."""

from solitaire.core.fair import Scale
from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.games.klondike.advisor import KlondikeAdvisor
from solitaire.games.klondike.help import HELP
from solitaire.games.klondike.layout import table
from solitaire.games.klondike.parts import KlondikeParts
from solitaire.games.klondike.rules import Klondike

_SCALES = {1: Scale(0.77, 0.85, 0.2), 3: Scale(0.52, 0.55, 0.15)}


def _mode(draw: int, variant: Message) -> Mode:
    return Mode(
        name=f"klondike-{draw}",
        game="Klondike",
        variant=variant,
        parts=KlondikeParts(KlondikeAdvisor(Klondike(draw))),
        table=table(draw),
        help=HELP,
        package=__name__,
        order=1,
        scale=_SCALES[draw],
    )


MODES = [
    _mode(1, Message("klondike.draw_one", "Draw one")),
    _mode(3, Message("klondike.draw_three", "Draw three")),
]
