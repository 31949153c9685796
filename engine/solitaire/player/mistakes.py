"""The latest mistakes that reviews have found in the player's games, kept to be tried again."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from solitaire.formats.columns import Fields, from_columns, to_columns
from solitaire.formats.jsondata import JsonObject
from solitaire.formats.packing import pack_text, unpack_text
from solitaire.formats.stamps import GameId
from solitaire.player.repetition import Repetition

KEPT = 20
LONGEST_GAME = 600
LONGEST_BETTER = 300
_FIELDS: Fields = {"game": str, "move": int, "deal": int, "line": str}
_OPTIONAL: Fields = {"better": str, "shown": int, "tried": int, "day": int, "streak": int}


class Mistake(NamedTuple):
    game: GameId
    move: int
    """The number of the move, from 1."""
    deal: int
    line: str
    """The whole game's moves."""
    # The next two are unknown for the oldest mistakes.
    better: str | None = None
    """The review's better line, from the position before the move."""
    shown: int | None = None
    """The time at which a review last showed the mistake, in milliseconds since 1970."""
    repetition: Repetition = Repetition()

    @property
    def age_rank(self) -> tuple[int, GameId, int]:
        """Returns a key that sorts the oldest first."""
        return self.shown or self.game.ms, self.game, self.move

    @property
    def moves_so_far(self) -> list[str]:
        return self.line.split()[: self.move]


class Mistakes:
    def __init__(self) -> None:
        self._kept: dict[tuple[GameId, int], Mistake] = {}
        """The mistakes by game and move, oldest first. Their lines are packed."""

    def add(self, mistakes: Iterable[Mistake]) -> None:
        """Adds mistakes, and forgets the oldest. What has been practised stays so."""
        for new in mistakes:
            known = self._kept.get((new.game, new.move))
            self._keep(_merged(_unpacked(known), new) if known else new)
        self._trim()

    @property
    def all(self) -> list[Mistake]:
        """Returns every mistake, oldest first."""
        return list(map(_unpacked, self._kept.values()))

    def _keep(self, mistake: Mistake) -> None:
        if mistake.line.count(" ") < LONGEST_GAME:
            better = mistake.better and " ".join(mistake.better.split()[:LONGEST_BETTER])
            self._kept[mistake.game, mistake.move] = mistake._replace(
                line=pack_text(mistake.line), better=better and pack_text(better)
            )

    def _trim(self) -> None:
        self._kept = dict(sorted(self._kept.items(), key=lambda item: item[1].age_rank)[-KEPT:])

    def to_json(self) -> JsonObject:
        rows = [(str(each.game), *each[1:-1], *each.repetition) for each in self._kept.values()]
        return to_columns([*_FIELDS, *_OPTIONAL], rows)

    @classmethod
    def from_json(cls, columns: JsonObject) -> Mistakes:
        mistakes = cls()
        for row in from_columns(columns, _FIELDS, _OPTIONAL)[-KEPT:]:
            game, move, deal, line, better, shown, *state = row
            repetition = Repetition(*(value or 0 for value in state))
            mistake = Mistake(GameId.parse(game), move, deal, line, better, shown, repetition)
            if _unpacked(mistake).line.count(" ") < LONGEST_GAME:
                mistakes._kept[mistake.game, mistake.move] = mistake
        mistakes._trim()
        return mistakes


def _unpacked(mistake: Mistake) -> Mistake:
    better = mistake.better and unpack_text(mistake.better, "mistakes")
    return mistake._replace(line=unpack_text(mistake.line, "mistakes"), better=better)


def _merged(one: Mistake, other: Mistake) -> Mistake:
    """Returns the later of two mistakes at one move of a game, which may have been rewound."""
    older, newer = sorted((one, other), key=lambda mistake: (mistake.age_rank, mistake.line))
    if older.moves_so_far != newer.moves_so_far:
        return newer
    return newer._replace(repetition=max(older.repetition, newer.repetition))
