"""The translation of a search's plays into real moves."""

from collections.abc import Sequence

from solitaire.core.cards import Card, Suit
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.games.crescent import rules as game
from solitaire.games.crescent.rules import ACE_SIDE, KING_SIDE, PILES, foundation_ranks
from solitaire.games.crescent.solver.board import HOME, SHIFT, Play


def spelled(position: Position, plays: Sequence[Play]) -> Line:
    """Returns the real moves for these plays, with as few crossings as they allow."""
    cards = _cards_moved(position, plays)
    homeward = {suit: list[int]() for suit in Suit}
    for number, card in reversed(cards.items()):
        _, target = plays[number]
        if target == HOME:
            homeward[card.suit].append(card.rank)
    shown = {suit: foundation_ranks(position, suit) for suit in Suit}

    line: list[Move] = []
    for number, (source, target) in enumerate(plays):
        if (source, target) == SHIFT:
            line.append(game.SHIFT)
        elif target != HOME:
            line.append(Move(PILES[source], PILES[target]))
        else:
            suit = cards[number].suit
            aces, kings, later = ACE_SIDE[suit], KING_SIDE[suit], homeward[suit]
            rank, (up, down) = later.pop(), shown[suit]
            if down == up + 1:
                line += [Move(kings, aces)] * (rank - down) + [Move(aces, kings)] * (up - rank)
                climbs = rank > up
                up = down = rank
            else:
                climbs = rank == up + 1
                if climbs and rank == down - 1:
                    # This card makes the foundations meet. The right side saves a crossing.
                    climbs = not later or later[-1] > rank
                up, down = (rank, down) if climbs else (up, rank)
            shown[suit] = up, down
            line.append(Move(PILES[source], aces if climbs else kings))
    return tuple(line)


def _cards_moved(position: Position, plays: Sequence[Play]) -> dict[int, Card]:
    """Returns the card of each play, by the play's number. A shift has none."""
    piles = [list(position.piles[name]) for name in PILES]
    cards = {}
    for number, (source, target) in enumerate(plays):
        if (source, target) == SHIFT:
            piles = [pile[1:] + pile[:1] for pile in piles]
        else:
            cards[number] = piles[source].pop()
            if target != HOME:
                piles[target].append(cards[number])
    return cards
