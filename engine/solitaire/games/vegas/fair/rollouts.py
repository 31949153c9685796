"""Rollouts: quick games to the end, by a plain player who looks at no card before it shows."""

from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from solitaire.core.fair import Observation
from solitaire.core.shuffle import shuffled
from solitaire.games.klondike.fair.knowledge import AS_ROOT, Knowledge
from solitaire.games.klondike.rules import WASTE
from solitaire.games.klondike.solver.board import (
    AT_HOME,
    EMPTY_COLUMN,
    HOME,
    LOOSE,
    ROOTS,
    SEATED,
    UNCOVERED,
    UNDEALT,
    Board,
    landing,
)
from solitaire.games.klondike.solver.cardsets import (
    BASES,
    BIT,
    EVERYTHING,
    KINGS,
    RANK,
    CardSet,
    children,
    members,
    number,
    set_of,
)

_NO_RESERVE = 3
"""The draw to give `Knowledge`, which keeps the stock's order for any draw of more than one."""
_UNMOVED = EVERYTHING << ROOTS | EVERYTHING << UNDEALT


class Sample(NamedTuple):
    """One way that the unknown cards could lie."""

    beneath: dict[int, int]
    """What each unmoved card of a column lies on, or 0."""
    depths: dict[int, int]
    bottoms: CardSet
    undealt: list[CardSet]
    """The waste and then the stock."""


class Choice(NamedTuple):
    """The board after a move, which may still wait for a card to turn up."""

    board: Board
    is_draw: bool = False


class Rollouts(Knowledge):
    def __init__(self, observation: Observation, draw: int) -> None:
        position = observation.canonical
        super().__init__(position, _NO_RESERVE)
        self._step, self._turns_left = draw, position.redeals
        self._turned = len(position.piles[WASTE])
        self._unknown = [number(card) for card in observation.unseen]
        self._seen = self.stock[: self._turned] if position.is_stock_secret else self.stock
        self.top: CardSet = BIT[self.stock[self._turned - 1]] if self._turned else 0
        """The waste's top card, as a set that may be empty."""

    @property
    def is_start_decided(self) -> bool:
        board, _ = self.start
        return self.is_decided(board)

    def choices(self, can_draw: bool) -> list[Choice]:
        """Returns the moves that cannot be taken back, those that look best first."""
        board, _ = self.start
        is_king_waiting = KINGS & (self.covering | self.top) & ~landing(board)

        def appeal(after: Board) -> float:
            if waiting := self.waiting(after):
                return 10 + self.depths[waiting.bit_length() - 1]
            goes_home = (after & ~board) >> HOME & EVERYTHING
            if board & ~after & self.top << UNDEALT:
                return 3 if goes_home else 2
            return 4 if goes_home or is_king_waiting else -1

        afters = self._ways_out(board)
        ranked = [(appeal(after), Choice(after)) for after in afters]
        # To draw while a card can turn up only buries the waste's.
        if can_draw and not any(map(self.waiting, afters)):
            ranked.append((0, Choice(board, is_draw=True)))
        return [choice for _, choice in sorted(ranked, key=itemgetter(0), reverse=True)]

    def _ways_out(self, start: Board) -> list[Board]:
        """Returns the boards on which a root or the waste's card has just moved.

        Any moves that can be taken back may come first.
        """
        found, around = dict[Board, None](), [start]
        for board in around:
            for after, _ in self.options((board, self.top)):
                if (after ^ start) & _UNMOVED:
                    found[after] = None
                elif after not in around:
                    around.append(after)
        return list(found)

    def sample(self, seed: int) -> Sample:
        cards = iter(shuffled(self._unknown, seed))
        beneath: dict[int, int] = {}
        depths: dict[int, int] = {}
        for root, depth in self.depths.items():
            column = [root, *islice(cards, depth), 0]
            beneath.update(pairwise(column))
            depths.update(zip(column, range(depth, -1, -1), strict=False))
        bottoms = set_of(card for card, under in beneath.items() if not under)
        return Sample(beneath, depths, bottoms, [BIT[card] for card in (*self._seen, *cards)])

    def cards_home(self, choice: Choice, sample: Sample) -> int:
        """Returns how many cards are home at the end of the rollout of a choice in a sample."""
        board, must_draw = choice
        waste, stock = [0, *sample.undealt[: self._turned]], sample.undealt[self._turned :][::-1]
        turns_left, step = self._turns_left, self._step
        if waiting := self.waiting(board):
            board += AS_ROOT[sample.beneath[waiting.bit_length() - 1]]
        if waste[-1] & ~(board >> UNDEALT):
            waste.pop()
        while True:
            home = board >> HOME & EVERYTHING
            due, fitting = home << RANK & ~home, landing(board) | children(home)
            top = waste[-1]
            if must_draw:
                must_draw, worth_a_look = False, EVERYTHING
            elif after := self._loose_card_home(board, due) or self._root_moved(
                board, due, fitting, top, sample
            ):
                board = after
                continue
            elif top & (due | fitting) and (after := self._top_played(board, due, top)):
                board = after
                waste.pop()
                continue
            else:
                worth_a_look = due | fitting | KINGS
            top = 0
            while not top & worth_a_look:
                if stock:
                    waste += stock[: -step - 1 : -1]
                    del stock[-step:]
                elif turns_left and waste[-1]:
                    waste, stock, turns_left = [0], waste[:0:-1], turns_left - 1
                else:
                    return (home & ~BASES).bit_count()
                top = waste[-1]

    def _top_played(self, board: Board, due: CardSet, top: CardSet) -> Board:
        """Returns the board after the waste's top card is played, or 0 if it cannot be."""
        card = top.bit_length() - 1
        board -= top << UNDEALT
        if top & due:
            return board + AT_HOME[card]
        return seats[0] + SEATED[card] if (seats := self._with_seat(board, card)) else 0

    def _loose_card_home(self, board: Board, due: CardSet) -> Board:
        """Returns the board after a loose card has gone home, or 0 if none can."""
        for card in members(cards) if (cards := due & board >> LOOSE & EVERYTHING) else ():
            if board & UNCOVERED[card]:
                return board + AT_HOME[card] - SEATED[card]
        return 0

    def _root_moved(
        self, board: Board, due: CardSet, fitting: CardSet, top: CardSet, sample: Sample
    ) -> Board:
        """Returns the board after the root that hides the most has moved, or 0 if none can.

        A column is emptied by a move to another only for a King that is waiting.
        """
        roots, bottoms = board >> ROOTS & EVERYTHING, sample.bottoms
        is_awaited = KINGS & (roots & ~bottoms | top) & ~fitting
        across = fitting & ~(bottoms & KINGS if is_awaited else bottoms)
        if not (movers := roots & (due | across)):
            return 0
        for card in sorted(members(movers), key=sample.depths.__getitem__, reverse=True):
            if BIT[card] & due and board & UNCOVERED[card]:
                after = board + AT_HOME[card]
            elif BIT[card] & across and (seats := self._with_seat(board, card)):
                after = seats[0] + SEATED[card]
            else:
                continue
            under = sample.beneath[card]
            return after - AS_ROOT[card] + (AS_ROOT[under] if under else EMPTY_COLUMN)
        return 0
