"""TriPeaks."""

from solitaire.core.fair import Scale
from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.games.tripeaks.advisor import TriPeaksAdvisor
from solitaire.games.tripeaks.help import HELP
from solitaire.games.tripeaks.layout import TABLE
from solitaire.games.tripeaks.parts import TriPeaksParts
from solitaire.games.tripeaks.rules import RULES

MODES = [
    Mode(
        name="tripeaks",
        game="TriPeaks",
        variant=Message("tripeaks.variant", "One pass"),
        parts=TriPeaksParts(TriPeaksAdvisor(RULES)),
        table=TABLE,
        help=HELP,
        package=__name__,
        order=7,
        scale=Scale(0.59, 0.47, 0.12),
    )
]
