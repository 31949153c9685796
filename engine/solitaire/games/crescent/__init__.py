"""Crescent, with three shifts or five."""

from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.games.crescent.advisor import CrescentAdvisor
from solitaire.games.crescent.help import HELP
from solitaire.games.crescent.layout import TABLE
from solitaire.games.crescent.parts import CrescentParts
from solitaire.games.crescent.rules import Crescent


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
    )


MODES = [
    _mode(3, Message("crescent.three_shifts", "Three shifts")),
    _mode(5, Message("crescent.five_shifts", "Five shifts")),
]
