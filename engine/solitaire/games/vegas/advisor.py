"""Klondike's move preference, for a stock that is unseen at first and soon runs out."""

from collections.abc import Hashable, Iterator

from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Branch, Search
from solitaire.games.klondike.advisor import KlondikeAdvisor
from solitaire.games.klondike.rules import DRAW, STOCK, WASTE, wanted_cards

_BUDGET = 25
"""The number of positions to search before each draw. It is small, since most find nothing."""


class VegasAdvisor(KlondikeAdvisor):
    def is_progress(self, start: Position, position: Position) -> bool:
        """Returns whether there is progress as in Klondike, but for turning the waste over."""
        return super().is_progress(start._replace(redeals=position.redeals), position)

    def _stock_branches(self, position: Position) -> Iterator[Branch]:
        """Yields the plays of every card that the remaining passes reach without an unseen draw."""
        wanted, draws = wanted_cards(position), 0
        while True:
            for target in wanted.get(top, ()) if (top := position.top(WASTE)) else ():
                move = Move(WASTE, target)
                yield (DRAW,) * draws + (move,), position.moving(move)
            if _draws_blind(position) or not self.rules.can_draw(position):
                return
            position, draws = self.rules.apply(position, DRAW), draws + 1

    def key(self, position: Position) -> Hashable:
        return super().key(position), len(position.piles[WASTE]), position.redeals

    def hint(self, position: Position) -> Search[Line | None]:
        """Returns a hint, preferring what this pass offers to anything that would spend another."""
        if self.rules.can_draw(position) and (
            line := (yield from self._within_this_pass(position))
        ):
            return line
        if _draws_blind(position):
            return (DRAW,)
        line = yield from super().hint(position)
        # The draws come first, or this pass's hint could undo a move that prepares the next.
        turning = 1 - len(position.piles[STOCK]) // -self.rules.draw
        if not line or line.count(DRAW) < turning:
            return line
        others = list(line)
        for _ in range(turning):
            others.remove(DRAW)
        return (*[DRAW] * turning, *others)

    def _within_this_pass(self, position: Position) -> Search[Line | None]:
        """Returns a line in this pass to a safe move, a card turned up, or a card of the waste.

        Other moves home are left out, since they can be made later.
        """
        if move := next(self.safe_moves(position), None):
            return (move,)
        this_pass, undealt = position._replace(redeals=0), self.rules.undealt(position)
        found = yield from self.search(this_pass, lambda p: p.hidden != position.hidden, _BUDGET)
        if not found.line:
            found = yield from self.search(
                this_pass, lambda p: self.rules.undealt(p) < undealt, _BUDGET
            )
        return found.line

    def is_stuck(self, position: Position) -> Search[bool]:
        """Returns Klondike's answer, but False while a draw would show an unseen card.

        Any other answer would give that card away.
        """
        if _draws_blind(position):
            return False
        return (yield from super().is_stuck(position))


def _draws_blind(position: Position) -> bool:
    return position.is_stock_secret and bool(position.piles[STOCK])
