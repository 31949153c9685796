"""FreeCell, with Microsoft's deal numbers."""

from solitaire.core.lazy import lazily
from solitaire.core.messages import Message
from solitaire.core.mode import Mode
from solitaire.games.freecell.advisor import FreeCellAdvisor
from solitaire.games.freecell.help import HELP
from solitaire.games.freecell.layout import TABLE
from solitaire.games.freecell.rules import FreeCell

_RULES = FreeCell()
_ADVISOR = FreeCellAdvisor(_RULES)

MODES = [
    Mode(
        name="freecell",
        game="FreeCell",
        variant=Message("freecell.variant", "Four cells"),
        rules=_RULES,
        advisor=_ADVISOR,
        solver=lazily(f"{__name__}.solver:FreeCellSolver", _RULES),
        table=TABLE,
        help=HELP,
        fair_player=lazily(f"{__name__}.fair:FreeCellPlayer", _ADVISOR),
        foreign=lazily(f"{__name__}.foreign:FreeCellForms", _ADVISOR),
        own_explainer=lazily(f"{__name__}.explainer:FreeCellExplainer", _ADVISOR),
        package=__name__,
        order=3,
    )
]
