"""The mistakes that reviews have found in the player's latest games, kept to be tried again."""

from __future__ import annotations

from typing import NamedTuple

from solitaire.formats.columns import Fields, from_columns, to_columns
from solitaire.formats.jsondata import JsonObject
from solitaire.formats.packing import pack_text, unpack_text
from solitaire.formats.stamps import GameId

KEPT_GAMES = 8
KEPT_OF_A_GAME = 3
LONGEST_GAME = 1_000
SET_SIZE = 5
_FIELDS: Fields = {"game": str, "move": int, "deal": int, "line": str, "is_solved": bool}


class Mistake(NamedTuple):
    game: GameId
    move: int
    """The number of the move, from 1."""
    deal: int
    line: str
    """The whole game's moves."""
    is_solved: bool = False


class Mistakes:
    def __init__(self) -> None:
        self._kept: dict[tuple[GameId, int], Mistake] = {}
        """The mistakes by game and move, in that order. Their lines are packed."""

    def add(self, mistakes: list[Mistake]) -> None:
        """Adds mistakes, and forgets the oldest. One that has been solved stays so."""
        for new in mistakes:
            known = self._kept.get((new.game, new.move))
            if new.line.count(" ") < LONGEST_GAME and not (known and known.is_solved):
                self._kept[new.game, new.move] = new._replace(line=pack_text(new.line))
        self._trim()

    @property
    def all(self) -> list[Mistake]:
        """Returns every mistake, with those of the latest game last."""
        return [m._replace(line=unpack_text(m.line, "mistakes")) for m in self._kept.values()]

    def next_set(self) -> list[Mistake]:
        """Returns the latest mistakes that have yet to be solved, or else the latest again."""
        mistakes = self.all
        return ([mistake for mistake in mistakes if not mistake.is_solved] or mistakes)[-SET_SIZE:]

    def _trim(self) -> None:
        latest = sorted({game for game, _ in self._kept})[-KEPT_GAMES:]
        moves = (sorted(move for of, move in self._kept if of == game) for game in latest)
        self._kept = {
            (game, move): self._kept[game, move]
            for game, of_game in zip(latest, moves, strict=True)
            for move in of_game[-KEPT_OF_A_GAME:]
        }

    def to_json(self) -> JsonObject:
        return to_columns(_FIELDS, [(str(game), *rest) for game, *rest in self._kept.values()])

    @classmethod
    def from_json(cls, columns: JsonObject) -> Mistakes:
        mistakes = cls()
        for game, *rest in from_columns(columns, _FIELDS, {})[-KEPT_GAMES * KEPT_OF_A_GAME :]:
            mistake = Mistake(GameId.parse(game), *rest)
            if unpack_text(mistake.line, "mistakes").count(" ") < LONGEST_GAME:
                mistakes._kept[mistake.game, mistake.move] = mistake
        mistakes._trim()
        return mistakes
