"""The rules of Spider."""

from collections.abc import Iterator

from solitaire.core.cards import ACE, KING, Card, Pile, Suit
from solitaire.core.moves import Effect, Move
from solitaire.core.position import Position, roles_of
from solitaire.core.rules import Deal, Rules

STOCK = "s"
COLUMNS = tuple(f"t{n}" for n in range(1, 11))
FOUNDATIONS = tuple(f"f{n}" for n in range(1, 9))
DRAW = Move.named("draw")

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)


def builds_on(card: Card, top: Card) -> bool:
    """Returns whether the card is one rank lower than `top`, in any suit."""
    return card.rank == top.rank - 1


def joins(card: Card, top: Card) -> bool:
    """Returns whether the card is one rank lower in the same suit, so that the two move as one."""
    return card.rank == top.rank - 1 and card.suit is top.suit


def top_run(position: Position, column: str) -> Pile:
    """Returns the cards that can be lifted from a column, the highest first."""
    cards = position.face_up(column)
    start = len(cards) - 1
    while start > 0 and joins(cards[start], cards[start - 1]):
        start -= 1
    return cards[start:]


def blocks_the_deal(position: Position) -> bool:
    """Returns whether a column is empty although there are enough cards to fill it."""
    sizes = [len(position.piles[name]) for name in COLUMNS]
    return not all(sizes) and sum(sizes) >= len(COLUMNS)


def position_key(position: Position) -> bytes:
    """Returns a key that is equal for positions that play the same.

    After the last deal, the order of the columns does not matter.
    """
    columns = [bytes([position.hidden[name], *position.piles[name]]) for name in COLUMNS]
    stock = bytes(position.piles[STOCK])
    return b"\xff".join([stock, *(columns if stock else sorted(columns))])


class Spider(Rules):
    roles = roles_of(stock=[STOCK], foundation=FOUNDATIONS, column=COLUMNS)
    pile_sizes = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)
    actions = (DRAW,)
    opening_score = 500

    def __init__(self, suits: int) -> None:
        self.suits = suits
        self.pack = tuple(
            Card(rank, suit, deck)
            for deck in range(len(FOUNDATIONS) // suits)
            for suit in _SUITS[:suits]
            for rank in range(ACE, KING + 1)
        )

    def set_up(self, deal: Deal) -> Position:
        columns = dict(zip(COLUMNS, deal.tableau, strict=True))
        hidden = {name: len(cards) - 1 for name, cards in columns.items()}
        piles = {STOCK: deal.stock[::-1], **columns}
        return Position.of(self.roles, piles, hidden, is_stock_secret=True)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        if position.piles[STOCK] and not blocks_the_deal(position):
            yield DRAW
        tops = [(name, position.top(name)) for name in COLUMNS]
        for source in COLUMNS:
            run = top_run(position, source)
            for target, top in tops if run else ():
                if top is None:
                    yield from (Move.to_space(source, target, n + 1) for n in range(len(run)))
                elif run[-1].rank < top.rank <= run[0].rank + 1:
                    yield Move(source, target, top.rank - run[-1].rank)

    def count(self, position: Position, source: str, target: str) -> int:
        last, top = position.top(source), position.top(target)
        return top.rank - last.rank if last and top else 1

    def lifts(self, position: Position, pile: str) -> int:
        return len(top_run(position, pile)) if pile in COLUMNS else 0

    def apply(self, position: Position, move: Move) -> Position:
        position = _dealing(position) if move.action else position.moving(move)
        for name in COLUMNS if move.action else (move.target,):
            pile = position.piles[name]
            if len(pile) >= KING and pile[-1].rank == ACE and len(top_run(position, name)) == KING:
                home = next(each for each in FOUNDATIONS if not position.piles[each])
                position = position.moving(Move(name, home, KING))
        return position

    def effect(self, position: Position, move: Move) -> Effect:
        after = self.apply(position, move)
        return Effect(
            moved=() if move.action else position.piles[move.source][-move.count :],
            turned_up=tuple(
                after.piles[name][-1]
                for name in COLUMNS
                if after.hidden[name] < position.hidden[name]
            ),
            dealt=_next_row(position) if move.action else (),
            cleared=tuple(
                after.piles[name]
                for name in FOUNDATIONS
                if after.piles[name] and not position.piles[name]
            ),
        )

    def score(self, score: int, move: Move, effect: Effect) -> int:
        return score - 1 + 100 * len(effect.cleared)


def _next_row(position: Position) -> Pile:
    return position.piles[STOCK][::-1][: len(COLUMNS)]


def _dealing(position: Position) -> Position:
    piles = position.piles
    row = zip(COLUMNS, _next_row(position), strict=False)
    dealt = {name: (*piles[name], card) for name, card in row}
    return position.replacing({STOCK: piles[STOCK][: -len(COLUMNS)], **dealt})
