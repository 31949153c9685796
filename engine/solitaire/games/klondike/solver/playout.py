"""A game played on a board one card at a time, with the waste's exact place."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from solitaire.games.klondike.rules import after_turn
from solitaire.games.klondike.solver.board import (
    AT_HOME,
    HOME,
    LOOSE,
    ROOTS,
    SEATED,
    SEATS,
    UNCOVERED,
    UNDEALT,
    Board,
    Origin,
    is_won,
)
from solitaire.games.klondike.solver.cardsets import BIT, RANK, CardSet, members


class Placement(NamedTuple):
    """The move of a card from wherever it is to its foundation, or else to a column."""

    card: int
    home: bool


Path = list[Placement]


def placements(up: CardSet = 0, across: CardSet = 0) -> list[Placement]:
    """Returns placements home, lowest card first, and then to columns, highest card first."""
    result = [Placement(card, home=True) for card in reversed(members(up))]
    return result + [Placement(card, home=False) for card in members(across)]


class Playout(NamedTuple):
    origin: Origin
    board: Board
    stock: tuple[int, ...]
    """What is left of the origin's stock."""
    turned: int
    """How many cards of `stock` are in the waste."""
    turns_left: int

    @classmethod
    def start(cls, origin: Origin) -> Playout:
        return cls(origin, origin.start, origin.stock, origin.turned, origin.turns_left)

    def draws_to(self, card: int) -> int | None:
        """Returns how many draws put an undealt card on top of the waste, or None if none do."""
        draw, size, place = self.origin.draw, len(self.stock), self.stock.index(card) + 1
        ahead = place - self.turned
        if ahead >= 0 and (ahead % draw == 0 or place == size):
            return -(-ahead // draw)
        if place % draw == 0 and self.turns_left:
            return -((self.turned - size) // draw) + 1 + place // draw
        return None

    def after(self, placement: Placement) -> Playout | None:
        """Returns the game after a placement, or None if that is not legal.

        If the card is already there, the result is this very object.
        """
        origin, board, stock, turned, turns_left = self
        card, home = placement
        bit = BIT[card]
        if board & AT_HOME[card]:
            if home:
                return self
            if board & AT_HOME.get(card + RANK, 0):
                return None
            term = AT_HOME[card]
        elif board >> UNDEALT & bit:
            if (draws := self.draws_to(card)) is None:
                return None
            if (draws - 1) * origin.draw >= len(stock) - turned:
                turns_left = after_turn(turns_left)
            turned = stock.index(card)
            stock = stock[:turned] + stock[turned + 1 :]
            term = origin.unmoved[card]
        elif home and not board & UNCOVERED[card]:
            return None
        elif board >> ROOTS & bit:
            term = origin.unmoved[card]
        elif board >> LOOSE & bit:
            if not home:
                return self
            term = SEATED[card]
        else:
            return None
        if not (board >> HOME & BIT[card - RANK] if home else board & SEATS[card]):
            return None
        board += (AT_HOME if home else SEATED)[card] - term
        return Playout(origin, board, stock, turned, turns_left)

    def is_won_by(self, path: Iterable[Placement]) -> bool:
        play = self
        for placement in path:
            if (after := play.after(placement)) is None:
                return False
            play = after
        return is_won(play.board)
