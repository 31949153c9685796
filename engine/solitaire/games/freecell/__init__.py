"""FreeCell, with Microsoft's deal numbers."""

from solitaire.core.fair import Scale
from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.games.freecell.advisor import FreeCellAdvisor
from solitaire.games.freecell.help import HELP
from solitaire.games.freecell.layout import TABLE
from solitaire.games.freecell.parts import FreeCellParts
from solitaire.games.freecell.rules import FreeCell

MODES = [
    Mode(
        name="freecell",
        game="FreeCell",
        variant=Message("freecell.variant", "Four cells"),
        parts=FreeCellParts(FreeCellAdvisor(FreeCell())),
        table=TABLE,
        help=HELP,
        package=__name__,
        order=3,
        scale=Scale(0.77, 0.7, 0.3),
    )
]
