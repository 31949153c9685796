"""Takes the detours out of a winning line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

from solitaire.search import Search
from solitaire.solvers.crescent.board import HOME, SHIFT, Board, Play
from solitaire.solvers.crescent.suits import ADVANCES, NEIGHBOURS, RANKS

_Errand = tuple[int, int]
"""A card and the card that it goes onto. Unlike a `Play`, it survives edits to earlier moves.

Twins are told apart here, by adding 52 to one of them.
"""

_DECK = 4 * RANKS
_HOME = -1
_SHIFT: _Errand = (_HOME, _HOME)


class _Table:
    """A board on which errands are run in place."""

    def __init__(self, piles: list[bytes], stages: bytearray, showing: dict[int, int]) -> None:
        self.piles = piles
        self.stages = stages
        self.showing = showing
        """The number of the pile that each top card is on."""

    @staticmethod
    def of(board: Board) -> _Table:
        copies = [count(card, _DECK) for card in range(_DECK)]
        piles = [bytes([next(copies[card]) for card in pile]) for pile in board.piles]
        return _Table(piles, bytearray(board.stages), _showing(piles))

    def copy(self) -> _Table:
        return _Table(self.piles.copy(), self.stages.copy(), self.showing.copy())

    def errand(self, play: Play) -> _Errand:
        source, target = play
        if play == SHIFT:
            return _SHIFT
        return self.piles[source][-1], _HOME if target == HOME else self.piles[target][-1]

    def play(self, errand: _Errand) -> Play:
        return self.showing.get(errand[0], HOME), self.showing.get(errand[1], HOME)

    def run(self, errand: _Errand) -> bool:
        """False, leaving the table spoilt, if the errand cannot be run."""
        piles, showing = self.piles, self.showing
        if errand == _SHIFT:
            self.piles = [pile[1:] + pile[:1] for pile in piles]
            self.showing = _showing(self.piles)
            return self.piles != piles
        card, onto = errand
        source = showing.pop(card, None)
        if source is None:
            return False
        if onto == _HOME:
            suit, club = divmod(card % _DECK, RANKS)
            stage = ADVANCES[self.stages[suit]].get(club)
            if stage is None:
                return False
            self.stages[suit] = stage
        elif onto in showing and onto % _DECK in NEIGHBOURS[card % _DECK]:
            showing[card] = target = showing.pop(onto)
            piles[target] += piles[source][-1:]
        else:
            return False
        piles[source] = rest = piles[source][:-1]
        if rest:
            showing[rest[-1]] = source
        return True


def _showing(piles: Sequence[bytes]) -> dict[int, int]:
    return {pile[-1]: number for number, pile in enumerate(piles) if pile}


def shortened(board: Board, plays: Sequence[Play]) -> Search[list[Play]]:
    """A win from which no single detour can be cut."""
    table = _Table.of(board)
    errands = []
    for play in plays:
        errands.append(table.errand(play))
        table.run(errands[-1])

    length = None
    while length != len(errands):
        length = len(errands)
        table, shorter, done = _Table.of(board), [], 0
        while done < len(errands):
            rest = errands[done:]
            for edited in _edits(rest):
                # Every card still goes home, so an edit that can be run is a win.
                if all(map(table.copy().run, edited)):
                    errands[done:] = edited
                    break
            else:
                shorter.append(table.play(rest[0]))
                table.run(rest[0])
                done += 1
            yield
    return shorter


def _edits(errands: list[_Errand]) -> Iterator[list[_Errand]]:
    """Shorter lines that do without the first errand."""
    (card, onto), *rest = errands
    if errands[0] == _SHIFT:
        yield rest
    elif onto != _HOME:
        again = next(n for n, errand in enumerate(rest) if errand[0] == card)
        without = rest[:again] + rest[again + 1 :]
        if rest[again][1] != _HOME:
            yield without  # The card only went there and back.
        yield rest  # It can wait where it is.
        yield [rest[again], *without]  # It can go straight to its next place.
