"""One search that both finds wins and proves losses, since it never forgets an open node.

Open nodes wait in a queue for each number of unmoved cards, and the queues take turns, from the
deal down to the end of the game. Each round is a greedy dive, yet it starts by reconsidering an
early choice, which a depth-first search would not do until it had exhausted all the later ones.
"""

from heapq import heappop, heappush
from itertools import cycle, pairwise

from solitaire.core.search import Search
from solitaire.games.klondike.solver.board import (
    COST,
    COST_BITS,
    ROOTS,
    UNDEALT,
    UNMOVED,
    UNMOVED_MASK,
    Board,
    is_won,
)
from solitaire.games.klondike.solver.cardsets import EVERYTHING, CardSet
from solitaire.games.klondike.solver.garbage import discard
from solitaire.games.klondike.solver.moves import Moves, Node
from solitaire.games.klondike.solver.playout import Path
from solitaire.search.meter import Meter

# A queue entry is one integer, for its size and its quick comparison. From the top down, it holds
# a priority, the board, the menu, and the place in the trail of the entry that led to it.
_MENU = 20
_BOARD_BITS = COST + COST_BITS
_PLACE_MASK = (1 << _MENU) - 1
_BOARD_MASK = (1 << _BOARD_BITS) - 1

_CROWDING_COST = 12
"""The cost of each doubling of the nodes with the same roots, or the same undealt cards.

It turns the search away from a corner that looks good and has been tried in a thousand variations.
"""
_TALLIES = 8179
"""Card sets share a fixed number of tallies. A clash only disturbs the order of the search."""

_SHARDS = 61
"""The seen boards are split among dictionaries, since a large one stalls the page as it grows."""


class Exploration:
    def __init__(self, moves: Moves) -> None:
        self.nodes = 0
        """How many nodes have been found."""
        self.won = False
        self._moves = moves
        self._board_at, self._menu_mask = _MENU + moves.menu_bits, (1 << moves.menu_bits) - 1
        self._waiting = 1
        self._trail: list[int] = []
        """The entries that have been expanded."""
        self._menus_seen: list[dict[Board, CardSet]] = [{} for _ in range(_SHARDS)]
        self._same_roots = [0] * _TALLIES
        self._same_undealt = [0] * _TALLIES

        board, menu = moves.start
        self._menus_seen[board % _SHARDS][board] = menu
        self._queues: list[list[int]] = [[] for _ in range(board >> UNMOVED & UNMOVED_MASK)]
        self._queues.append([board << self._board_at | menu << _MENU])
        self._turns = filter(None, cycle(self._queues[::-1]))

    @property
    def lost(self) -> bool:
        return not (self._waiting or self.won)

    def run(self, budget: int) -> Search[None]:
        """Searches until the game is decided, or about `budget` more nodes are found."""
        meter, trail = Meter(budget), self._trail
        while self._waiting and not self.won and meter.left > 0:
            place, known = len(trail), self.nodes
            trail.append(heappop(next(self._turns)))
            self._waiting -= 1
            board, menu = self._node(place)
            if is_won(board):
                self.won = True
                break
            for after, next_menu in self._moves.successors(board, menu):
                self._reach(self._moves.settled(after), next_menu, place)
            if meter.step(self.nodes - known):
                yield

    def path(self) -> Search[Path]:
        """Returns the placements that win. Call it only once the game is won."""
        places = [len(self._trail) - 1]
        while places[-1]:
            places.append(self._trail[places[-1]] & _PLACE_MASK)
        path = self._moves.opening()
        for node, (board, _) in pairwise(map(self._node, reversed(places))):
            path += self._moves.between(node, board)
            yield
        return path

    def close(self) -> None:
        """Discards the search's memory. The verdict and the count of nodes remain."""
        discard([*self._menus_seen, self._trail, *self._queues])

    def _node(self, place: int) -> Node:
        entry = self._trail[place]
        return entry >> self._board_at & _BOARD_MASK, entry >> _MENU & self._menu_mask

    def _reach(self, board: Board, menu: CardSet, place: int) -> None:
        """Queues a node that the trail's entry at `place` leads to, unless it is nothing new."""
        shard = self._menus_seen[board % _SHARDS]
        seen = shard.get(board)
        if seen is None:
            shard[board] = menu
        elif menu := menu & ~seen:
            # A known board with the waste elsewhere: only the cards newly in reach need trying.
            shard[board] = seen | menu
        else:
            return
        same_roots, same_undealt = self._same_roots, self._same_undealt
        same_roots[roots := (board >> ROOTS & EVERYTHING) % _TALLIES] += 1
        same_undealt[undealt := (board >> UNDEALT & EVERYTHING) % _TALLIES] += 1
        crowding = (same_roots[roots] * same_undealt[undealt]).bit_length()
        priority = (board >> COST) + _CROWDING_COST * crowding
        priority -= self._moves.menu_worth * menu.bit_count()
        entry = (priority << _BOARD_BITS | board) << self._board_at | (menu << _MENU | place)
        heappush(self._queues[board >> UNMOVED & UNMOVED_MASK], entry)
        self._waiting += 1
        self.nodes += 1
