"""Small Klondike positions, and a search that knows only the rules."""

from collections.abc import Hashable

from solitaire.core.cards import DECK, Suit
from solitaire.core.position import Position
from solitaire.core.shuffle import random_words, shuffled
from solitaire.games.klondike.rules import COLUMNS, FOUNDATIONS, STOCK, WASTE, Klondike

BRUTE_FORCE_LIMIT = 1500


def endgame(rules: Klondike, seed: int, lowest: int = 6) -> Position:
    """Returns a position with part of each suit home, and the rest in the stock or columns."""
    dice = random_words(seed)
    heights = [lowest + next(dice) % 5 for _ in Suit]
    piles = {
        name: tuple(card for card in DECK if card.suit is suit and card.rank <= heights[suit])
        for name, suit in zip(FOUNDATIONS, Suit, strict=True)
    }
    rest = shuffled([card for card in DECK if card.rank > heights[card.suit]], seed)
    undealt = next(dice) % (len(rest) // 2)
    turned = next(dice) % (undealt + 1)
    piles |= {WASTE: rest[:turned], STOCK: rest[turned:undealt]} | dict.fromkeys(COLUMNS, ())
    in_use = 2 + next(dice) % 6
    for card in rest[undealt:]:
        piles[COLUMNS[next(dice) % in_use]] += (card,)
    position = Position.of(
        Klondike.roles, piles, {name: max(len(piles[name]) - 1, 0) for name in COLUMNS}
    )
    for _ in range(next(dice) % 8):
        if moves := list(rules.legal_moves(position)):
            position = rules.apply(position, moves[next(dice) % len(moves)])
    return position


def brute_force(rules: Klondike, start: Position) -> bool | None:
    """Returns whether any sequence of legal moves wins, or None if there are too many to try."""

    def key(position: Position) -> Hashable:
        piles = position.piles
        columns = frozenset((position.hidden[name], piles[name]) for name in COLUMNS)
        return columns, piles[STOCK], piles[WASTE], position.redeals

    seen, stack = {key(start)}, [start]
    while stack and len(seen) < BRUTE_FORCE_LIMIT:
        position = stack.pop()
        if rules.is_won(position):
            return True
        for move in sorted(rules.legal_moves(position), key=lambda m: m.target in FOUNDATIONS):
            after = rules.apply(position, move)
            if key(after) not in seen:
                seen.add(key(after))
                stack.append(after)
    return None if stack else False
