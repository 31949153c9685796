"""What a good player notices about a board: where each card is, and how soon it could move.

Pair n is the siblings 2n and 2n + 1.
"""

from solitaire.games.klondike.fair.knowledge import Knowledge
from solitaire.games.klondike.solver import board as boards
from solitaire.games.klondike.solver.cardsets import (
    BIT,
    EVERYTHING,
    RANK,
    WIDTH,
    CardSet,
    children,
    due,
    members,
)
from solitaire.games.klondike.solver.moves import Node

HOME, LOOSE, BOTTOM, ROOT, HIDDEN, IN_REACH, NEAR, FAR = range(8)
"""A card's place. A bottom is a root that hides nothing, and a near card is one that playing a
card from the stock may bring into reach."""

AT_ONCE, BY_CHAIN, BY_EMPTYING, NO_COLUMN, BY_LUCK = range(5)
"""A pair's prospect of a seat. A chain is built of spare cards. `BY_LUCK` is raised by the number
of hidden cards that would help, up to three."""

PAIRS = WIDTH // 2
ABOVE = [(pair ^ 1) + 2 for pair in range(PAIRS)]
"""A lookup from each pair to the pair that are its parents."""
NO_PAIR = 36
_PAIR_OF = [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for a in range(8)] for b in range(8)]
"""A lookup that gives one number for the places of two siblings, in either order."""


class Survey:
    def __init__(self, known: Knowledge, node: Node) -> None:
        board, self.menu = node
        self.home = board >> boards.HOME & EVERYTHING
        self.loose = board >> boards.LOOSE & EVERYTHING
        self.roots = board >> boards.ROOTS & EVERYTHING
        self.undealt = board >> boards.UNDEALT & EVERYTHING
        self.hidden = known.unseen
        self.deep = self.roots & known.covering
        self.empty = (board & boards.EMPTY_COLUMNS) // boards.EMPTY_COLUMN
        self.stock = [card for card in known.stock if BIT[card] & self.undealt]
        in_reach = self.menu if self.stock else self.undealt
        self.spare = self.home | in_reach
        """The cards that can be fetched to make a seat."""
        self.blocking = self.deep | self.undealt & ~in_reach
        """The known cards that are hard to play: roots on hidden cards, and those out of reach."""

        self.ready, self.lands = due(self.home), boards.landing(board) & EVERYTHING
        at_hand = in_reach | self._near()
        soon, soon_home, movable = self.lands, self.ready, at_hand | self.roots | self.loose
        for _ in range(3):
            soon |= children(soon & at_hand)
            soon_home |= (soon_home & movable) << RANK
        self.soon = soon
        """The cards that get a seat from three cards of the stock at most."""
        self._later, self._hopeful = soon | soon_home, children(self.hidden)

        self.places = places = self._places(in_reach, at_hand)
        self.pairs = [_PAIR_OF[places[n]][places[n + 1]] for n in range(0, WIDTH, 2)]
        self.pairs += NO_PAIR, NO_PAIR
        self.prospects = self._prospects()
        self._count_suits()

    def ease(self, card: int) -> int:
        """Returns how soon a card can move.

        It is 0 for home now, 1 for a column now, 2 for soon, 3 for onto a card that is still
        hidden, and 4 otherwise.
        """
        bit = BIT[card]
        if bit & self.ready:
            return 0
        if bit & self.lands:
            return 1
        return 2 if bit & self._later else 3 if bit & self._hopeful else 4

    def _near(self) -> CardSet:
        playable, near, shifts = (self.lands | self.ready) & self.menu, 0, 0
        for place, card in enumerate(self.stock[:-1]):
            if shifts > place % 3 or BIT[self.stock[place + 1]] & playable:
                near |= BIT[card]
            shifts += playable >> card & 1
        return near

    def _places(self, in_reach: CardSet, at_hand: CardSet) -> list[int]:
        places = [HOME] * WIDTH
        bottoms, near, far = self.roots ^ self.deep, at_hand ^ in_reach, self.undealt ^ at_hand
        sets = self.loose, bottoms, self.deep, self.hidden, in_reach, near, far
        for place, cards in enumerate(sets, LOOSE):
            for card in members(cards):
                places[card] = place
        return places

    def _prospects(self) -> list[int]:
        kings = AT_ONCE if self.empty else BY_EMPTYING if self.roots ^ self.deep else NO_COLUMN
        prospects = [AT_ONCE] * (PAIRS - 2) + [kings, kings]
        for pair in range(PAIRS - 3, -1, -1):
            if self.lands & BIT[2 * pair]:
                continue
            above = ABOVE[pair]
            hidden_parents = (self.hidden >> 2 * above & 0b11).bit_count()
            theirs = prospects[above]
            if not self.spare >> 2 * above & 0b11:
                prospects[pair] = BY_LUCK + hidden_parents
            elif theirs <= BY_CHAIN:
                prospects[pair] = BY_CHAIN
            elif theirs == BY_EMPTYING and not hidden_parents:
                prospects[pair] = BY_EMPTYING
            else:
                prospects[pair] = BY_LUCK + min(hidden_parents + max(theirs - BY_LUCK, 0), 3)
        return prospects

    def _count_suits(self) -> None:
        self.before: dict[int, tuple[int, int, int]] = {}
        """Three counts for each card that is not home: the cards that must go home first, those of
        them that are hidden (up to three), and those that are blocking (up to two)."""
        places, blocking = self.places, self.blocking
        for first in members(self.ready):
            unseen = blocked = 0
            for distance, card in enumerate(range(first, WIDTH, RANK)):
                self.before[card] = distance, unseen, blocked
                if places[card] == HIDDEN:
                    unseen += unseen < 3
                elif blocked < 2 and blocking & BIT[card]:
                    blocked += 1

    def delay(self, card: int) -> int:
        """Returns what keeps a card from home: 0 nothing, 1 known cards, 2 to 4 hidden ones."""
        _, unseen, blocked = self.before[card]
        return 1 + unseen if unseen else min(blocked, 1)
