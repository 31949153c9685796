"""Crescent, with three shifts or five."""

from solitaire.core.fair import Scale
from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.games.crescent.advisor import CrescentAdvisor
from solitaire.games.crescent.help import HELP
from solitaire.games.crescent.layout import TABLE
from solitaire.games.crescent.parts import CrescentParts
from solitaire.games.crescent.rules import Crescent

_SCALES = {3: Scale(0.36, 1.12, 0.33), 5: Scale(0.78, 1, 0.33)}


def _mode(shifts: int, variant: Message) -> Mode:
    return Mode(
        name=f"crescent-{shifts}",
        game="Crescent",
        variant=variant,
        parts=CrescentParts(CrescentAdvisor(Crescent(shifts))),
        table=TABLE,
        help=HELP,
        package=__name__,
        order=2,
        scale=_SCALES[shifts],
    )


MODES = [
    _mode(3, Message("crescent.three_shifts", "Three shifts")),
    _mode(5, Message("crescent.five_shifts", "Five shifts")),
]
