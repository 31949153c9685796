"""Klondike's moves between boards, with a menu that knows the passes.

A menu here is several sets of cards side by side. Set number n holds the cards that drawing can
reach with at least n turns of the waste to spare.
"""

from collections.abc import Sequence
from itertools import accumulate, islice

from solitaire.games.klondike.solver.board import HOME, UNDEALT, Board, Origin
from solitaire.games.klondike.solver.cardsets import (
    BIT,
    EVERYTHING,
    RANK,
    WIDTH,
    CardSet,
    due,
    members,
    spare,
)
from solitaire.games.klondike.solver.moves import Moves, Node
from solitaire.games.vegas.solver.relaxation import Relaxation

_MENU_WORTH = {1: 40, 3: 10}
"""The worth of a card on the menu, by draw. It keeps the search from hurrying through the stock."""
_TRIALS = 3
"""The length of the search for a proof that a node of the last pass is lost, in trials."""

_SETS = 3
_UP_TO = [sum(1 << WIDTH * n for n in range(count)) for count in range(_SETS + 1)]
"""Multiplying by one of these copies a set of cards into that many of a menu's sets."""


def _no_better_in_the_waste(board: Board) -> CardSet:
    """Returns the due cards that would cover, at home, a card that never has to come down."""
    home = board >> HOME & EVERYTHING
    return due(home) & spare(home) << RANK


class LimitedMoves(Moves):
    def __init__(self, origin: Origin) -> None:
        self.menu_bits = WIDTH * (origin.turns_left + 1)
        self.menu_worth = _MENU_WORTH[origin.draw]
        super().__init__(origin, len(origin.stock))
        self.relaxation = Relaxation(origin)
        self._until = dict(zip(origin.stock, accumulate(self._ordered), strict=True))
        """Each undealt card, with those that come before it."""

    def _menu(self, stock: Sequence[CardSet], turned: int) -> CardSet:
        return self._within(stock, turned, self.origin.turns_left)

    def successors(self, board: Board, menu: CardSet) -> list[Node]:
        if 0 < menu <= EVERYTHING:
            undealt = board >> UNDEALT & EVERYTHING
            stock = [bit for bit in self._ordered if bit & undealt]
            top = next(place for place, bit in enumerate(stock) if bit & menu)
            if self._draw == 1 and stock[top] & _no_better_in_the_waste(board):
                card = stock[top].bit_length() - 1
                return [(self._sent_home(board, card), self._menu_after(undealt, card, menu))]
            if any(islice(self.relaxation.trials(board, stock, top + 1), _TRIALS)):
                return []
        return super().successors(board, menu)

    def _offered(self, board: Board, menu: CardSet) -> CardSet:
        """Returns the undealt cards that may be played next.

        In draw one, a card that is no better off in the waste than at home is never drawn past.
        """
        offered = (menu | menu >> WIDTH | menu >> 2 * WIDTH) & EVERYTHING
        if self._draw == 1:
            for card in members(offered & _no_better_in_the_waste(board)):
                offered &= self._until[card]
        return offered

    def _menu_after(self, undealt: CardSet, card: int, menu: CardSet) -> CardSet:
        """Returns the menu after a card is played, in the earliest pass that offers it."""
        stock = [bit for bit in self._ordered if bit & undealt]
        turned = stock.index(BIT[card])
        del stock[turned]
        turns_left = ((menu >> card & _UP_TO[_SETS]).bit_length() - 1) // WIDTH
        return self._within(stock, turned, turns_left)

    def _within(self, stock: Sequence[CardSet], turned: int, turns_left: int) -> CardSet:
        if not stock:
            return 0
        draw = self._draw
        this_pass = sum(stock[(turned or draw) - 1 :: draw]) | stock[-1]
        next_pass = sum(stock[draw - 1 :: draw]) if turns_left else 0
        return this_pass * _UP_TO[turns_left + 1] | next_pass * _UP_TO[turns_left]
