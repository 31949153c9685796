"""The moves that a search has to try. docs/klondike-solver.md shows why they are enough."""

from solitaire.solvers.klondike.board import (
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
    Layout,
    seated,
)
from solitaire.solvers.klondike.cardsets import (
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
from solitaire.solvers.klondike.play import Plan, Step

Node = tuple[Board, CardSet]
"""A board, and the stock cards to try from it."""


class Moves:
    def __init__(self, layout: Layout, any_order: bool) -> None:
        self.layout = layout
        self.lifted = layout.lifted
        stock = set_of(layout.stock)
        self.reserve = stock if any_order else 0
        self.first_menu = 0 if any_order else layout.menu(stock, layout.turned)
        self.bits = [BIT[card] for card in layout.stock]

    def forced(self, board: Board) -> int:
        """A card that can go home at no risk, or 0."""
        home = board >> HOME & EVERYTHING
        sure = safe(home)
        if cards := sure & self.reserve & board >> UNDEALT:
            return cards.bit_length() - 1
        cards = home << RANK & board >> LOOSE & EVERYTHING | sure & board >> ROOTS
        while cards:
            card = cards.bit_length() - 1
            if board & UNCOVERED[card]:
                return card
            cards ^= BIT[card]
        return 0

    def sent_home(self, board: Board, card: int) -> Board:
        if board >> LOOSE & BIT[card]:
            return board - SEATED[card] + AT_HOME[card]
        return board + self.lifted[card] + AT_HOME[card]

    def settled(self, board: Board) -> Board:
        while card := self.forced(board):
            board = self.sent_home(board, card)
        return board

    def successors(self, board: Board, menu: CardSet) -> list[Node]:
        lifted = self.lifted
        home = board >> HOME & EVERYTHING
        roots = board >> ROOTS & EVERYTHING
        undealt = board >> UNDEALT & EVERYTHING
        face_up = roots | board >> LOOSE & EVERYTHING
        reserve = undealt & self.reserve
        wanted = due(home)
        can_land = seated(board) | children(home | reserve)
        result = []

        for card in members(wanted & (face_up | reserve)):
            after = board
            while BIT[card] & reserve:
                after += lifted[card] + AT_HOME[card]
                card += RANK
            if BIT[card] & face_up:
                for ready in self._with_seat(after, child(card)):
                    result.append((self.sent_home(ready, card), menu))

        movers = roots & can_land
        kings_waiting = (KINGS & (roots | undealt | home)).bit_count()
        if kings_waiting * EMPTY_COLUMN <= board & EMPTY_COLUMNS:
            movers &= ~self.layout.bottoms
        for card in members(movers):
            for ready in self._with_seat(board, card):
                result.append((ready + lifted[card] + SEATED[card], menu))

        for card in members(menu & (wanted | can_land)):
            landings = [ready + SEATED[card] for ready in self._with_seat(board, card)]
            if BIT[card] & wanted:
                landings.append(board + AT_HOME[card])
            if landings:
                next_menu = self._menu_after(undealt, card)
                for after in landings:
                    result.append((after + lifted[card], next_menu))
        return result

    def forced_steps(self, board: Board) -> Plan:
        plan = []
        while card := self.forced(board):
            plan.append(Step(card, True))
            board = self.sent_home(board, card)
        return plan

    def steps_between(self, node: Node, goal: Board) -> Plan:
        board = node[0]
        after = next(after for after, _ in self.successors(*node) if self.settled(after) == goal)
        arrived = after & ~board
        down = [Step(card, False) for card in members(arrived >> LOOSE & EVERYTHING)]
        up = [Step(card, True) for card in members(arrived >> HOME & EVERYTHING)]
        return down + up[::-1] + self.forced_steps(after)

    def _menu_after(self, undealt, card):
        cards = [bit for bit in self.bits if bit & undealt]
        turned = cards.index(BIT[card])
        del cards[turned]
        this_pass = sum(cards[turned - 1 :: 3]) if turned else 0
        return this_pass | sum(cards[2::3]) | sum(cards[-1:])

    def _with_seat(self, board: Board, card: int) -> list[Board]:
        """Every least way to make a seat for a card, from the reserve and the foundations."""
        if board & SEATS[card]:
            return [board]
        if BIT[card] & KINGS:
            return []
        result = []
        for parent in parents(card):
            if board >> HOME & BIT[parent]:
                result += self._taken_down(board, parent)
            elif board >> UNDEALT & self.reserve & BIT[parent]:
                for ready in self._with_seat(board, parent):
                    result.append(ready + self.lifted[parent] + SEATED[parent])
        return result

    def _taken_down(self, board: Board, card: int) -> list[Board]:
        above = card + RANK
        buried = above < WIDTH and board >> HOME & BIT[above]
        result = []
        for exposed in self._taken_down(board, above) if buried else (board,):
            for ready in self._with_seat(exposed, card):
                result.append(ready - AT_HOME[card] + SEATED[card])
        return result
