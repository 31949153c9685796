"""The removal of detours from a win, by trying to do without each move in turn."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count

from solitaire.core.search import Search
from solitaire.games.crescent.solver.board import HOME, SHIFT, Board, Play
from solitaire.games.crescent.solver.suits import ADVANCES, RANKS
from solitaire.search.meter import Meter

_Placement = tuple[int, int]
"""A card and the card that it goes onto. Unlike a `Play`, it survives changes to earlier moves.

Twins are told apart here, by adding 52 to one of them.
"""

_DECK = 4 * RANKS
_HOME = -1
_SHIFT: _Placement = (_HOME, _HOME)
_MAX_PUT_OFF = 16
"""A replay that has put off more placements than this seldom catches up."""
_REPLAY_WORK = 16
"""Replaying the rest of a path takes as long as looking at this many boards."""


def polished(board: Board, plays: Sequence[Play], meter: Meter) -> Search[list[Play]]:
    """Returns this win or a shorter one, with no move that the rest can do without."""
    current = _MutableBoard.of(board)
    placements = []
    for play in plays:
        placements.append(current.placement(play))
        current.make(placements[-1])

    while True:
        current, length = _MutableBoard.of(board), len(placements)
        kept: list[Play] = []
        while len(kept) < len(placements):
            placement, *rest = placements[len(kept) :]
            _, onto = placement
            if placement == _SHIFT or onto != _HOME:
                meter.step(_REPLAY_WORK)
                yield
                if win := current.copy().win_with(rest):
                    placements[len(kept) :] = win
                    continue
            kept.append(current.play(placement))
            current.make(placement)
        if len(kept) == length:
            return kept


class _MutableBoard:
    """A board on which placements are made in place."""

    def __init__(self, piles: list[bytes], stages: bytearray) -> None:
        self._stages = stages
        self._lay_out(piles)

    @staticmethod
    def of(board: Board) -> _MutableBoard:
        twins = [count(card, _DECK) for card in range(_DECK)]
        piles = [bytes([next(twins[card]) for card in pile]) for pile in board.piles]
        return _MutableBoard(piles, bytearray(board.stages))

    def copy(self) -> _MutableBoard:
        return _MutableBoard(self._piles.copy(), self._stages.copy())

    def placement(self, play: Play) -> _Placement:
        if play == SHIFT:
            return _SHIFT
        source, target = play
        return self._piles[source][-1], _HOME if target == HOME else self._piles[target][-1]

    def play(self, placement: _Placement) -> Play:
        if placement == _SHIFT:
            return SHIFT
        card, onto = placement
        return self._pile_under[card], HOME if onto == _HOME else self._pile_under[onto]

    def make(self, placement: _Placement) -> bool:
        """Makes a placement if it is legal, and returns whether it was."""
        piles, pile_under = self._piles, self._pile_under
        card, onto = placement
        if card not in pile_under:
            return placement == _SHIFT and self._shift()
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

    def win_with(self, placements: list[_Placement]) -> list[_Placement] | None:
        """Makes placements, putting off the blocked ones, and returns those made if they win."""
        done = []
        put_off: dict[int, _Placement] = {}  # By card: a later placement replaces an earlier one.
        for placement in placements:
            ready = placement if self.make(placement) else None
            if not ready:
                card, _ = placement
                put_off[card] = placement
                if len(put_off) > _MAX_PUT_OFF:
                    return None
            while ready:
                done.append(ready)
                card, _ = ready
                put_off.pop(card, None)
                ready = next(filter(self.make, put_off.values()), None) if put_off else None
        return None if self._pile_under else done

    def _shift(self) -> bool:
        if max(map(len, self._piles)) < 2:
            return False
        self._lay_out([pile[1:] + pile[:1] for pile in self._piles])
        return True

    def _lay_out(self, piles: list[bytes]) -> None:
        self._piles = piles
        self._pile_under = {pile[-1]: number for number, pile in enumerate(piles) if pile}
