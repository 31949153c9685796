"""The keys of stored documents: a kind, and then a mode and a name where the kind needs them."""

import re
from binascii import crc32

from solitaire.core.mode import Mode
from solitaire.games import all_modes

ASIDE = "aside."
"""The prefix of the keys under which unreadable data is kept."""


def kind_of(key: str) -> str:
    return key.partition(".")[0]


def mode_of(key: str) -> Mode | None:
    """Returns the mode that a key names, or None if it names none that this release has."""
    return all_modes().get(key.partition(".")[2].partition(".")[0])


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def checksums_in(text: str) -> list[str]:
    return re.findall(r"[0-9a-f]{8}", text)


def aside_key(key: str, text: str) -> str:
    return f"{ASIDE}{key}.{checksum(text)}"


def original_key(key: str) -> str:
    """Returns the key that a document had before it was set aside."""
    return key.removeprefix(ASIDE).rpartition(".")[0] if key.startswith(ASIDE) else key
