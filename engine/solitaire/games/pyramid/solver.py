"""The Pyramid solver. docs/solvers/pyramid-and-tripeaks.md explains the method."""

from collections.abc import Sequence
from itertools import pairwise

from solitaire.core.advisor import Advisor
from solitaire.core.cards import KING, Card
from solitaire.core.memo import Memo
from solitaire.core.moves import Line, Move
from solitaire.core.overlap import DRAW, STOCK, WASTE
from solitaire.core.position import Position
from solitaire.games.pyramid.partners import ONE, SLOTS, Partners
from solitaire.games.pyramid.rules import DISCARD, RULES
from solitaire.search.grading import Standard
from solitaire.search.timed import Board, Clocked, ClockedSolver, Turn

_PASS = 32
"""The time that a pass takes. Within one, the time is just past the waste's top card."""


class Pairs(Clocked):
    """A board has a bit for each card of the waste and the stock, in the order of a pass.

    Kings are left out, since each can go as soon as it is in play.
    """

    def __init__(self, position: Position, partners: Partners | None = None) -> None:
        """`partners` may be those of an earlier position, or of another order of the stock."""
        self._position, self._partners = position, partners or Partners(position)
        waste, stock = (
            [card for card in position.piles[name] if card.rank != KING] for name in (WASTE, STOCK)
        )
        self._cards = {1 << place: card for place, card in enumerate(waste + stock[::-1])}
        self._of_rank = [
            sum(bit for bit, card in self._cards.items() if card.rank == rank)
            for rank in range(KING + 1)
        ]
        self._talons = Memo(self._survey)
        self._end = _PASS * (position.redeals + 1)
        self.board = self._partners.without_kings(sum(SLOTS.ranks(position))), sum(self._cards)
        self.time = len(waste)

    def _survey(self, talon: int) -> tuple[int, list[tuple[int, int, int]]]:
        """Returns a count of the cards by rank, and each pair of them that lies side by side."""
        ranks = [(bit, card.rank) for bit, card in self._cards.items() if talon & bit]
        pairs = [
            (a | b, b, ONE[rank] + ONE[other])
            for (a, rank), (b, other) in pairwise(ranks)
            if rank + other == KING
        ]
        return sum([ONE[rank] for _, rank in ranks]), pairs

    def onward(self, board: Board, time: int) -> list[Turn]:
        left, talon = board
        suffice, (pairs, singles) = self._partners.suffice, self._partners.plays[left]
        spares, neighbours = self._talons[talon]
        turns = [(time, 1, (after, talon)) for after in pairs if suffice(after, spares)]
        top = 1 << (time % _PASS) >> 1
        for after, rank in singles:
            cards = talon & self._of_rank[rank]
            if cards and suffice(after, spares - ONE[rank]):
                while cards:
                    cards ^= (card := cards & -cards)
                    turns += self._taking(after, talon, card, card if card != top else 0, time)
        for both, second, count in neighbours:
            if suffice(left, spares - count):
                turns += self._taking(left, talon, both, second, time)
        return sorted(turns, key=lambda turn: turn[1] + 9 * (turn[2][0] == left))

    def _taking(self, left: int, talon: int, cards: int, goal: int, time: int) -> list[Turn]:
        """Returns the turn that takes these cards, after drawing until `goal` tops the stock."""
        place = time % _PASS
        start, waste, draws = time - place, (1 << place) - 1, 0
        if goal:
            draws = (talon & goal - 1).bit_count() - (talon & waste).bit_count()
            if goal <= waste:
                start, draws = start + _PASS, draws + talon.bit_count() + 1
            waste = goal - 1
        talon ^= cards
        time = start + (talon & waste).bit_length()
        return [(time, 1 + draws, (left, talon))] if start < self._end else []

    def to_come(self, board: Board) -> float:
        return board[1].bit_count() - len(SLOTS.free[board[0]])

    def spelled(self, path: Sequence[Board]) -> Line:
        position, line = self._position, list[Move]()
        cards = map(self._cards_of, [self.board, *path])
        pairs = [before - after for before, after in pairwise(cards)]
        # After the last pair, there may be Kings left to take.
        for pair in [*pairs, set[Card]()]:
            while move := _toward(position, pair):
                line.append(move)
                position = RULES.apply(position, move)
        return tuple(line)

    def _cards_of(self, board: Board) -> set[Card]:
        piles = self._position.piles
        cards = [piles[name][0] for name, bit in SLOTS.bits.items() if board[0] & bit]
        cards += [card for bit, card in self._cards.items() if board[1] & bit]
        return {card for card in cards if card.rank != KING}


def _toward(position: Position, pair: set[Card]) -> Move | None:
    """Returns the next move that it takes to be rid of the pyramid's free Kings and this pair."""
    cards = RULES.in_play(position)
    kings = [name for name, card in cards.items() if card.rank == KING]
    if kings and kings[-1] not in (STOCK, WASTE):
        return Move(kings[-1], DISCARD)
    if pair.issubset(position.piles[DISCARD]):
        return None
    if len(piles := [name for name, card in cards.items() if card in pair]) == 2:
        return RULES.between(position, *piles)
    return Move(kings[0], DISCARD) if kings else DRAW


class PyramidSolver(ClockedSolver):
    budget = 400_000
    grading_budget = 20_000
    par_budget = 40_000
    standard = Standard(games=24, easy=17, medium=4)

    def __init__(self, advisor: Advisor) -> None:
        super().__init__(advisor, Pairs)
