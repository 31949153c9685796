"""The rules of Vegas: Klondike with limited passes, played for points."""

from solitaire.core.moves import Effect, Move
from solitaire.core.position import Position
from solitaire.core.rules import Deal
from solitaire.games.klondike.rules import FOUNDATIONS, STOCK, Klondike

POINTS = 5
"""The score for each card on the foundations."""


class Vegas(Klondike):
    stake = 52

    def __init__(self, draw: int, passes: int) -> None:
        super().__init__(draw)
        self.passes = passes

    def set_up(self, deal: Deal) -> Position:
        return super().set_up(deal)._replace(redeals=self.passes - 1, is_stock_secret=True)

    def turns_left(self, position: Position) -> int:
        return position.redeals

    def apply(self, position: Position, move: Move) -> Position:
        after = super().apply(position, move)
        if move.action and not position.piles[STOCK]:
            # Every card of the new stock has been seen in the waste.
            return after._replace(redeals=position.redeals - 1, is_stock_secret=False)
        return after

    def score(self, score: int, move: Move, effect: Effect) -> int:
        return score + POINTS * ((move.target in FOUNDATIONS) - (move.source in FOUNDATIONS))
