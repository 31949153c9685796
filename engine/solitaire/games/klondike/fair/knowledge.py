"""The game as a player knows it, from one card turning up to the next.

It is played on the solver's boards, with the solver's moves. Their prunings only put a step off
or make one that can be taken back, so they cost a player who cannot see the hidden cards nothing.
A board whose root has left hidden cards behind is *waiting*: the next card is not known yet.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from copy import copy

from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.klondike.solver.board import (
    AT_HOME,
    EMPTY_COLUMN,
    HOME,
    LOOSE,
    ROOTS,
    SEATED,
    SEATS,
    UNCOVERED,
    UNDEALT,
    Board,
    Origin,
)
from solitaire.games.klondike.solver.cardsets import (
    BIT,
    CARDS,
    EVERYTHING,
    KINGS,
    RANK,
    CardSet,
    due,
    members,
    safe,
    set_of,
)
from solitaire.games.klondike.solver.moves import Moves, Node
from solitaire.games.klondike.solver.playout import Placement

_BUT_ROOTS = ~(EVERYTHING << ROOTS)
AS_ROOT = {card: (BIT[card] << ROOTS) + (UNCOVERED[card] & -UNCOVERED[card]) for card in CARDS}
"""What each card adds to a board as a root, which offers one seat."""
_FROM_UP = {card: set_of(range(card, max(CARDS) + 1, RANK)) for card in CARDS}
"""A lookup from each card to the set of it and the higher cards of its suit."""


class _FaceUp(Origin):
    """An origin that knows how many cards lie beneath each root, but not which."""

    def __init__(self, position: Position, draw: int) -> None:
        self.depths: dict[int, int] = {}
        self.unseen: CardSet = 0
        super().__init__(position, draw)

    def _stack(self, column: list[int]) -> None:
        if not column:
            return
        *hidden, root = column
        self.depths[root] = len(hidden)
        self.unseen |= set_of(hidden)
        self.unmoved[root] = AS_ROOT[root]
        if hidden:
            self.start -= EMPTY_COLUMN
        else:
            self.unmoved[root] -= EMPTY_COLUMN
            self.bottoms |= BIT[root]


class Knowledge(Moves):
    def __init__(self, position: Position, draw: int) -> None:
        origin = _FaceUp(position, draw)
        super().__init__(origin, origin.ordered)
        self.board = origin.start
        """The board as it lies. In `start`, the cards that can go home at no risk have gone."""
        self.stock = origin.stock[: origin.ordered]
        """The undealt cards in the order of drawing, where that matters."""
        self.depths = origin.depths
        """How many hidden cards lie beneath each root."""
        self.unseen = origin.unseen
        self.covering = set_of(root for root, depth in self.depths.items() if depth)
        """The roots that turn a card up when they leave."""

    def waiting(self, board: Board) -> CardSet:
        """Returns the root that has left hidden cards behind, if there is one."""
        return self.covering & ~(board >> ROOTS)

    def is_decided(self, board: Board) -> bool:
        """Returns whether the win is certain, as the lowest card left is always within reach."""
        if self.stock:
            return not self.unseen and (board >> UNDEALT & EVERYTHING).bit_count() <= 1
        return self.unseen.bit_count() <= bool(self.waiting(board))

    def options(self, node: Node) -> list[Node]:
        """Returns the settled node after each move worth making. A safe root leaves no choice."""
        board, menu = node
        for card in members(safe(board >> HOME & EVERYTHING) & board >> ROOTS):
            if board & UNCOVERED[card]:
                return [(self.settled(self._sent_home(board, card)), menu)]
        return [(self.settled(after), left) for after, left in self.successors(board, menu)]

    def at(self, node: Node) -> Knowledge:
        """Returns the same knowledge, from a board further on."""
        then = copy(self)
        then.board, _ = then.start = node
        return then

    def key(self, node: Node) -> Hashable:
        """Returns a key that is equal for the same game, whichever knowledge it came from."""
        board, _ = node
        undealt = board >> UNDEALT
        stock = bytes([card for card in self.stock if undealt >> card & 1])
        depths = bytes([self.depths[root] for root in members(self.covering)])
        return node, stock, self.covering, depths

    def turned_up(self, node: Node, card: int) -> Knowledge:
        """Returns what is known once a waiting board has shown this card."""
        board, menu = node
        roots = board >> ROOTS
        depth = self.depths[self.waiting(board).bit_length() - 1] - 1
        then = self.at(node)
        then.unseen ^= BIT[card]
        then.covering &= roots
        then.depths = {root: n for root, n in self.depths.items() if BIT[root] & roots}
        if not depth and BIT[card] & KINGS:
            board += EMPTY_COLUMN + SEATED[card]
        else:
            board += AS_ROOT[card]
            then.depths[card] = depth
            then._unmoved = {**self._unmoved, card: AS_ROOT[card]}
            if depth:
                then.covering |= BIT[card]
            else:
                then._bottoms |= BIT[card]
                then._unmoved[card] -= EMPTY_COLUMN
        then.board, then.start = board, (then.settled(board), menu)
        return then

    def steps(self, board: Board, unmoved: CardSet = 0) -> Iterator[tuple[Placement, Board]]:
        """Yields the single steps that can be taken back, and those of the given unmoved cards."""
        home, loose = board >> HOME & EVERYTHING, board >> LOOSE & EVERYTHING
        undealt = board >> UNDEALT & unmoved
        unmoved = undealt | board >> ROOTS & unmoved
        for card in reversed(members(due(home) & (loose | unmoved))):
            if BIT[card] & undealt or board & UNCOVERED[card]:
                yield Placement(card, home=True), self._sent_home(board, card)
        for card in members(unmoved):
            if board & SEATS[card]:
                yield Placement(card, home=False), board + SEATED[card] - self._unmoved[card]
        for card in members(home & ~(home >> RANK)):
            if card in CARDS and board & SEATS[card] and not safe(home ^ BIT[card]) & BIT[card]:
                yield Placement(card, home=False), board + SEATED[card] - AT_HOME[card]

    def equivalents(self, board: Board) -> Search[set[Board]]:
        """Returns every board that differs from a settled one only by reversible steps."""
        found, fresh = {board}, [board]
        while fresh:
            for _, after in self.steps(fresh.pop()):
                if after not in found:
                    found.add(after)
                    fresh.append(after)
            yield
        return found

    def level_start(self) -> Search[None]:
        """Moves `start` to the least of its equivalents, so that they all get the same plan."""
        board, menu = self.start
        while (least := self.settled(min((yield from self.equivalents(board))))) != board:
            board = least
        self.start = board, menu

    def _forced(self, board: Board) -> int:
        """Returns no root, since a board can wait for only one card to turn up."""
        return super()._forced(board & _BUT_ROOTS)

    def _brought_down(self, board: Board, card: int) -> list[Board]:
        is_safe = safe(board >> HOME & EVERYTHING & ~_FROM_UP[card]) & BIT[card]
        return [] if is_safe else super()._brought_down(board, card)
