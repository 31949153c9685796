"""The translation of placements into the moves of the real game."""

from solitaire.core.cards import Card
from solitaire.core.moves import Move
from solitaire.core.position import Position
from solitaire.games.klondike.rules import COLUMNS, DRAW, STOCK, WASTE, Klondike, wanted_cards
from solitaire.games.klondike.solver.cardsets import CARDS, CardSet, number, set_of
from solitaire.games.klondike.solver.playout import Path, Placement


class Transcript:
    """A real position that follows a path, and the moves that it has made."""

    def __init__(self, rules: Klondike, position: Position) -> None:
        self._rules = rules
        self._position = position
        self.moves: list[Move] = []

    def tops(self) -> CardSet:
        """Returns the column cards that have nothing on them."""
        return set_of(number(top) for name in COLUMNS if (top := self._position.top(name)))

    def follow(self, placement: Placement, rest: Path) -> None:
        """Makes a placement, with the draws or the hop that it takes for granted."""
        card = CARDS[placement.card]
        source, pile = next(item for item in self._position.piles.items() if card in item[1])
        if source in (STOCK, WASTE):
            source = WASTE
            while self._position.top(WASTE) != card:
                self._make(DRAW)
        elif placement.home and pile[-1] != card:
            self._carry(source, self._column_for(pile[pile.index(card) + 1], rest))
        target = (
            wanted_cards(self._position)[card][0]
            if placement.home
            else self._column_for(card, rest)
        )
        self._carry(source, target)

    def _carry(self, source: str, target: str) -> None:
        self._make(Move(source, target, self._rules.count(self._position, source, target)))

    def _make(self, move: Move) -> None:
        self.moves.append(move)
        self._position = self._rules.apply(self._position, move)

    def _column_for(self, card: Card, rest: Path) -> str:
        """Returns the column for a card. Covering the parent that leaves later may save a hop."""
        leaving = [CARDS[placement.card] for placement in rest if placement.home]

        def stay(name: str) -> int:
            top = self._position.top(name)
            return leaving.index(top) if top else 0

        return max(
            (name for name in wanted_cards(self._position)[card] if name in COLUMNS), key=stay
        )
