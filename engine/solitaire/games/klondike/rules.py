"""The rules of Klondike."""

from collections.abc import Iterator

from solitaire.core.cards import ACE, DECK, KING, Card, Pile
from solitaire.core.moves import Effect, Move
from solitaire.core.position import Position, roles_of
from solitaire.core.rules import Deal, Rules

STOCK, WASTE = "s", "w"
COLUMNS = tuple(f"t{n}" for n in range(1, 8))
FOUNDATIONS = tuple(f"f{n}" for n in range(1, 5))
DRAW = Move.named("draw")
UNLIMITED = 255
"""A number of turns of the waste that is never counted down."""

_SOURCES = (WASTE, *COLUMNS, *FOUNDATIONS)


def builds_on(card: Card, top: Card) -> bool:
    """Returns whether the card is one rank lower than `top`, and of the other colour."""
    return card.rank == top.rank - 1 and card.red != top.red


def follows(card: Card, top: Card) -> bool:
    """Returns whether the card is one rank higher than `top`, in the same suit."""
    return card.rank == top.rank + 1 and card.suit is top.suit


def _by_top_card(empty: int, fits: list[list[Card]]) -> dict[Card | None, list[Card]]:
    return {
        None: [card for card in DECK if card.rank == empty],
        **dict(zip(DECK, fits, strict=True)),
    }


_COLUMN_TAKES = _by_top_card(KING, [[c for c in DECK if builds_on(c, top)] for top in DECK])
_FOUNDATION_TAKES = _by_top_card(ACE, [[c for c in DECK if follows(c, top)] for top in DECK])


def after_turn(turns_left: int) -> int:
    return turns_left - (turns_left != UNLIMITED)


def wanted_cards(position: Position) -> dict[Card, list[str]]:
    """Returns the cards that some pile would take now, with those piles, foundations first."""
    piles = position.piles
    result: dict[Card, list[str]] = {}
    for names, takes in ((FOUNDATIONS, _FOUNDATION_TAKES), (COLUMNS, _COLUMN_TAKES)):
        for name in names:
            pile = piles[name]
            for card in takes[pile[-1] if pile else None]:
                result.setdefault(card, []).append(name)
    return result


class Klondike(Rules):
    roles = roles_of(stock=[STOCK], waste=[WASTE], foundation=FOUNDATIONS, column=COLUMNS)
    pile_sizes = (1, 2, 3, 4, 5, 6, 7)
    actions = (DRAW,)
    opening_score = 0

    def __init__(self, draw: int) -> None:
        self.draw = draw

    def set_up(self, deal: Deal) -> Position:
        columns = dict(zip(COLUMNS, deal.tableau, strict=True))
        hidden = {name: len(cards) - 1 for name, cards in columns.items()}
        return Position.of(self.roles, {STOCK: deal.stock[::-1], **columns}, hidden)

    def turns_left(self, position: Position) -> int:
        """Returns how often the waste may still be turned over."""
        return UNLIMITED

    def can_draw(self, position: Position) -> bool:
        piles = position.piles
        return bool(piles[STOCK] or (piles[WASTE] and self.turns_left(position)))

    def legal_moves(self, position: Position) -> Iterator[Move]:
        piles, hidden = position.piles, position.hidden
        if self.can_draw(position):
            yield DRAW
        elif self.is_won(position):
            return
        wanted = wanted_cards(position)
        for source in _SOURCES:
            run = piles[source][hidden.get(source, -1) :]
            for card in run:
                if card in wanted:
                    count = card.rank - run[-1].rank + 1
                    for target in wanted[card]:
                        if target in COLUMNS or (count == 1 and source not in FOUNDATIONS):
                            yield Move(source, target, count)

    def count(self, position: Position, source: str, target: str) -> int:
        if source in COLUMNS and target in COLUMNS and (last := position.top(source)):
            top = position.top(target)
            return (top.rank - 1 if top else KING) - last.rank + 1
        return 1

    def apply(self, position: Position, move: Move) -> Position:
        if not move.action:
            return position.moving(move)
        stock, waste = position.piles[STOCK], position.piles[WASTE]
        if not stock:
            return position.replacing({STOCK: waste[::-1], WASTE: ()})
        return position.replacing({STOCK: stock[: -self.draw], WASTE: waste + self._next(stock)})

    def effect(self, position: Position, move: Move) -> Effect:
        if not move.action:
            return super().effect(position, move)
        stock = position.piles[STOCK]
        return Effect(dealt=self._next(stock), is_redeal=not stock)

    def _next(self, stock: Pile) -> Pile:
        """Returns the cards that a draw turns, in that order."""
        return stock[-self.draw :][::-1]

    def lifts(self, position: Position, pile: str) -> int:
        return len(position.face_up(pile)) if pile in COLUMNS else super().lifts(position, pile)

    def score(self, score: int, move: Move, effect: Effect) -> int:
        if effect.is_redeal:
            return score - min(100 if self.draw == 1 else 20, max(score, 0))
        if move.source in FOUNDATIONS:
            return score - 15
        points = 10 if move.target in FOUNDATIONS else 5 if move.source == WASTE else 0
        return score + points + 5 * len(effect.turned_up)
