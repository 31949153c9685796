"""The export, reading and merge of settings."""

from collections.abc import Iterator

from solitaire.core.messages import Message, Text, excerpt
from solitaire.core.mode import game_label
from solitaire.core.search import Search
from solitaire.formats.jsondata import JsonObject
from solitaire.player.contents import Contents, Merge
from solitaire.player.player import Player
from solitaire.player.preferences import parse_chosen, understood
from solitaire.player.settings import BY_NAME


def export(player: Player) -> dict[str, JsonObject]:
    return {"settings": {"chosen": player.preferences.chosen}}


def read(document: JsonObject, _key: str, _is_own: bool) -> Search[JsonObject]:
    yield
    return parse_chosen(document)


def merge(this_merge: Merge) -> Iterator[Text]:
    player = this_merge.player
    for name, value in understood(this_merge.contents.settings).items():
        if this_merge.is_older and name in player.preferences.chosen:
            continue
        setting = BY_NAME[name]
        label = setting.label
        if value == player.settings[name] or not (label or value):
            continue
        player.preferences.choose(name, value)
        if not label:
            yield Message(
                "import.lessons_taken",
                "{game}: notes that you have taken the lessons.",
                game=game_label(setting.game),
            )
            continue
        if setting.game:
            label = Message(
                "import.setting_of_game",
                "{setting} ({game})",
                setting=label,
                game=game_label(setting.game),
            )
        if isinstance(value, str):
            choice = dict(setting.choices)[value]
            yield Message(
                "import.setting_becomes",
                "The setting “{setting}” becomes {value}.",
                setting=label,
                value=choice,
            )
        elif value:
            yield Message(
                "import.setting_on", "The setting “{setting}” is turned on.", setting=label
            )
        else:
            yield Message(
                "import.setting_off", "The setting “{setting}” is turned off.", setting=label
            )


def passed_over(contents: Contents) -> list[Text]:
    """Returns a sentence about the settings that a merge leaves out, if there are any."""
    known = understood(contents.settings)
    names = [excerpt(name) for name in contents.settings if name not in known]
    text = Message(
        "import.settings_passed_over",
        "Settings that this version lacks are passed over: {names}.",
        names=names[:5],
    )
    return [text] if names else []
