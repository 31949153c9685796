"""One thing that the player can choose."""

from typing import NamedTuple

from solitaire.core.messages import Text

SettingValue = bool | str


class Setting(NamedTuple):
    name: str
    label: Text
    default: SettingValue = False
    choices: tuple[tuple[str, Text], ...] = ()
    """Each value with its label. A setting without choices is a switch."""
    note: Text = ""
    game: str = ""
    """The game that owns the setting, if any. It is listed only while that is on the table."""

    def allows(self, value: object) -> bool:
        if self.choices:
            return any(value == choice for choice, _ in self.choices)
        return isinstance(value, bool)
