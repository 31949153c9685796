"""What the page knows before Python is up: modes, layouts, help and settings, as static data."""

from solitaire.api import playing
from solitaire.cards import DECK
from solitaire.deals import listed
from solitaire.games import all_modes
from solitaire.jsondata import MAX_SIZE, Json
from solitaire.mode import Mode
from solitaire.settings import DEALS, DEFAULTS, SECTIONS
from solitaire.table import CARD_HEIGHT


def _mode(mode: Mode) -> Json:
    table = mode.table
    return {
        "name": mode.name,
        "game": mode.game,
        "variant": mode.variant,
        "hasWinnableDeals": bool(listed(mode, "daily")),
        "piles": [
            pile._asdict() | {"foundation": pile.name in mode.rules.foundations}
            for pile in table.piles
        ],
        "actions": [action._asdict() for action in table.actions],
        "layouts": [
            layout._asdict() | {"slots": {name: s._asdict() for name, s in layout.slots.items()}}
            for layout in table.layouts
        ],
    }


def static_data() -> Json:
    modes = all_modes().values()
    return {
        "cardHeight": CARD_HEIGHT,
        "cardNames": {str(card): card.name for card in DECK},
        "modes": [_mode(mode) for mode in modes],
        "help": {mode.game: mode.help._asdict() for mode in modes},
        "settings": [
            {"title": title, "items": [setting._asdict() for setting in section]}
            for title, section in SECTIONS.items()
        ],
        "deals": DEALS._asdict(),
        "defaults": DEFAULTS,
        "largestFile": MAX_SIZE,
        "tableRequests": list(playing.REQUESTS),
    }
