"""What every game's rules supply, and what follows from them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from solitaire.core.cards import DECK, KING, Card, Pile
from solitaire.core.faults import at_move, illegal_move
from solitaire.core.messages import InputError
from solitaire.core.moves import Effect, Move
from solitaire.core.position import Position, Role
from solitaire.core.shuffle import shuffled

LAST_DEAL = 999_999_999
_COUNTED = re.compile(r"(?P<pile>.+)x(?P<count>[1-9][0-9]?)")


class Deal(NamedTuple):
    tableau: tuple[Pile, ...]
    stock: Pile
    """The stock's cards, in the order in which they are drawn."""
    number: int | None = None
    placed: tuple[tuple[str, Pile], ...] = ()
    """The cells and foundations that have cards, in a layout from the middle of a game."""


class Rules(ABC):
    roles: Mapping[str, Role]
    """The role of every pile, by its name."""
    pack: Pile = DECK
    """The cards that are shuffled. Those that the tableau does not take are the stock."""
    pile_sizes: tuple[int, ...]
    """The number of cards that each column or slot is dealt."""
    covers: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    """The slots that lie over each slot."""
    starts_anywhere = False
    """A record may spell out any position, and `set_up` then lays out `Deal.placed` too."""
    actions: tuple[Move, ...] = ()
    """The moves that are not made with a card, such as `draw`."""
    stake = 0
    """The points that a deal costs. A game with a stake keeps a running total of its scores."""
    opening_score: int | None = None
    """The points that a game starts with, before any stake, or None if it keeps no score."""
    has_public_numbers = False
    """The deal numbers are those of other programs too, and players go through them in order."""

    @abstractmethod
    def set_up(self, deal: Deal) -> Position:
        """Returns the position in which a deal starts."""

    @abstractmethod
    def legal_moves(self, position: Position) -> Iterator[Move]:
        """Yields every legal move. This is the one definition of what is allowed."""

    def apply(self, position: Position, move: Move) -> Position:
        """Returns the position after a move from `legal_moves`.

        Any other move must go to `play`.
        """
        return position.moving(move)

    def effect(self, position: Position, move: Move) -> Effect:
        """Returns what a legal move does. A game with actions overrides this for them."""
        pile = position.piles[move.source]
        if move.discard:
            return Effect(moved=(position.piles[move.target][-1], pile[-1]))
        rest = len(pile) - move.count
        is_turned_up = rest and position.hidden.get(move.source) == rest
        return Effect(moved=pile[rest:], turned_up=pile[rest - 1 : rest] if is_turned_up else ())

    def between(self, position: Position, source: str, target: str) -> Move:
        """Returns the move that `SOURCE-TARGET` stands for, if it is legal."""
        return Move(source, target, self.count(position, source, target))

    def count(self, position: Position, source: str, target: str) -> int:
        """Returns how many cards a legal `SOURCE-TARGET` without an `xN` moves."""
        return 1

    def lifts(self, position: Position, pile: str) -> int:
        """Returns how many of a pile's cards a player may pick up, whether or not they can land."""
        return min(1, len(position.face_up(pile)))

    def score(self, score: int, move: Move, effect: Effect) -> int:
        """Returns the points earned after a move, in a game that keeps a score."""
        return score

    def covering(self, position: Position, pile: str) -> list[str]:
        """Returns the slots whose cards lie over a pile now."""
        return [name for name in self.covers.get(pile, ()) if position.piles[name]]

    def freed_by(self, position: Position, move: Move) -> Iterator[str]:
        """Yields the slots whose cards a move sets free."""
        gone = (move.source, move.target)
        under = (other for name in gone for other in self.beneath.get(name, ()))
        for name in dict.fromkeys(under):
            if position.piles[name] and set(self.covering(position, name)) <= set(gone):
                yield name

    @cached_property
    def beneath(self) -> dict[str, tuple[str, ...]]:
        """The slots that each slot lies over."""
        covers = self.covers
        return {name: tuple(other for other in covers if name in covers[other]) for name in covers}

    def piles_in(self, *roles: Role) -> tuple[str, ...]:
        return tuple(name for name, role in self.roles.items() if role in roles)

    @cached_property
    def tableau(self) -> tuple[str, ...]:
        return self.piles_in(Role.COLUMN, Role.SLOT)

    @cached_property
    def foundations(self) -> tuple[str, ...]:
        return self.piles_in(Role.FOUNDATION)

    @cached_property
    def _stock_and_waste(self) -> tuple[str, ...]:
        return self.piles_in(Role.STOCK, Role.WASTE)

    def cards_left(self, position: Position) -> int:
        """Returns how many cards have yet to go home."""
        return position.card_count - self.home(position)

    def home(self, position: Position) -> int:
        """Returns how many cards are on the foundations."""
        piles = position.piles
        return sum([len(piles[name]) for name in self.foundations])

    def undealt(self, position: Position) -> int:
        """Returns how many cards are in the stock and the waste."""
        piles = position.piles
        return sum([len(piles[name]) for name in self._stock_and_waste])

    def is_whole_suit(self, foundation: Pile) -> bool:
        return len(foundation) == KING

    def is_won(self, position: Position) -> bool:
        return self.home(position) == position.card_count

    def legal_move(self, position: Position, given: Move | str) -> Move:
        """Returns the move, which may be given in notation.

        Raises `InputError` if it is illegal.
        """
        move = self._meaning(position, given) if isinstance(given, str) else given
        if move not in self.legal_moves(position):
            raise InputError(illegal_move(given))
        return move

    def play(self, position: Position, move: Move | str) -> Position:
        return self.apply(position, self.legal_move(position, move))

    def follow(
        self, position: Position, moves: Iterable[Move | str], *, is_trusted: bool = False
    ) -> Iterator[tuple[Move, Position]]:
        """Yields each move with the position after it.

        Trusted moves go unchecked, which is several times faster.
        """
        for number, given in enumerate(moves, 1):
            try:
                if not is_trusted:
                    move = self.legal_move(position, given)
                else:
                    move = self._meaning(position, given) if isinstance(given, str) else given
            except InputError as error:
                raise InputError(at_move(number, error.text)) from None
            position = self.apply(position, move)
            yield move, position

    def replay(self, position: Position, moves: Iterable[Move | str]) -> list[Position]:
        """Returns the position before the first move, and after each."""
        return [position, *(after for _, after in self.follow(position, moves))]

    def _meaning(self, position: Position, text: str) -> Move:
        source, _, target = text.partition("-")
        if source in self.roles and target in self.roles:
            return self.between(position, source, target)
        if (found := _COUNTED.fullmatch(target)) and {source, found["pile"]} <= self.roles.keys():
            return Move.to_space(source, found["pile"], int(found["count"]))
        for action in self.actions:
            if action.action == text:
                return action
        raise InputError(illegal_move(text))

    def deal(self, number: int) -> Deal:
        return self.deal_out(shuffled(self.pack, number), number)

    def deal_out(self, order: Iterable[Card], number: int | None = None) -> Deal:
        """Returns the deal of the cards in this order.

        A twin's deck depends only on its place, so equal deals are alike in every way.
        """
        twins: dict[Card, list[Card]] = {}
        for card in self.pack:
            twins.setdefault(card, []).append(card)
        cards = (twins[card].pop() for card in order)
        tableau = tuple(tuple(islice(cards, size)) for size in self.pile_sizes)
        return Deal(tableau, tuple(cards), number)
