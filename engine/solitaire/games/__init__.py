"""The games. Every module or package here lists its `MODES`, and needs no other mention."""

import pkgutil
from functools import cache
from importlib import import_module

from solitaire.core.messages import InputError, Message, excerpt
from solitaire.core.mode import Mode
from solitaire.core.plain_text import plain

PRELOADED = 2
"""How many of the games, in the chooser's order, are whole in the page's snapshot of Python."""


@cache
def all_modes() -> dict[str, Mode]:
    """Returns every mode by its name, beginning with the one that a newcomer gets."""
    games = sorted(module.name for module in pkgutil.iter_modules(__path__))
    modes = [mode for game in games for mode in import_module(f"{__name__}.{game}").MODES]
    return {mode.name: mode for mode in sorted(modes, key=lambda mode: mode.order)}


def modes_of(game: str) -> list[Mode]:
    return [mode for mode in all_modes().values() if mode.game == game]


def preload() -> list[object]:
    """Loads all that the first games need in play, so that importing it holds up no move."""
    modes = all_modes().values()
    games = list(dict.fromkeys(mode.game for mode in modes))[:PRELOADED]
    return [(mode.solver, mode.fair_player, mode.explainer) for mode in modes if mode.game in games]


def find_mode(name: str) -> Mode:
    mode = all_modes().get(plain(name).strip().lower())
    if mode is None:
        known = list(all_modes())
        raise InputError(
            Message(
                "cause.not_a_mode",
                "{text} is not a mode: try {known}",
                text=excerpt(name),
                known=known,
            )
        )
    return mode
