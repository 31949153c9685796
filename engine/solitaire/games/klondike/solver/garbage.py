"""The containers of finished searches, which are freed a little at a time.

Freeing a full search's memory at once is a pause that a player would feel, and a search is usually
stopped just because the player has moved. A closed generator cannot yield, so it leaves its
containers here for the next search to free.
"""

from collections.abc import Iterable

from solitaire.core.search import Search

Container = list[int] | dict[int, int]

_AT_ONCE = 2000

_discarded: list[Container] = []


def discard(containers: Iterable[Container]) -> None:
    _discarded.extend(filter(None, containers))


def free_discarded() -> Search[None]:
    while _discarded:
        container = _discarded[-1]
        if isinstance(container, list) and len(container) > _AT_ONCE:
            del container[-_AT_ONCE:]
        else:
            _discarded.pop().clear()
        yield
