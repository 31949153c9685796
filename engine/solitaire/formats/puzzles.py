"""The shipped puzzles. Each game has a file of them, with a record on each line."""

from __future__ import annotations

import json
import pkgutil
from contextlib import suppress
from typing import NamedTuple

from solitaire.core.mode import Mode
from solitaire.core.search import complete
from solitaire.core.steps import Step, checked_steps
from solitaire.formats.jsondata import compact
from solitaire.formats.records import Record
from solitaire.games import all_modes

FILE = "puzzles.jsonl"


class Puzzle(NamedTuple):
    mode: str
    deal: int
    moves: str
    """The moves that lead to the puzzle's position."""
    principle: str
    rating: int
    answer: str
    trap: str
    """The natural move that goes wrong."""
    day: int | None = None
    """Its place in the round of daily puzzles. Puzzles that join later have none."""

    @property
    def id(self) -> str:
        """A deal has one puzzle at most, and never another."""
        return f"{self.mode}/{self.deal}"

    def record(self) -> Record:
        mode = all_modes()[self.mode]
        return Record.of(mode, mode.rules.deal(self.deal), self.moves)

    def lines(self, record: Record) -> tuple[list[Step], Step]:
        """Returns the answer and the trap, given the puzzle's record."""
        rules, start = record.mode.rules, record.positions()[-1]
        answer, (trap,) = (
            complete(checked_steps(rules, start, line.split())) for line in (self.answer, self.trap)
        )
        return answer, trap

    def to_json(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value is not None}


def parse_puzzles(text: str) -> list[Puzzle]:
    return [Puzzle(**json.loads(line)) for line in text.splitlines()]


def puzzles_text(puzzles: list[Puzzle]) -> str:
    return "".join(compact(puzzle.to_json()) + "\n" for puzzle in puzzles)


def shipped_text(mode: Mode) -> str:
    """Returns the file of a mode's game. The page's wheel lacks it, so the page brings it."""
    with suppress(FileNotFoundError):
        return (
            ((mode.package and pkgutil.get_data(mode.package, FILE)) or b"")
            .decode()
            .replace("\r", "")
        )
    return ""
