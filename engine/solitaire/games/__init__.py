"""The games. Every module or package here lists its `MODES`, and needs no other mention."""

import pkgutil
from functools import cache
from importlib import import_module

from solitaire.mode import Mode
from solitaire.text import InputError, excerpt, tr

FIRST_GAME = "klondike"


@cache
def all_modes() -> dict[str, Mode]:
    """By name, beginning with the mode that a newcomer gets."""
    games = sorted(module.name for module in pkgutil.iter_modules(__path__))
    games.sort(key=lambda game: game != FIRST_GAME)
    return {mode.name: mode for game in games for mode in import_module(f"{__name__}.{game}").MODES}


def find_mode(name: str) -> Mode:
    mode = all_modes().get(name.strip().lower())
    if mode is None:
        known = ", ".join(all_modes())
        raise InputError(tr("{text} is not a mode: try {known}", text=excerpt(name), known=known))
    return mode
