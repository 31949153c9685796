"""What every game's rules supply, and what follows from them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from solitaire.cards import DECK, Pile
from solitaire.position import Move, Position, ends
from solitaire.shuffle import shuffled
from solitaire.text import InputError, excerpt, tr

LAST_DEAL = 999_999_999


class Deal(NamedTuple):
    tableau: tuple[Pile, ...]
    stock: Pile
    """In the order in which it is drawn."""
    number: int | None = None


class Rules(ABC):
    pack: Pile = DECK
    """The cards that are shuffled. Those that the tableau does not take are the stock."""
    pile_sizes: tuple[int, ...]
    foundations: tuple[str, ...]
    solver = ""
    """The game's own package under `solvers`, if it has one."""

    @abstractmethod
    def set_up(self, deal: Deal) -> Position:
        """Lay the cards out."""

    @abstractmethod
    def legal_moves(self, position: Position) -> Iterator[Move]:
        """The one definition of what is allowed."""

    @abstractmethod
    def apply(self, position: Position, move: Move) -> Position:
        """Make a move that came from `legal_moves`. Any other goes through `play`."""

    def lifts(self, position: Position, pile: str) -> int:
        """How many of a pile's cards a player may pick up, whether or not they can land."""
        return min(1, len(position.face_up(pile)))

    def score(self, score: int, position: Position, move: Move) -> int:
        """The score after a move, in a game that keeps one."""
        return score

    def home(self, position: Position) -> int:
        """How many cards are on the foundations."""
        return sum([len(position.piles[name]) for name in self.foundations])

    def is_won(self, position: Position) -> bool:
        return self.home(position) == sum(map(len, position.piles.values()))

    def carried(self, position: Position, move: Move) -> Pile:
        """The cards that a legal move takes from its source. A word such as `draw` has none."""
        source, target = ends(move)
        if not target:
            return ()
        return position.piles[source][len(self.apply(position, move).piles[source]) :]

    def play(self, position: Position, move: Move) -> Position:
        if move not in self.legal_moves(position):
            raise InputError(tr("{move} is not a legal move here", move=excerpt(move)))
        return self.apply(position, move)

    def replay(self, position: Position, moves: Iterable[Move]) -> list[Position]:
        """The position before the first move, and after each."""
        positions = [position]
        try:
            for move in moves:
                positions.append(self.play(positions[-1], move))
        except InputError as error:
            raise InputError(tr("move {n}: {cause}", n=len(positions), cause=error)) from None
        return positions

    def deal(self, number: int) -> Deal:
        cards = iter(shuffled(self.pack, number))
        tableau = tuple(tuple(islice(cards, size)) for size in self.pile_sizes)
        return Deal(tableau, tuple(cards), number)
