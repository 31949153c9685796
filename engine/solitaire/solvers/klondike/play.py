"""A game played on a board one card at a time, with the waste's exact place."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from solitaire.solvers.klondike.board import (
    AT_HOME,
    HOME,
    LOOSE,
    ROOTS,
    SEATED,
    SEATS,
    UNCOVERED,
    UNDEALT,
    Board,
    Layout,
    is_won,
)
from solitaire.solvers.klondike.cardsets import BIT, RANK, CardSet, members


class Step(NamedTuple):
    """A card goes from wherever it is to its foundation, or else to a column."""

    card: int
    home: bool


Plan = list[Step]


def steps(up: CardSet = 0, across: CardSet = 0) -> list[Step]:
    """Steps to the foundations, lowest card first, and then steps to columns, highest first."""
    result = [Step(card, home=True) for card in reversed(members(up))]
    return result + [Step(card, home=False) for card in members(across)]


class Play(NamedTuple):
    layout: Layout
    board: Board
    stock: tuple[int, ...]
    """What is left of the layout's stock."""
    turned: int
    """How many of those cards are in the waste."""

    @classmethod
    def start(cls, layout: Layout) -> Play:
        return cls(layout, layout.start, layout.stock, layout.turned)

    def draws_to(self, card: int) -> int | None:
        """How many draws put an undealt card on top of the waste, if any number does."""
        draw, size, place = self.layout.draw, len(self.stock), self.stock.index(card) + 1
        ahead = place - self.turned
        if ahead >= 0 and (ahead % draw == 0 or place == size):
            return -(-ahead // draw)
        if place % draw == 0:
            return -((self.turned - size) // draw) + 1 + place // draw
        return None

    def after(self, step: Step) -> Play | None:
        """None if the step is not legal. A card that is already there stays."""
        layout, board, stock, turned = self
        card, home = step
        bit = BIT[card]
        if board & AT_HOME[card]:
            if home:
                return self
            if board & AT_HOME.get(card + RANK, 0):
                return None
            term = AT_HOME[card]
        elif board >> UNDEALT & bit:
            if self.draws_to(card) is None:
                return None
            turned = stock.index(card)
            stock = stock[:turned] + stock[turned + 1 :]
            term = layout.unmoved[card]
        elif home and not board & UNCOVERED[card]:
            return None
        elif board >> ROOTS & bit:
            term = layout.unmoved[card]
        elif board >> LOOSE & bit:
            if not home:
                return self
            term = SEATED[card]
        else:
            return None
        if not (board >> HOME & BIT[card - RANK] if home else board & SEATS[card]):
            return None
        return Play(layout, board - term + (AT_HOME if home else SEATED)[card], stock, turned)

    def is_won_by(self, plan: Iterable[Step]) -> bool:
        play = self
        for step in plan:
            if (after := play.after(step)) is None:
                return False
            play = after
        return is_won(play.board)
