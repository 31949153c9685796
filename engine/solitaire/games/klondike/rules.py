"""The rules of Klondike."""

from collections.abc import Iterator

from solitaire.cards import ACE, DECK, KING, Card
from solitaire.position import STOCK, WASTE, Move, Position, ends
from solitaire.rules import Deal, Rules

COLUMNS = tuple(f"t{n}" for n in range(1, 8))
FOUNDATIONS = tuple(f"f{n}" for n in range(1, 5))
DRAW = "draw"


def builds_on(card: Card, top: Card) -> bool:
    """One rank lower, and of the other colour."""
    return card.rank == top.rank - 1 and card.red != top.red


def follows(card: Card, top: Card) -> bool:
    """The next rank up in the same suit."""
    return card.rank == top.rank + 1 and card.suit is top.suit


def _by_top_card(empty: int, fits: list[list[Card]]) -> dict[Card | None, list[Card]]:
    return {
        None: [card for card in DECK if card.rank == empty],
        **dict(zip(DECK, fits, strict=True)),
    }


_COLUMN_TAKES = _by_top_card(KING, [[c for c in DECK if builds_on(c, top)] for top in DECK])
_FOUNDATION_TAKES = _by_top_card(ACE, [[c for c in DECK if follows(c, top)] for top in DECK])


def openings(position: Position) -> dict[Card, list[str]]:
    """The cards that some pile would take now, with those piles, foundations first."""
    piles = position.piles
    result: dict[Card, list[str]] = {}
    for names, takes in ((FOUNDATIONS, _FOUNDATION_TAKES), (COLUMNS, _COLUMN_TAKES)):
        for name in names:
            pile = piles[name]
            for card in takes[pile[-1] if pile else None]:
                result.setdefault(card, []).append(name)
    return result


class Klondike(Rules):
    pile_sizes = (1, 2, 3, 4, 5, 6, 7)
    foundations = FOUNDATIONS
    solver = "klondike"

    def __init__(self, draw: int) -> None:
        self.draw = draw

    def set_up(self, deal: Deal) -> Position:
        columns = dict(zip(COLUMNS, deal.tableau, strict=True))
        piles = {STOCK: deal.stock[::-1], WASTE: (), **dict.fromkeys(FOUNDATIONS, ()), **columns}
        return Position(piles, {name: len(cards) - 1 for name, cards in columns.items()})

    def legal_moves(self, position: Position) -> Iterator[Move]:
        piles = position.piles
        if piles[STOCK] or piles[WASTE]:
            yield DRAW
        elif self.is_won(position):
            return
        wanted = openings(position)
        for source in (WASTE, *COLUMNS, *FOUNDATIONS):
            pile = piles[source]
            for card in pile[position.hidden.get(source, -1) :]:
                for target in wanted.get(card, ()):
                    if target in COLUMNS or (card is pile[-1] and source not in FOUNDATIONS):
                        yield f"{source}-{target}"

    def apply(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return self._drawn(position)
        source, target = ends(move)
        count = 1
        if source in COLUMNS and target in COLUMNS:
            top = position.top(target)
            head_rank = top.rank - 1 if top else KING
            count = head_rank - position.piles[source][-1].rank + 1
        return position.moving(source, target, count)

    def _drawn(self, position: Position) -> Position:
        stock, waste = position.piles[STOCK], position.piles[WASTE]
        if not stock:
            return position.replacing({STOCK: waste[::-1], WASTE: ()})
        turned = stock[-self.draw :][::-1]
        return position.replacing({STOCK: stock[: -self.draw], WASTE: waste + turned})

    def lifts(self, position: Position, pile: str) -> int:
        return len(position.face_up(pile)) if pile in COLUMNS else super().lifts(position, pile)

    def score(self, score: int, position: Position, move: Move) -> int:
        source, target = ends(move)
        if move == DRAW:
            cost = 0 if position.piles[STOCK] else 100 if self.draw == 1 else 20
            return score - min(cost, max(score, 0))
        if source in FOUNDATIONS:
            return score - 15
        turns_up = self.apply(position, move).hidden != position.hidden
        return score + (10 if target in FOUNDATIONS else 5 if source == WASTE else 0) + 5 * turns_up
