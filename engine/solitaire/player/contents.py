"""Games, statistics and settings from elsewhere, read and checked, ready to be merged."""

from collections import Counter

from solitaire.core.messages import InputError, Message
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.formats.jsondata import JsonObject, field
from solitaire.formats.records import check_length
from solitaire.formats.saves import Save, parse_save
from solitaire.formats.stamps import GameId
from solitaire.formats.store import kind_of
from solitaire.player.ledger import Ledger
from solitaire.player.preferences import parse_chosen
from solitaire.player.shelf import mode_of

MERGED_KINDS = ("game", "stats", "settings")
MOST_COPIES = 100
"""Of one game, or of one mode's statistics. A merge compares each with all the others."""


class Contents:
    def __init__(self) -> None:
        self.settings: JsonObject = {}
        self.ledgers: dict[Mode, list[Ledger]] = {}
        self.games: list[Save] = []
        self.from_version_1: set[GameId] = set()
        self.aside: dict[str, str] = {}
        """What this release cannot read, under the keys that it is to be kept by."""
        self._copies: Counter[object] = Counter()

    def add(self, key: str, document: JsonObject, *, is_own: bool = False) -> Search[None]:
        """A document in today's form. Raises an InputError if this release cannot read it."""
        if kind_of(key) == "settings":
            self.settings |= parse_chosen(document)
        elif kind_of(key) == "game":
            save = yield from _replayed(parse_save(document, is_own=is_own))
            self._count(save.id)
            self.games.append(save)
            if field(document, "version", int) <= 1:
                self.from_version_1.add(save.id)
        elif kind_of(key) == "stats" and (mode := mode_of(key)):
            ledger = yield from Ledger.read(document)
            self._count(mode)
            self.ledgers.setdefault(mode, []).append(ledger)
        else:
            raise InputError(key)

    def _count(self, what: object) -> None:
        self._copies[what] += 1
        if self._copies[what] > MOST_COPIES:
            raise InputError(Message("cause.too_many_parts", "it has far too many parts"))


def _replayed(save: Save) -> Search[Save]:
    """Raises an InputError at the first move that is not legal."""
    rules = save.mode.rules
    check_length(len(save.line))
    if not save.is_trusted:
        for _ in rules.follow(rules.set_up(save.deal), save.line):
            yield
    yield
    return save._replace(is_trusted=True)
