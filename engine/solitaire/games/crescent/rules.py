"""The rules of Crescent."""

from collections.abc import Iterator

from solitaire.core.cards import ACE, DECK, KING, Card, Suit, full_deck
from solitaire.core.moves import Effect, Move
from solitaire.core.position import Position, roles_of
from solitaire.core.rules import Deal, Rules

PILES = tuple(f"t{n}" for n in range(1, 17))
ACE_SIDE = tuple(f"a{suit.letter}" for suit in Suit)
KING_SIDE = tuple(f"k{suit.letter}" for suit in Suit)
SHIFT = Move.named("shift")


def builds_on(card: Card, top: Card) -> bool:
    """Returns whether the cards are of one suit and one rank apart. King and Ace are neighbours."""
    return card.suit is top.suit and (card.rank - top.rank) % 13 in (1, 12)


_SUITS = tuple(Suit)
_NEIGHBOURS = [[top for top in DECK if builds_on(card, top)] for card in DECK]


def foundation_ranks(position: Position, suit: Suit) -> tuple[int, int]:
    """Returns the top ranks of a suit's Ace side and King side. At n and n + 1 they have met."""
    return position.piles[ACE_SIDE[suit]][-1].rank, position.piles[KING_SIDE[suit]][-1].rank


def have_met(position: Position, suit: Suit) -> bool:
    up, down = foundation_ranks(position, suit)
    return down == up + 1


def moved(position: Position, move: Move) -> Position:
    """Returns the position after a legal move, which is the same however many shifts a mode has."""
    if not move.action:
        return position.moving(move)
    piles = position.piles
    shifted = position.replacing({name: piles[name][1:] + piles[name][:1] for name in PILES})
    return shifted._replace(redeals=position.redeals - 1)


def _crossings(ranks: list[tuple[int, int]]) -> Iterator[Move]:
    """Yields the moves between foundations that have met. The starting Ace and King never move."""
    for suit, (up, down) in enumerate(ranks):
        if down == up + 1:
            if up != ACE:
                yield Move(ACE_SIDE[suit], KING_SIDE[suit])
            if down != KING:
                yield Move(KING_SIDE[suit], ACE_SIDE[suit])


class Crescent(Rules):
    pack = tuple(card for card in DECK if card.rank not in (ACE, KING)) + full_deck(1)
    pile_sizes = (6,) * 16
    roles = roles_of(column=PILES, foundation=ACE_SIDE + KING_SIDE)
    actions = (SHIFT,)

    def __init__(self, shifts: int) -> None:
        self.shifts = shifts

    def set_up(self, deal: Deal) -> Position:
        piles = dict(zip(PILES, deal.tableau, strict=True))
        piles.update({ACE_SIDE[suit]: (Card(ACE, suit),) for suit in Suit})
        piles.update({KING_SIDE[suit]: (Card(KING, suit),) for suit in Suit})
        return Position.of(self.roles, piles, redeals=self.shifts)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        piles = position.piles
        tops = [(name, piles[name][-1]) for name in PILES if piles[name]]
        showing: dict[Card, list[str]] = {}
        for name, card in tops:
            showing.setdefault(card, []).append(name)
        for source, card in tops:
            for neighbour in _NEIGHBOURS[card]:
                for target in showing.get(neighbour, ()):
                    yield Move(source, target)
        ranks = [foundation_ranks(position, suit) for suit in _SUITS]
        for source, card in tops:
            up, down = ranks[card.suit]
            if card.rank == up + 1:
                yield Move(source, ACE_SIDE[card.suit])
            if card.rank == down - 1:
                yield Move(source, KING_SIDE[card.suit])
        yield from _crossings(ranks)
        if position.redeals and any(len(piles[name]) > 1 for name in PILES):
            yield SHIFT

    def apply(self, position: Position, move: Move) -> Position:
        return moved(position, move)

    def effect(self, position: Position, move: Move) -> Effect:
        return Effect(is_redeal=True) if move.action else super().effect(position, move)

    def lifts(self, position: Position, pile: str) -> int:
        cards = position.piles[pile]
        if pile in self.foundations:
            return int(len(cards) > 1 and have_met(position, cards[0].suit))
        return min(1, len(cards))
