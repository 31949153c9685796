"""Klondike with every card's exact place, for the search that counts real moves.

Here a card is its usual number, and a column is bytes, bottom first.
"""

from functools import cache

from solitaire.core.cards import DECK, KING, Suit
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.games.klondike.rules import (
    COLUMNS,
    DRAW,
    FOUNDATIONS,
    STOCK,
    WASTE,
    Klondike,
    after_turn,
    builds_on,
    wanted_cards,
)

ExactBoard = tuple[tuple[bytes, ...], bytes, int, bytes, int]
"""The columns, the waste and then the stock, the waste's size, each suit's next card, and the
turns of the waste that are left."""

Play = tuple[int, int, int, int]
"""The draws that come first, a move's source and target, and the card's place in the source."""

OFF = len(COLUMNS)
"""The source that stands for the waste, and the target that stands for the foundations."""
DOWN = 64
"""The number that is added to a face-down card."""

_COMPLETE = 255
_NEXT = [card + 1 if card.rank != KING else _COMPLETE for card in DECK]
_CHILDREN = [bytes([card for card in DECK if builds_on(card, top)]) for top in DECK]
_KINGS = bytes([card for card in DECK if card.rank == KING])


def exact_board_of(rules: Klondike, position: Position) -> ExactBoard:
    piles, due = position.piles, [KING * suit for suit in Suit]
    for name in FOUNDATIONS:
        if top := position.top(name):
            due[top.suit] = _NEXT[top]
    columns = [
        bytes(
            [
                card + DOWN * (place < position.hidden[name])
                for place, card in enumerate(piles[name])
            ]
        )
        for name in COLUMNS
    ]
    stock = bytes(piles[WASTE] + piles[STOCK][::-1])
    return tuple(columns), stock, len(piles[WASTE]), bytes(due), rules.turns_left(position)


def without(column: bytes, place: int) -> bytes:
    """Returns what is left of a column when the cards from this place up have gone."""
    if place and column[place - 1] >= DOWN:
        return column[: place - 1] + bytes([column[place - 1] - DOWN])
    return column[:place]


def after(board: ExactBoard, play: Play, draw: int) -> ExactBoard:
    columns, stock, turned, due, turns_left = board
    draws, source, target, place = play
    changed = list(columns)
    if source == OFF:
        if (draws - 1) * draw >= len(stock) - turned:
            turns_left = after_turn(turns_left)
        cards, stock, turned = stock[place : place + 1], stock[:place] + stock[place + 1 :], place
    else:
        cards, changed[source] = columns[source][place:], without(columns[source], place)
    if target == OFF:
        due = due.replace(cards, bytes([_NEXT[cards[0]]]))
    else:
        changed[target] += cards
    return tuple(changed), stock, turned, due, turns_left


def accepted_by(column: bytes) -> bytes:
    return _CHILDREN[column[-1]] if column else _KINGS


def safe_cards(due: bytes) -> bytes:
    """Returns the due cards that no child needs, since it could go home at no more cost."""
    ranks = [KING if card == _COMPLETE else card % KING for card in due]
    black, red = min(ranks[0], ranks[3]), min(ranks[1], ranks[2])
    limits = (red, black, black, red)
    return bytes(
        [
            card
            for card, rank, limit in zip(due, ranks, limits, strict=True)
            if rank <= max(1, limit)
        ]
    )


@cache
def draws_needed(draw: int, size: int, turned: int, may_turn: bool) -> tuple[int | None, ...]:
    """Returns the draws that bring each of `size` undealt cards to the top, or None if none do."""
    needed: list[int | None] = [None] * (size + 1)
    draws = 0
    while needed[turned] is None:
        needed[turned] = draws
        if turned == size and not may_turn:
            break
        turned, draws = 0 if turned == size else min(turned + draw, size), draws + 1
    return tuple(needed[1:])


def spelled(rules: Klondike, position: Position, path: bytes) -> Line:
    """Returns the real moves of a path, which is its plays joined together as bytes."""
    moves: list[Move] = []
    for start in range(0, len(path), 4):
        draws, source, target, _ = path[start : start + 4]
        for _ in range(draws):
            position = rules.apply(position, DRAW)
        name = (*COLUMNS, WASTE)[source]
        onto = (
            wanted_cards(position)[position.piles[name][-1]][0]
            if target == OFF
            else COLUMNS[target]
        )
        moves += [*[DRAW] * draws, Move(name, onto, rules.count(position, name, onto))]
        position = rules.apply(position, moves[-1])
    return tuple(moves)
