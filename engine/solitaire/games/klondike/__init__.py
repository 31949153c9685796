"""Klondike, turning one card or three."""

from solitaire.games.klondike.advisor import KlondikeAdvisor
from solitaire.games.klondike.help import HELP
from solitaire.games.klondike.rules import Klondike
from solitaire.games.klondike.table import table
from solitaire.mode import Mode

MODES = [
    Mode(f"klondike-{n}", "Klondike", variant, KlondikeAdvisor(Klondike(n)), table(n), HELP, True)
    for n, variant in ((1, "Draw one"), (3, "Draw three"))
]
