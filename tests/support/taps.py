"""Reads from a view what a tap does."""

from solitaire.api.cards import card_views
from solitaire.games import find_mode


def tap_on(name, position, source):
    """Returns where a tap sends a pile's top card, and where that card may be dropped."""
    mode = find_mode(name)
    views = card_views(mode, mode.rules.deal(1))
    piles = views.playable_piles(position, list(mode.rules.legal_moves(position)))
    card = next(pile for pile in piles if pile["name"] == source)["cards"][-1]
    return card["tap"], set(card["drops"])
