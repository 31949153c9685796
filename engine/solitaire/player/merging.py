"""The merge of data from elsewhere into what is here. Nothing is lost, and each change is told.

A preview is this same merge, made on a copy of the store.
"""

from solitaire.core.messages import InputError, Message, Text
from solitaire.core.search import Search
from solitaire.formats.keys import kind_of
from solitaire.formats.versions import NewerVersionError
from solitaire.player.contents import Contents, Merge, Part
from solitaire.player.kinds import KINDS, portable_kinds
from solitaire.player.player import Player


def read_into(
    contents: Contents, key: str, document: object, *, is_own: bool = False
) -> Search[None]:
    """Upgrades a document, checks it and adds it to the contents, or raises an InputError."""
    if kind_of(key) not in KINDS:
        raise NewerVersionError.of_data()
    form, portable = KINDS[kind_of(key)]
    if not portable:
        raise InputError(key)
    part = Part(key, (yield from portable.read(form.upgraded(document, key), key, is_own)))
    contents.add(part, portable.subject(part))


def merge(
    contents: Contents, player: Player, *, may_end_table: bool = False, is_older: bool = False
) -> list[Text]:
    """Merges every kind of document, and returns a sentence for each change."""
    this_merge = Merge(contents, player, may_end_table, is_older)
    changes = [text for kind in portable_kinds().values() for text in kind.merge(this_merge)]
    if aside := {
        key: text for key, text in contents.aside.items() if key not in player.store.texts
    }:
        for key, text in aside.items():
            player.store.put(key, text)
        changes.append(
            Message(
                "import.keeps_unread",
                "Keeps, for a later version, what this one cannot read. Parts: {n}.",
                n=len(aside),
            )
        )
    return changes
