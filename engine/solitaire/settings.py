"""The player's settings. The page builds its settings sheet from this list."""

from typing import NamedTuple

from solitaire.jsondata import Json, field
from solitaire.text import InputError, excerpt, tr

Value = bool | str


class Setting(NamedTuple):
    name: str
    label: str
    default: Value = False
    choices: tuple[tuple[str, str], ...] = ()
    """Each value with its label. A setting without choices is a switch."""
    note: str = ""

    def allows(self, value: object) -> bool:
        if self.choices:
            return any(value == choice for choice, _ in self.choices)
        return isinstance(value, bool)


def _choice(name: str, label: str, default: str, **labels: str) -> Setting:
    return Setting(name, label, default, tuple(labels.items()))


SECTIONS = {
    "Look": (
        _choice("theme", "Theme", "system", system="System", light="Light", dark="Dark"),
        _choice("cloth", "Table", "green", green="Green", blue="Blue", wine="Wine", slate="Slate"),
        _choice("back", "Card backs", "red", red="Red", navy="Navy", teal="Teal", plum="Plum"),
        Setting("largePrint", "Large-print cards"),
        Setting("fourColours", "Four-colour deck", note="Clubs are green and diamonds orange."),
        Setting("leftHanded", "Left-handed layout"),
        Setting("clock", "Show the clock", True),
        Setting("counters", "Show the counters", True),
    ),
    "Feel": (
        _choice(
            "speed", "Animation", "normal", slow="Slow", normal="Normal", fast="Fast", off="Off"
        ),
        Setting("sound", "Sounds"),
        Setting("haptics", "Haptics"),
    ),
    "Play": (
        Setting("autoplay", "Play safe cards automatically"),
        Setting(
            "askWhere",
            "Ask where a card goes",
            note="When a tapped card has several places to go, you choose.",
        ),
        Setting("scoring", "Standard scoring", note="In Klondike."),
        Setting("shortcuts", "Single-key shortcuts", True),
    ),
    "Coach": (
        Setting(
            "winningHints",
            "Winning hints",
            True,
            note="Hints follow a known win, which takes hidden cards into account.",
        ),
        Setting(
            "verdict",
            "Always show if I can still win",
            note="A spoiler: wins no longer count as unaided.",
        ),
    ),
}
DEALS = _choice(
    "deals", "Deal", "random", random="Random", easy="Easy", medium="Medium", hard="Hard"
)

_BY_NAME = {setting.name: setting for section in SECTIONS.values() for setting in section}
_BY_NAME[DEALS.name] = DEALS
DEFAULTS = {name: setting.default for name, setting in _BY_NAME.items()}


def check_setting(name: str, value: object) -> Value:
    value = value.strip().lower() if isinstance(value, str) else value
    if name in _BY_NAME and _BY_NAME[name].allows(value) and isinstance(value, Value):
        return value
    message = tr("{text} is not a value of {field}", text=excerpt(value), field=excerpt(name))
    raise InputError(message)


def parse_settings(data: Json) -> dict[str, Value]:
    """The settings that the player has chosen. Those that this release lacks are passed over."""
    chosen = field(data, "chosen", dict)
    return {name: check_setting(name, value) for name, value in chosen.items() if name in DEFAULTS}
