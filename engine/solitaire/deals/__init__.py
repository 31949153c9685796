"""Deals that are known to be winnable. `solitaire list-deals` makes the committed lists."""

import pkgutil
from functools import cache

from solitaire.mode import Mode


@cache
def listed(mode: Mode, kind: str) -> tuple[int, ...]:
    """The deal numbers in `KIND/MODE.txt`. A mode may have none."""
    try:
        text = pkgutil.get_data(__name__, f"{kind}/{mode.name}.txt") or b""
    except OSError:
        return ()
    return tuple(map(int, text.split()))
