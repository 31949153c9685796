"""A plain search by the real rules, to hold a solver of a small game against."""

from itertools import count as counting


def fewest_moves(rules, start):
    """Returns the length of the shortest win, or None if there is none."""
    layer, seen = [start], {start.key()}
    for moves in counting():
        if not layer or any(map(rules.is_won, layer)):
            return moves if layer else None
        onward = (rules.apply(each, move) for each in layer for move in rules.legal_moves(each))
        layer = [each for key, each in {p.key(): p for p in onward}.items() if key not in seen]
        seen.update(each.key() for each in layer)
    raise AssertionError


def late_positions(mode, cards, dice, count):
    """Yields positions with so many cards left, from games of any card that can be played."""
    rules = mode.rules
    for deal in counting(1):
        position = rules.set_up(rules.deal(deal))
        while (moves := list(rules.legal_moves(position))) and rules.cards_left(position) > cards:
            position = rules.apply(position, dice.choice([m for m in moves if m.target] or moves))
        if moves:
            yield position
            if not (count := count - 1):
                return
