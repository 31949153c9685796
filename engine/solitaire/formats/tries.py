"""A game's tries: the lines that the player has played alone, and has then taken back."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

MOST_MOVES = 1_000
"""The tries of a game hold at most so many moves between them. Later play is left out."""
_TEXT = re.compile(r"(?P<closed>(?:[0-9]{1,5}(?: [!-:<-~]{1,16})+;)*)(?P<fork>[0-9]{1,5})?")


class Try(NamedTuple):
    shared: int
    """The number of moves that it begins with as the try before it does."""
    moves: tuple[str, ...]
    """The moves after those."""


class Tries(NamedTuple):
    closed: tuple[Try, ...] = ()
    fork: int | None = 0
    """The moves that the line on the table shares with the last try. None once no more count."""

    def closing(self, line: Sequence[str], fork: int | None) -> Tries:
        """Returns the tries with one more, from which the next parts after `fork` moves."""
        if self.fork is None:
            return self
        room = MOST_MOVES - sum(len(each.moves) for each in self.closed)
        moves = tuple(line[self.fork : self.fork + room])
        if not moves:
            return self.forking(fork if room else None)
        return Tries((*self.closed, Try(self.fork, moves)), fork if len(moves) < room else None)

    def forking(self, count: int | None) -> Tries:
        """Returns the same tries, once the line on the table has changed after so many moves."""
        is_final = count is None or self.fork is None
        return self._replace(fork=None if is_final else min(count or 0, self.fork or 0))

    @property
    def lines(self) -> Iterator[tuple[str, ...]]:
        line: tuple[str, ...] = ()
        for shared, moves in self.closed:
            yield (line := line[:shared] + moves)

    @property
    def are_restarted(self) -> list[bool]:
        """For each try but the last, whether the next one began from the deal."""
        return [not each.shared for each in self.closed[1:]]

    def __str__(self) -> str:
        closed = "".join(f"{shared} {' '.join(moves)};" for shared, moves in self.closed)
        return closed if self.fork is None else f"{closed}{self.fork}"

    @classmethod
    def parse(cls, text: str) -> Tries:
        """Returns no tries for a damaged text, which is not worth the loss of its game."""
        if text.count(" ") > MOST_MOVES or not (match := _TEXT.fullmatch(text)):
            return cls(fork=None)
        words = map(str.split, match["closed"].split(";")[:-1])
        closed = tuple(Try(int(shared), tuple(moves)) for shared, *moves in words)
        return cls(closed, None if match["fork"] is None else int(match["fork"]))
