"""Crescent, with three shifts or five."""

from solitaire.games.crescent.advisor import CrescentAdvisor
from solitaire.games.crescent.help import HELP
from solitaire.games.crescent.rules import Crescent
from solitaire.games.crescent.table import TABLE
from solitaire.mode import Mode

MODES = [
    Mode(f"crescent-{n}", "Crescent", variant, CrescentAdvisor(Crescent(n)), TABLE, HELP)
    for n, variant in ((3, "Three shifts"), (5, "Five shifts"))
]
