"""A finished game as the statistics keep it, and the sums that older ones are folded into."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solitaire.core.messages import InputError, Message
from solitaire.formats.jsondata import row
from solitaire.formats.stamps import GameId, Stamp

EARNED = "earned"
"""The mark under which totals keep the sum of the points."""


class Feat(NamedTuple):
    """As much of a win as is shown and shared."""

    moves: int
    seconds: int | None = None
    """None if only the moves are remembered."""
    unaided: bool = False
    without_undo: bool = False


class Result(NamedTuple):
    id: GameId
    stamp: Stamp
    """Its place in the order of finishing, which holds even if the device's clock goes back."""
    finished: int
    won: bool
    deal: int
    ms: int
    moves: int
    unaided: bool
    travelled: bool = False
    """It was in a backup while unfinished, so another device may have a result for it too."""
    # Version 1 did not keep the rest.
    kind: str | None = None
    """Of deal: `random`, a grade, `daily`, or `chosen` by its number."""
    took_back: bool | None = None
    verdict: str | None = None
    """On the deal of a lost game, once the solver has been at it."""
    mistakes: int | None = None
    """How many a review found."""
    earned: int | None = None
    """Its points before the stake is taken off, in a mode that has one."""

    @property
    def feat(self) -> Feat:
        return Feat(self.moves, self.ms // 1000, self.unaided, self.took_back is False)

    @property
    def marks(self) -> Iterator[str]:
        """What it adds one to, beside the totals."""
        groups = [self.kind]
        if self.kind and (self.won or self.verdict == "winnable"):
            groups.append("winnable")
        if self.kind and not (self.won or self.verdict in ("winnable", "unwinnable")):
            yield "undecided"
        for group in filter(None, groups):
            yield f"played.{group}"
            if self.won:
                yield f"won.{group}"
        if self.won and self.took_back is not None:
            yield "with_undo" if self.took_back else "without_undo"

    def to_json(self) -> list[object]:
        return [str(self.id), str(self.stamp), *self[2 : -1 if self.earned is None else None]]

    @classmethod
    def from_json(cls, values: object) -> Result:
        kinds = (str, str, int, bool, int, int, int, bool, bool, str, bool, str, int)
        points = (int,) if isinstance(values, list) and len(values) > len(kinds) else ()
        game, stamp, *rest = row(values, kinds + points, "results", optional=4 + len(points))
        return cls(Stamp.parse(game), Stamp.parse(stamp), *rest)


class Totals(NamedTuple):
    through: int
    """The latest of these games' stamps."""
    played: int
    won: int
    unaided: int
    ms: int
    moves: int
    best_ms: int
    fewest_moves: int
    marks: Counter[str]

    @property
    def extent(self) -> tuple[int, int]:
        """Of two totals for one origin, that with the greater extent holds the other."""
        return self.through, self.played

    @classmethod
    def of(cls, result: Result) -> Totals:
        ms, moves = (result.ms, result.moves) if result.won else (0, 0)
        won, unaided = int(result.won), int(result.won and result.unaided)
        marks = Counter(result.marks)
        if result.earned:
            marks[EARNED] = result.earned
        return cls(result.stamp.ms, 1, won, unaided, ms, moves, ms, moves, marks)

    @classmethod
    def sum(cls, parts: Iterable[Totals]) -> Totals:
        parts = list(parts)
        wins = [part for part in parts if part.won]
        marks: Counter[str] = Counter()
        for part in parts:
            marks.update(part.marks)
        return cls(
            through=max((part.through for part in parts), default=0),
            played=sum(part.played for part in parts),
            won=sum(part.won for part in wins),
            unaided=sum(part.unaided for part in wins),
            ms=sum(part.ms for part in wins),
            moves=sum(part.moves for part in wins),
            best_ms=min((part.best_ms for part in wins), default=0),
            fewest_moves=min((part.fewest_moves for part in wins), default=0),
            marks=marks,
        )

    def to_json(self) -> list[object]:
        return [*self[:-1], " ".join(f"{mark}:{n}" for mark, n in sorted(self.marks.items()))]

    @classmethod
    def from_json(cls, values: object) -> Totals:
        *counts, marks = row(values, (*[int] * 8, str), "folded")
        pairs = re.findall(r"(?<!\S)([a-z_.]+):([0-9]{1,20})", marks)
        totals = cls._make([*counts, Counter({mark: int(n) for mark, n in pairs})])
        if not totals.unaided <= totals.won <= totals.played:
            raise InputError(Message("cause.more_wins_than_games", "it has more wins than games"))
        return totals


class Streak(NamedTuple):
    current: int = 0
    best: int = 0
    through: int = 0
    """The stamp of the last game that it covers."""

    def after(self, results: Iterable[Result]) -> Streak:
        current, best, through = self
        for result in results:
            if result.stamp.ms > self.through:
                current = current + 1 if result.won else 0
                best, through = max(best, current), result.stamp.ms
        return Streak(current, best, through)
