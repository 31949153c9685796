"""Documents from elsewhere that have been read and checked, and the merge that takes them in."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from solitaire.core.messages import InputError, Message
from solitaire.core.mode import Mode
from solitaire.formats.jsondata import JsonObject
from solitaire.formats.keys import kind_of, mode_of
from solitaire.formats.saves import Save
from solitaire.player.ledger import Ledger
from solitaire.player.player import Player

MOST_COPIES = 100
"""The most documents about one thing, such as a game. A merge compares each with all the others."""


class Part(NamedTuple):
    key: str
    value: Any
    """The document, as the `read` of its kind returned it."""


class Contents:
    """The contents of a backup, or of any other source of documents."""

    def __init__(self) -> None:
        self.parts: defaultdict[str, list[Part]] = defaultdict(list)
        """The documents, by the name of their kind."""
        self.aside: dict[str, str] = {}
        """The texts that this release cannot read, under the keys that are to keep them."""
        self._copies: Counter[object] = Counter()

    def add(self, part: Part, subject: object) -> None:
        """Adds a document. Those with equal subjects are copies of one thing."""
        self._copies[subject] += 1
        if self._copies[subject] > MOST_COPIES:
            raise InputError(Message("cause.too_many_parts", "it has far too many parts"))
        self.parts[kind_of(part.key)].append(part)

    @property
    def games(self) -> Sequence[Save]:
        return tuple(part.value for part in self.parts["game"])

    @games.setter
    def games(self, saves: Sequence[Save]) -> None:
        self.parts["game"] = [Part(save.key, save) for save in saves]

    @property
    def ledgers(self) -> Mapping[Mode, Sequence[Ledger]]:
        ledgers: dict[Mode, list[Ledger]] = {}
        for key, ledger in self.parts["stats"]:
            if mode := mode_of(key):
                ledgers.setdefault(mode, []).append(ledger)
        return ledgers

    @property
    def settings(self) -> JsonObject:
        """Returns the chosen settings. The last document to name one decides its value."""
        return {name: v for part in self.parts["settings"] for name, v in part.value.items()}

    @settings.setter
    def settings(self, chosen: JsonObject) -> None:
        self.parts["settings"] = [Part("settings", chosen)]


class Merge:
    """One merge of contents into a player's data. It is handed to each kind of document in turn."""

    def __init__(
        self, contents: Contents, player: Player, may_end_table: bool, is_older: bool
    ) -> None:
        self.contents, self.player = contents, player
        self.may_end_table = may_end_table
        """Whether the game on the table may end, in which case the caller replaces it."""
        self.is_older = is_older
        """Whether the contents are older than what is here, and so must not undo a choice."""
        statistics, modes = player.statistics, {save.mode for save in contents.games}
        self.ended_before = {each for mode in modes for each in statistics[mode].memory.ended}
        """The fingerprints of the games that had ended here before the merge."""
        self.unsettled_before = {
            save.key
            for mode in contents.ledgers
            for save in player.shelf.unfinished(mode)
            if not statistics[mode].is_settled(save.id)
        }
        """The keys of the unfinished games that had no result before the merge."""
