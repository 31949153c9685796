"""Takes the detours out of a winning line, by trying to do without each move in turn."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board, Play
from solitaire.games.crescent.solver.suits import ADVANCES, RANKS
from solitaire.search.meter import Meter

_Errand = tuple[int, int]
"""A card and the card that it goes onto. Unlike a `Play`, it survives changes to earlier moves.

Twins are told apart here, by adding 52 to one of them.
"""

_DECK = 4 * RANKS
_HOME = -1
_SHIFT: _Errand = (_HOME, _HOME)
_MAX_PUT_OFF = 16
"""A line that has fallen further behind than this seldom catches up."""
_REPLAY_WORK = 16
"""Replaying the rest of a line takes as long as looking at this many boards."""


def polished(board: Board, plays: Sequence[Play], meter: Meter) -> Search[list[Play]]:
    """A win that is no longer, and has no move that the rest can manage without."""
    table = _Table.of(board)
    errands = []
    for play in plays:
        errands.append(table.errand(play))
        table.run(errands[-1])

    while True:
        table, length = _Table.of(board), len(errands)
        kept: list[Play] = []
        while len(kept) < len(errands):
            errand, *rest = errands[len(kept) :]
            if errand == _SHIFT or errand[1] != _HOME:
                meter.step(_REPLAY_WORK)
                yield
                if win := table.copy().win_with(rest):
                    errands[len(kept) :] = win
                    continue
            kept.append(table.play(errand))
            table.run(errand)
        if len(kept) == length:
            return kept


class _Table:
    """A board on which errands are run in place."""

    def __init__(self, piles: list[bytes], stages: bytearray) -> None:
        self._stages = stages
        self._lay_out(piles)

    @staticmethod
    def of(board: Board) -> _Table:
        twins = [count(card, _DECK) for card in range(_DECK)]
        piles = [bytes([next(twins[card]) for card in pile]) for pile in board.piles]
        return _Table(piles, bytearray(board.stages))

    def copy(self) -> _Table:
        return _Table(self._piles.copy(), self._stages.copy())

    def errand(self, play: Play) -> _Errand:
        if play == SHIFT:
            return _SHIFT
        source, target = play
        return self._piles[source][-1], _HOME if target == HOME else self._piles[target][-1]

    def play(self, errand: _Errand) -> Play:
        if errand == _SHIFT:
            return SHIFT
        card, onto = errand
        return self._pile_under[card], HOME if onto == _HOME else self._pile_under[onto]

    def run(self, errand: _Errand) -> bool:
        """Run an errand, if it can be run."""
        piles, pile_under = self._piles, self._pile_under
        card, onto = errand
        if card not in pile_under:
            return errand == _SHIFT and self._shift()
        source = pile_under[card]
        if onto == _HOME:
            suit, club = divmod(card % _DECK, RANKS)
            stage = ADVANCES[self._stages[suit]].get(club)
            if stage is None:
                return False
            self._stages[suit] = stage
            del pile_under[card]
        elif onto in pile_under:
            pile_under[card] = target = pile_under.pop(onto)
            piles[target] += piles[source][-1:]
        else:
            return False
        piles[source] = rest = piles[source][:-1]
        if rest:
            pile_under[rest[-1]] = source
        return True

    def win_with(self, errands: list[_Errand]) -> list[_Errand] | None:
        """Run errands, putting off the blocked ones. If that wins, the ones run, in order."""
        done = []
        put_off: dict[int, _Errand] = {}  # By card: a later errand replaces an earlier one.
        for errand in errands:
            ready = errand if self.run(errand) else None
            if not ready:
                put_off[errand[0]] = errand
                if len(put_off) > _MAX_PUT_OFF:
                    return None
            while ready:
                done.append(ready)
                put_off.pop(ready[0], None)
                ready = next(filter(self.run, put_off.values()), None) if put_off else None
        return None if self._pile_under else done

    def _shift(self) -> bool:
        if max(map(len, self._piles)) < 2:
            return False
        self._lay_out([pile[1:] + pile[:1] for pile in self._piles])
        return True

    def _lay_out(self, piles: list[bytes]) -> None:
        self._piles = piles
        self._pile_under = {pile[-1]: number for number, pile in enumerate(piles) if pile}
