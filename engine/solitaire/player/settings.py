"""The player's settings. The page builds its settings sheet from this list."""

from solitaire.core.messages import InputError, Message, Text, excerpt
from solitaire.core.setting import Setting, SettingValue
from solitaire.games import all_modes


def _choice(name: str, label: Text, default: str, **labels: Text) -> Setting:
    return Setting(name, label, default, tuple(labels.items()))


_GAMES = dict.fromkeys(mode.game for mode in all_modes().values())
_FOUR_COLOURS = [
    Setting(
        f"fourColours.{game}",
        Message("setting.four_colours", "Four-colour deck"),
        note=Message(
            "setting.four_colours.note",
            "Clubs are green and diamonds orange. Each game keeps its own choice.",
        ),
        game=game,
    )
    for game in _GAMES
]
_LESSONS_TAKEN = [Setting(f"lessonsTaken.{game}", "", game=game) for game in _GAMES]
"""Unlisted switches. The page turns one on as a game's lessons open, and offers them no more."""

SECTIONS = {
    Message("settings.look", "Look"): (
        _choice(
            "theme",
            Message("setting.theme", "Theme"),
            "system",
            system=Message("setting.theme.system", "System"),
            light=Message("setting.theme.light", "Light"),
            dark=Message("setting.theme.dark", "Dark"),
        ),
        _choice(
            "cloth",
            Message("setting.cloth", "Table"),
            "green",
            green=Message("setting.cloth.green", "Green"),
            blue=Message("setting.cloth.blue", "Blue"),
            wine=Message("setting.cloth.wine", "Wine"),
            slate=Message("setting.cloth.slate", "Slate"),
        ),
        _choice(
            "deck",
            Message("setting.deck", "Cards"),
            "classic",
            classic=Message("setting.deck.classic", "Classic"),
            ivory=Message("setting.deck.ivory", "Ivory"),
            bold=Message("setting.deck.bold", "Bold"),
            large=Message("setting.deck.large", "Large print"),
        ),
        _choice(
            "back",
            Message("setting.back", "Card backs"),
            "red",
            red=Message("setting.back.red", "Red"),
            navy=Message("setting.back.navy", "Navy"),
            teal=Message("setting.back.teal", "Teal"),
            plum=Message("setting.back.plum", "Plum"),
        ),
        *_FOUR_COLOURS,
        Setting("localLetters", Message("setting.local_letters", "Court letters in your language")),
        Setting("clock", Message("setting.clock", "Show the clock"), True),
        _choice(
            "counters",
            Message("setting.counters", "Counters"),
            "score",
            score=Message("setting.counters.score", "Moves and score"),
            moves=Message("setting.counters.moves", "Moves"),
            none=Message("setting.counters.none", "None"),
        ),
    ),
    Message("settings.feel", "Feel"): (
        _choice(
            "speed",
            Message("setting.speed", "Animation"),
            "normal",
            slow=Message("setting.speed.slow", "Slow"),
            normal=Message("setting.speed.normal", "Normal"),
            fast=Message("setting.speed.fast", "Fast"),
            off=Message("setting.speed.off", "Off"),
        ),
        Setting("sound", Message("setting.sound", "Sounds")),
        Setting("haptics", Message("setting.haptics", "Haptics")),
    ),
    Message("settings.play", "Play"): (
        Setting("autoplay", Message("setting.autoplay", "Play safe cards automatically")),
        Setting(
            "askWhere",
            Message("setting.ask_where", "Ask where a card goes"),
            note=Message(
                "setting.ask_where.note", "When a tapped card has several places to go, you choose."
            ),
        ),
        Setting("glow", Message("setting.glow", "Playable cards glow")),
        Setting(
            "byThumb",
            Message("setting.by_thumb", "Stock by the thumb"),
            note=Message("setting.by_thumb.note", "Stock and waste lie at the foot of the table."),
        ),
        Setting("leftHanded", Message("setting.left_handed", "Left-handed layout")),
        Setting("shortcuts", Message("setting.shortcuts", "Single-key shortcuts"), True),
    ),
    Message("settings.coach", "Coach"): (
        Setting(
            "nudges",
            Message("setting.nudges", "A nudge before the move"),
            note=Message(
                "setting.nudges.note", "Hint first gives only the idea. Press again for the move."
            ),
        ),
        Setting(
            "winningHints",
            Message("setting.winning_hints", "Hints may peek"),
            True,
            note=Message(
                "setting.winning_hints.note",
                "If the best guess would lose, a hint looks at the hidden cards and says so.",
            ),
        ),
        Setting(
            "verdict",
            Message("setting.verdict", "Always show if I can still win"),
            note=Message("setting.verdict.note", "A spoiler: wins no longer count as unaided."),
        ),
    ),
}
DEALS = _choice(
    "deals",
    Message("setting.deals", "Deal"),
    "random",
    random=Message("setting.deals.random", "Random"),
    easy=Message("setting.deals.easy", "Easy"),
    medium=Message("setting.deals.medium", "Medium"),
    hard=Message("setting.deals.hard", "Hard"),
)

BY_NAME = {setting.name: setting for section in SECTIONS.values() for setting in section}
BY_NAME[DEALS.name] = DEALS
BY_NAME |= {setting.name: setting for setting in _LESSONS_TAKEN}
DEFAULTS = {name: setting.default for name, setting in BY_NAME.items()}


def check_setting(name: str, value: object) -> SettingValue:
    value = value.strip().lower() if isinstance(value, str) else value
    if name in BY_NAME and BY_NAME[name].allows(value) and isinstance(value, SettingValue):
        return value
    message = Message(
        "cause.not_a_value",
        "{text} is not a value of {field}",
        text=excerpt(value),
        field=excerpt(name),
    )
    raise InputError(message)
