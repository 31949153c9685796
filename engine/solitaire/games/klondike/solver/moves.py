"""The moves that a search has to try. docs/solvers/klondike.md shows why they are enough.

Cards go home at once whenever that can be taken back or is safe. They come down again, or out of
the reserve, only as part of a move that needs them as a seat.
"""

from collections.abc import Sequence

from solitaire.games.klondike.solver.board import (
    AT_HOME,
    EMPTY_COLUMN,
    EMPTY_COLUMNS,
    HOME,
    LOOSE,
    ROOTS,
    SEATED,
    SEATS,
    UNCOVERED,
    UNDEALT,
    Board,
    Origin,
    landing,
)
from solitaire.games.klondike.solver.cardsets import (
    BIT,
    EVERYTHING,
    KINGS,
    RANK,
    WIDTH,
    CardSet,
    child,
    children,
    due,
    members,
    parents,
    safe,
    set_of,
)
from solitaire.games.klondike.solver.playout import Path, Placement, placements

Node = tuple[Board, CardSet]
"""A board and its *menu*: the undealt cards that drawing can reach."""


class Moves:
    """The game in which only the first `ordered` undealt cards have to be reached by drawing.

    The others are a *reserve*, playable at any time. Draw one is all reserve, and draw three has
    none. Giving it one makes a looser game, which is won whenever the real one is.
    """

    menu_bits = WIDTH
    """The number of bits in a menu."""
    menu_worth = 0
    """How much better a node looks for each bit of its menu."""

    def __init__(self, origin: Origin, ordered: int) -> None:
        self.origin = origin
        self._unmoved = origin.unmoved
        self._bottoms = origin.bottoms
        self._draw = origin.draw
        self._ordered = [BIT[card] for card in origin.stock[:ordered]]
        self._reserve = set_of(origin.stock[ordered:])
        self._first = origin.start
        self.start: Node = self.settled(origin.start), self._menu(self._ordered, origin.turned)

    def settled(self, board: Board) -> Board:
        while card := self._forced(board):
            board = self._sent_home(board, card)
        return board

    def successors(self, board: Board, menu: CardSet) -> list[Node]:
        """Returns the node that each move leads to, before its board is settled."""
        unmoved = self._unmoved
        home = board >> HOME & EVERYTHING
        roots = board >> ROOTS & EVERYTHING
        undealt = board >> UNDEALT & EVERYTHING
        face_up = roots | board >> LOOSE & EVERYTHING
        reserve = undealt & self._reserve
        may_land = landing(board) | children(home | reserve)
        offered = self._offered(board, menu)
        result = []

        # A card goes home, after any reserve cards that come before it.
        for card in members(due(home) & (face_up | offered | reserve)):
            after = board
            while BIT[card] & reserve:
                after += AT_HOME[card] - unmoved[card]
                card += RANK
            if BIT[card] & face_up:
                for ready in self._with_seat(after, child(card)):
                    result.append((self._sent_home(ready, card), menu))
            elif BIT[card] & offered:
                result.append((self._sent_home(after, card), self._menu_after(undealt, card, menu)))

        # A root moves to another column. Emptying its own helps only Kings that lack one.
        movers = roots & ~(self._bottoms & KINGS)
        kings = (KINGS & (movers | undealt | home)).bit_count()
        if kings * EMPTY_COLUMN <= board & EMPTY_COLUMNS:
            movers &= ~self._bottoms
        for card in members(movers & may_land):
            for ready in self._with_seat(board, card):
                result.append((ready + SEATED[card] - unmoved[card], menu))

        # A drawn card goes to a column.
        for card in members(offered & may_land):
            for ready in self._with_seat(board, card):
                result.append(
                    (ready + SEATED[card] - unmoved[card], self._menu_after(undealt, card, menu))
                )
        return result

    def opening(self) -> Path:
        """Returns the placements that lead from the origin's board to `start`."""
        return self._settling(self._first)

    def between(self, node: Node, goal: Board) -> Path:
        """Returns the placements of the move from a node to a settled board."""
        after = next(after for after, _ in self.successors(*node) if self.settled(after) == goal)
        before, _ = node
        arrived = after & ~before
        down, up = arrived >> LOOSE & EVERYTHING, arrived >> HOME & EVERYTHING
        return placements(across=down) + placements(up=up) + self._settling(after)

    def _settling(self, board: Board) -> Path:
        path = []
        while card := self._forced(board):
            path.append(Placement(card, home=True))
            board = self._sent_home(board, card)
        return path

    def _forced(self, board: Board) -> int:
        """Returns a card that can go home at no risk, or 0 if there is none."""
        home = board >> HOME & EVERYTHING
        sure = safe(home)
        if self._reserve and (cards := sure & self._reserve & board >> UNDEALT):
            return cards.bit_length() - 1
        # A loose card leaves a seat behind, so it can always come back.
        cards = home << RANK & board >> LOOSE & EVERYTHING | sure & board >> ROOTS
        while cards:
            card = cards.bit_length() - 1
            if board & UNCOVERED[card]:
                return card
            cards ^= BIT[card]
        return 0

    def _sent_home(self, board: Board, card: int) -> Board:
        term = SEATED[card] if board >> LOOSE & BIT[card] else self._unmoved[card]
        return board - term + AT_HOME[card]

    def _menu(self, stock: Sequence[CardSet], turned: int) -> CardSet:
        """Returns the cards that drawing can reach, when `turned` of them are in the waste."""
        draw = self._draw
        this_pass = sum(stock[turned - 1 :: draw]) if turned else 0
        return this_pass | sum(stock[draw - 1 :: draw]) | stock[-1] if stock else 0

    def _offered(self, board: Board, menu: CardSet) -> CardSet:
        return menu

    def _menu_after(self, undealt: CardSet, card: int, menu: CardSet) -> CardSet:
        stock = [bit for bit in self._ordered if bit & undealt]
        turned = stock.index(BIT[card])
        del stock[turned]
        return self._menu(stock, turned)

    def _with_seat(self, board: Board, card: int) -> list[Board]:
        """Returns a board for each minimal way to give a card a seat.

        The seat may come from the foundations or from the reserve.
        """
        if board & SEATS[card]:
            return [board]
        if BIT[card] & KINGS:
            return []
        result = []
        first, second = parents(card)
        if board & AT_HOME[first]:
            result += self._brought_down(board, first)
        if board & AT_HOME[second]:
            result += self._brought_down(board, second)
        if spare := self._reserve & (BIT[first] | BIT[second]) & board >> UNDEALT:
            for ready in self._with_seat(board, first):  # Siblings take the same seats.
                for parent in members(spare):
                    result.append(ready + SEATED[parent] - self._unmoved[parent])
        return result

    def _brought_down(self, board: Board, card: int) -> list[Board]:
        """Returns a board for each minimal way to bring a card down from its foundation."""
        is_top = not board & AT_HOME.get(card + RANK, 0)
        result = []
        for exposed in (board,) if is_top else self._brought_down(board, card + RANK):
            for ready in self._with_seat(exposed, card):
                result.append(ready + SEATED[card] - AT_HOME[card])
        return result
