"""What is given up when one card covers another."""

from solitaire.core.cards import Card
from solitaire.core.claims import Claim, Fork
from solitaire.core.position import Position
from solitaire.core.steps import is_same
from solitaire.games.crescent.contrasts.obstruction import has_other_place, ruled_out
from solitaire.games.crescent.lines import (
    first,
    is_among,
    is_in_sight,
    is_stacking,
    next_shift,
    prize_of,
    shifts_in,
    way_to,
)
from solitaire.games.crescent.rules import foundation_ranks


def _is_due_before(position: Position, card: Card, other: Card) -> bool:
    """Returns whether both cards can go home only on one foundation, and this one first."""
    up, down = foundation_ranks(position, card.suit)
    return down <= up and (up < card.rank < other.rank or down > card.rank > other.rank)


def direction(fork: Fork) -> Claim | None:
    played, better = fork.played, fork.better
    if not (is_stacking(played) and (found := ruled_out(fork))):
        return None
    index, step = found
    card, top = step.card, played.card
    if not (card and top and is_same(card, played.onto)):
        return None
    is_near = not shifts_in(better[:index]) and is_in_sight(better, index)
    if not is_near and _is_due_before(played.before, card, top):
        return Claim(
            "crescent.direction.due_first",
            "Do not put {card} on {top}, which has to go home first.",
            card=top,
            top=card,
            playable=["card", "top"],
        )
    if shifts_in(better[:index]) or not is_same(step.onto, top):
        return None
    if prize := prize_of(better, index):
        return Claim(
            "crescent.direction.blocker",
            "Move {card}, not {top}: that digs toward {prize}.",
            card=card,
            top=top,
            prize=prize.card,
            later=prize.later,
            placed=["top", "prize"],
            playable=["card"],
        )
    leaves = first(better, lambda each: is_same(each.card, top), index)
    both = [each for each in better[index + 1 : leaves + 1] if is_among(each.card, (card, top))]
    under = step.uncovered
    is_used = any(is_same(each.onto, under) for each in better[index : next_shift(better)])
    if not is_used and len(both) == 2 and all(each.goes_home for each in both):
        return Claim(
            "crescent.direction.order",
            "Put {card} on {top}, not under it: that is the order in which they can go home.",
            card=card,
            top=top,
            later=way_to(better, index, leaves),
            placed=["top"],
            playable=["card"],
        )
    if under:
        return Claim(
            "crescent.direction.uncovers",
            "Move {card}, not {top}: that uncovers {under}.",
            card=card,
            top=top,
            under=under,
            later=way_to(better, index),
            placed=["top", "under"] if under != top else [],
            playable=["card"],
        )
    return None


def cover(fork: Fork) -> Claim | None:
    played = fork.played
    if not (is_stacking(played) and (found := ruled_out(fork))):
        return None
    index, step = found
    top, other = played.onto, step.card
    if not (top and other) or shifts_in(fork.better[:index]):
        return None
    if is_same(step.onto, top) and has_other_place(step):
        return None
    later, prize = way_to(fork.better, index), prize_of(fork.better, index)
    if is_same(step.onto, top) and prize:
        return Claim(
            "crescent.cover.place_for_blocker",
            "Keep {top} free for {other}, which blocks {prize}.",
            top=top,
            other=other,
            prize=prize.card,
            later=prize.later,
            placed=["prize"],
            playable=["top"],
        )
    if is_same(step.onto, top):
        return Claim(
            "crescent.cover.place",
            "Keep {top} free as a place for {other}.",
            top=top,
            other=other,
            later=later,
            playable=["top"],
        )
    if not (is_same(other, top) and is_in_sight(fork.better, index)):
        return None
    if step.goes_home:
        return Claim(
            "crescent.cover.home",
            "Get {top} home before you put anything on it.",
            top=top,
            later=later,
            playable=["top"],
        )
    if prize:
        return Claim(
            "crescent.cover.blocker",
            "Move {top} before you cover it: that digs toward {prize}.",
            top=top,
            prize=prize.card,
            later=prize.later,
            placed=["prize"],
            playable=["top"],
        )
    if under := step.uncovered:
        return Claim(
            "crescent.cover.uncovers",
            "Move {top} before you cover it: that uncovers {under}.",
            top=top,
            under=under,
            later=later,
            placed=["under"],
            playable=["top"],
        )
    return None
