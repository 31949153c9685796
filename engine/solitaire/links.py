"""Links: `#MODE`, `#MODE/NUMBER` and `#MODE/NUMBER/MOVE.MOVE.MOVE`."""

import re

from solitaire.games import all_modes, find_mode
from solitaire.mode import Mode
from solitaire.record import Record, parse_deal_number, parse_moves
from solitaire.text import InputError, tr

MAX_LINK = 1_000_000


def link_to(record: Record) -> str:
    parts = (record.mode.name, str(record.deal.number), ".".join(record.moves))
    return "#" + "/".join(parts).removesuffix("/")


def parse_link(text: str, usual_mode: Mode) -> Mode | Record:
    """Read a whole address, its fragment alone, or just a deal number for the usual mode."""
    if len(text) > MAX_LINK:
        raise InputError(tr("it is longer than {limit} characters", limit=f"{MAX_LINK:,}"))
    text = _unescaped(_unescaped(text)).replace("\ufeff", "").strip()
    if "://" in text or re.match(r"[^#/.]*\.[^#]*#/?[A-Za-z]", text):
        text = text.partition("#")[2]
    # Mail and chat apps add tracking queries, and take in the punctuation round a link.
    text = re.split(r"[?&]", text, maxsplit=1)[0].lstrip("#/ ").rstrip(".,;:!)]>\"'’”/ \r\n")
    first, *rest = text.split("/", 2)
    if not rest:
        if not first[:1].isalpha():
            return Record(usual_mode, usual_mode.rules.deal(parse_deal_number(first)))
        return _mode_or_game(first, usual_mode)
    mode = find_mode(first)
    moves = parse_moves(mode, "".join(rest[1:]).replace(".", " "))
    record = Record(mode, mode.rules.deal(parse_deal_number(rest[0])), moves)
    record.positions()
    return record


def _mode_or_game(name: str, usual_mode: Mode) -> Mode:
    """A home-screen shortcut names only the game."""
    modes = [
        mode for mode in (usual_mode, *all_modes().values()) if mode.game.lower() == name.lower()
    ]
    return modes[0] if modes else find_mode(name)


def _unescaped(text: str) -> str:
    # `urllib.parse` would do, at the price of loading it and `ipaddress` into the page.
    def decode(match: re.Match[str]) -> str:
        return bytes.fromhex(match[0].replace("%", "")).decode(errors="replace")

    return re.sub(r"(?:%[0-9A-Fa-f]{2})+", decode, text)
