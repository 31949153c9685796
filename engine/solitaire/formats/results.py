"""A finished game as the statistics keep it, and the totals that older games are folded into."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from solitaire.core.messages import InputError, Message
from solitaire.formats.columns import Fields, from_columns, from_object, to_columns
from solitaire.formats.jsondata import JsonObject, checked, field, optional
from solitaire.formats.stamps import GameId, Stamp

MOST_UNKNOWN_COLUMNS = 32


class WinSummary(NamedTuple):
    """The figures of a win that are shown and shared."""

    moves: int
    seconds: int | None = None
    """The time, or None if only the moves are remembered."""
    unaided: bool = False
    without_undo: bool = False


class Result(NamedTuple):
    """A finished game. A field that may be None is unknown for some games, such as older ones."""

    id: GameId
    stamp: Stamp
    """The game's place in the order of finishing, which holds even if the clock goes back."""
    finished: int
    won: bool
    deal: int
    ms: int
    moves: int
    unaided: bool
    may_be_elsewhere: bool = False
    """Whether the game was in a backup while unfinished, so another device may finish it too."""
    kind: str | None = None
    """The kind of deal: `random`, a grade, `daily`, or `chosen` by its number."""
    took_back: bool | None = None
    verdict: str | None = None
    """The solver's verdict on the deal."""
    mistakes: int | None = None
    """The number of mistakes that a review found."""
    earned: int | None = None
    """The game's points before the stake is taken off, in a mode that has a stake."""
    helped: bool | None = None
    """Whether any of its moves came after help. For a win that is the opposite of `unaided`."""
    evidence: str | None = None
    """What the appraisal needs beside the moves, packed. It is dropped once that is made."""
    appraisal: str | None = None
    difficulty: str | None = None
    """The grade that the appraisal gives the deal."""
    unknown: JsonObject | None = None
    """The fields that only a later release has. They are stored again as they came."""

    @property
    def summary(self) -> WinSummary:
        return WinSummary(self.moves, self.ms // 1000, self.unaided, self.took_back is False)

    @property
    def had_help(self) -> bool | None:
        return not self.unaided if self.won else self.helped

    @property
    def counted_under(self) -> Iterator[str]:
        """Yields the names in `Totals.counts` to which this game adds one."""
        groups = [self.kind]
        if self.kind and (self.won or self.verdict == "winnable"):
            groups.append("winnable")
        if self.kind and not (self.won or self.verdict in ("winnable", "unwinnable")):
            yield "undecided"
        for group in filter(None, groups):
            yield f"played.{group}"
            if self.won:
                yield f"won.{group}"
        if self.won and self.took_back is not None and not self.helped:
            yield "with_undo" if self.took_back else "without_undo"
        if self.won and self.unaided:
            yield from ["unaided.hard"] * (self.kind == "hard")
            yield from ["unaided.without_undo"] * (self.took_back is False)
        if self.had_help is not None:
            yield "helped" if self.had_help else "unhelped"


# Together these are the fields of `Result`, in order, up to `unknown`.
_REQUIRED: Fields = {
    "id": str,
    "stamp": str,
    "finished": int,
    "won": bool,
    "deal": int,
    "ms": int,
    "moves": int,
    "unaided": bool,
    "may_be_elsewhere": bool,
}
_OPTIONAL: Fields = {
    "kind": str,
    "took_back": bool,
    "verdict": str,
    "mistakes": int,
    "earned": int,
    "helped": bool,
    "evidence": str,
    "appraisal": str,
    "difficulty": str,
}


def results_to_json(results: Sequence[Result]) -> JsonObject:
    """Returns the results as named columns."""
    records = [(str(game), str(stamp), *rest) for game, stamp, *rest, _ in results]
    unknown = sorted({name for result in results for name in result.unknown or ()})
    return to_columns([*_REQUIRED, *_OPTIONAL], records) | {
        name: [(result.unknown or {}).get(name) for result in results]
        for name in unknown[:MOST_UNKNOWN_COLUMNS]
    }


def results_from_json(columns: JsonObject) -> Iterator[Result]:
    names = sorted(columns.keys() - _REQUIRED.keys() - _OPTIONAL.keys())[:MOST_UNKNOWN_COLUMNS]
    others = {name: field(columns, name, list) for name in names}
    for n, (game, stamp, *rest) in enumerate(from_columns(columns, _REQUIRED, _OPTIONAL)):
        unknown = {name: values[n] for name, values in others.items() if values[n] is not None}
        yield Result._make([Stamp.parse(game), Stamp.parse(stamp), *rest, unknown or None])


class Bests(NamedTuple):
    """The least time and the fewest moves of some wins, each 0 if there are none."""

    ms: int = 0
    moves: int = 0

    @classmethod
    def among(cls, parts: Iterable[Bests]) -> Bests:
        found = [part for part in parts if part.moves]
        return cls(*map(min, zip(*found, strict=True)))


class Totals(NamedTuple):
    """The sums over some games. The times and the moves are those of the wins."""

    through: int
    """The latest of the games' stamps."""
    played: int
    won: int
    unaided: int
    ms: int
    moves: int
    best_ms: int
    fewest_moves: int
    earned: int
    counts: Counter[str]
    """Further sums by name, such as `won.daily`. A name that is missing counts as 0."""
    own: Bests = Bests()
    """The bests among the wins that are known to have had no help."""
    helped: Bests = Bests()

    @property
    def extent(self) -> tuple[int, int]:
        """Returns a sort key. Of two totals for one origin, the greater includes the other."""
        return self.through, self.played

    @classmethod
    def of(cls, result: Result) -> Totals:
        ms, moves = (result.ms, result.moves) if result.won else (0, 0)
        won, unaided = int(result.won), int(result.won and result.unaided)
        earned, counts = result.earned or 0, Counter(result.counted_under)
        if earned and result.had_help:
            counts["earned_with_help"] = earned
        own, helped = (Bests(ms, moves), Bests())[:: 1 if unaided else -1]
        sums = won, unaided, ms, moves, ms, moves, earned
        return cls(result.stamp.ms, 1, *sums, counts, own, helped)

    @classmethod
    def sum(cls, parts: Iterable[Totals]) -> Totals:
        parts = list(parts)
        wins = [part for part in parts if part.won]
        counts: Counter[str] = Counter()
        for part in parts:
            counts.update(part.counts)
        return cls(
            through=max((part.through for part in parts), default=0),
            played=sum(part.played for part in parts),
            won=sum(part.won for part in wins),
            unaided=sum(part.unaided for part in wins),
            ms=sum(part.ms for part in wins),
            moves=sum(part.moves for part in wins),
            best_ms=min((part.best_ms for part in wins), default=0),
            fewest_moves=min((part.fewest_moves for part in wins), default=0),
            earned=sum(part.earned for part in parts),
            counts=counts,
            own=Bests.among(part.own for part in wins),
            helped=Bests.among(part.helped for part in wins),
        )

    def to_json(self) -> JsonObject:
        bests = {"own": self.own._asdict(), "helped": self.helped._asdict()}
        return self._asdict() | bests | {"counts": dict(sorted(self.counts.items()))}

    @classmethod
    def from_json(cls, data: object) -> Totals:
        *sums, named = from_object(data, dict.fromkeys(_SUMS, int) | {"counts": dict})
        counts = Counter({name: checked(n, int, "counts") for name, n in named.items()})
        kept = [optional(checked(data, dict, "folded"), name, dict) for name in ("own", "helped")]
        bests = [Bests(*from_object(each, _BESTS)) if each else Bests() for each in kept]
        totals = cls._make([*sums, counts, *bests])
        if not totals.unaided <= totals.won <= totals.played:
            raise InputError(Message("cause.more_wins_than_games", "it has more wins than games"))
        # Totals that kept no bests by help still show whose they are, if all the wins are alike.
        best = Bests(totals.best_ms, totals.fewest_moves)
        if totals.won and totals.unaided in (0, totals.won):
            return totals._replace(own=best) if totals.unaided else totals._replace(helped=best)
        return totals


_SUMS = Totals._fields[: Totals._fields.index("counts")]
_BESTS: Fields = {"ms": int, "moves": int}


class Streak(NamedTuple):
    current: int = 0
    best: int = 0
    through: int = 0
    """The stamp of the last game that the streak covers."""

    def after(self, results: Iterable[Result]) -> Streak:
        current, best, through = self
        for result in results:
            if result.stamp.ms > self.through:
                current = current + 1 if result.won else 0
                best, through = max(best, current), result.stamp.ms
        return Streak(current, best, through)

    @classmethod
    def from_json(cls, data: object) -> Streak:
        return cls(*from_object(data, dict.fromkeys(cls._fields, int)))
