"""Pyramid, with three passes through the stock."""

from solitaire.core.fair import Scale
from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.games.pyramid.advisor import PyramidAdvisor
from solitaire.games.pyramid.help import HELP
from solitaire.games.pyramid.layout import TABLE
from solitaire.games.pyramid.parts import PyramidParts
from solitaire.games.pyramid.rules import RULES

MODES = [
    Mode(
        name="pyramid",
        game="Pyramid",
        variant=Message("pyramid.variant", "Three passes"),
        parts=PyramidParts(PyramidAdvisor(RULES)),
        table=TABLE,
        help=HELP,
        package=__name__,
        order=6,
        scale=Scale(0.66, 0.9, 0.44),
    )
]
