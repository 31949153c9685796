"""A careful player's game: one narrow sweep of the beam, in which luck settles close choices."""

from contextlib import closing
from itertools import cycle, islice
from typing import NamedTuple

from solitaire.core.search import Search
from solitaire.games.crescent.solver.beam import Beam, Option
from solitaire.games.crescent.solver.board import Board, Play, plays_of
from solitaire.search.grading import Luck
from solitaire.search.meter import Meter

WIDTH = 2
"""How many lines a good player keeps in mind. The learned chance is for this width."""
WHIM = 2
"""Luck adds up to 255 times this to the cost of each transfer that the player considers."""
_WORDS_OF_LUCK = 32


class Ending(NamedTuple):
    plays: list[Play]
    cards_left: int


def play_carefully(board: Board, luck: Luck, width: int = WIDTH) -> Search[Ending]:
    """Returns a win, or else the plays to the fewest cards that the player saw a way to leave."""
    with closing(_LuckyBeam(board, draw_whims(luck))) as beam:
        yield from beam.sweep(width, Meter())
    if beam.win is not None:
        return Ending(beam.win, 0)
    return Ending(plays_of(beam.furthest.path), beam.furthest.cards_left)


def draw_whims(luck: Luck) -> bytes:
    """Returns one game's luck. It is used over and over, since a fresh number is slow to make."""
    return b"".join([word.to_bytes(8) for word in islice(luck, _WORDS_OF_LUCK)])


class _LuckyBeam(Beam):
    revisit_cost = 0

    def __init__(self, start: Board, whims: bytes) -> None:
        super().__init__(start)
        self._whims = cycle(whims)

    def _sort(self, options: list[Option]) -> None:
        whims = self._whims
        options.sort(key=lambda option: option[0] + WHIM * next(whims))
