"""Pyramid's principles, as Help, hints and reviews teach them."""

from collections.abc import Iterator

from solitaire.core.cards import Card
from solitaire.core.claims import Claim, Fork, Principle
from solitaire.core.messages import Message
from solitaire.core.overlap import STOCK, WASTE
from solitaire.core.position import Position
from solitaire.core.steps import Step, pile_of, until_reveal
from solitaire.core.teaching import Diagram, Sketch
from solitaire.games.pyramid.rules import RULES, SLOTS, is_pair


def stranded(position: Position) -> Iterator[Card]:
    """Yields the pyramid's cards whose partners all lie over them or under them."""
    cards = {name: position.piles[name][0] for name in SLOTS if position.piles[name]}
    spares = position.piles[STOCK] + position.piles[WASTE]
    for name, card in cards.items():
        partners = [other for other in cards if is_pair(card, cards[other])]
        is_in_line = all(n in RULES.buried[name] or name in RULES.buried[n] for n in partners)
        if partners and is_in_line and not any(is_pair(card, spare) for spare in spares):
            yield card


def from_pyramid(step: Step) -> list[Card]:
    return [card for card in step.cards if pile_of(step.before, card) in SLOTS]


def _last_partner(fork: Fork) -> Claim | None:
    played = fork.played
    for other in stranded(played.after) if played.move.discard else ():
        if other not in stranded(played.before):
            return Claim(
                "pyramid.partner.last",
                "Keep {card} for {other}, whose other partners lie over it or under it.",
                card=next(card for card in played.cards if is_pair(card, other)),
                other=other,
            )
    return None


def _spare_pair(fork: Fork) -> Claim | None:
    played = fork.played
    if not played.move.discard or from_pyramid(played):
        return None
    left = [card for name in SLOTS for card in played.before.piles[name]]
    for card in played.cards:
        if other := next((other for other in reversed(left) if is_pair(card, other)), None):
            return Claim(
                "pyramid.spares.keep",
                "Keep {card}: {other} in the pyramid still needs a partner.",
                card=card,
                other=other,
            )
    return None


def _other_pairing(fork: Fork) -> tuple[list[Step], Card, Card, Card] | None:
    """Returns the better line up to where it gives a played card another partner, if it is seen to.

    That card follows, with its partner in the played move and then in the better line.
    """
    played, better = fork.played, until_reveal(fork.better)
    for count, step in enumerate(better if played.move.discard else (), 1):
        if step.shares_a_card(played):
            if step.is_alike(played):
                break
            (card,) = set(step.cards) & set(played.cards)
            (taken,), (other,) = set(played.cards) - {card}, set(step.cards) - {card}
            return list(better[:count]), card, taken, other
    return None


def _pair_within(fork: Fork) -> Claim | None:
    if not (found := _other_pairing(fork)):
        return None
    later, card, spare, other = found
    if len(from_pyramid(later[-1])) < 2 or spare in from_pyramid(fork.played):
        return None
    return Claim(
        "pyramid.within.save",
        "Save {spare}: {card} can leave with {other}, which is in the pyramid too.",
        spare=spare,
        card=card,
        other=other,
        later=later,
    )


def _in_the_way(fork: Fork) -> Claim | None:
    if not (found := _other_pairing(fork)):
        return None
    later, card, taken, other = found
    start = fork.played.before
    count, fewer = (RULES.count_buried(start, pile_of(start, each)) for each in (other, taken))
    if count <= fewer:
        return None
    return Claim(
        "pyramid.dig.choose",
        "Pair {card} with {other}, which blocks more of the pyramid than {taken}.",
        card=card,
        other=other,
        taken=taken,
        later=later,
    )


def _before_the_draw(fork: Fork) -> Claim | None:
    played = fork.played
    is_covered = played.move.action and played.before.top(WASTE) != played.after.top(STOCK)
    for count, step in enumerate(until_reveal(fork.better) if is_covered else (), 1):
        if not step.card:
            break
        if step.move.source == WASTE and step.card == played.before.top(WASTE) and step.onto:
            return Claim(
                "pyramid.now.waste",
                "Pair {card} with {other} first: after a draw, the waste’s card is out of reach.",
                card=step.card,
                other=step.onto,
                later=fork.better[:count],
            )
    return None


_PARTNER = Principle(
    "pyramid.partner",
    Message("pyramid.partner.name", "Leave each card a partner"),
    Message(
        "pyramid.partner.teaching",
        "Before you take a pair, look for the same ranks higher up. A card can never pair with "
        "one that lies over it or under it, so it needs a partner from elsewhere.",
    ),
    Diagram(
        Sketch(({"t2": "9C", "t4": "4H", "t6": "4S"}, {"w": "9D"})),
        "w-t4",
        Message(
            "pyramid.partner.diagram",
            "The red 9 takes the 4 that covers the black 9. The other 4 is kept for that one.",
        ),
    ),
    _last_partner,
)
_SPARES = Principle(
    "pyramid.spares",
    Message("pyramid.spares.name", "Spend the stock on the pyramid"),
    Message(
        "pyramid.spares.teaching",
        "Leave a pair of the stock and the waste alone while the pyramid has those ranks. It "
        "clears nothing, and uses up two partners.",
    ),
    Diagram(
        Sketch(({"t1": "6S", "t2": "QD", "t3": "3C"}, {"s": "AC 7H", "w": "6D"})),
        "draw",
        Message("pyramid.spares.diagram", "The 7 is not spent on the red 6. The black 6 needs it."),
    ),
    _spare_pair,
)
_WITHIN = Principle(
    "pyramid.within",
    Message("pyramid.within.name", "Pair within the pyramid"),
    Message(
        "pyramid.within.teaching",
        "If a card can pair inside the pyramid, now or soon, prefer that to the stock. Two cards "
        "go at once, and the stock’s card is there for a later one.",
    ),
    Diagram(
        Sketch(({"t1": "TD", "t2": "3S", "t3": "TC"}, {"w": "3H"})),
        "t2-t3",
        Message(
            "pyramid.within.diagram", "The black pair leaves, and the red 3 waits for the top."
        ),
    ),
    _pair_within,
)
_DIG = Principle(
    "pyramid.dig",
    Message("pyramid.dig.name", "Take the card that is in the way"),
    Message(
        "pyramid.dig.teaching",
        "When a card has a choice of partners, take the one that blocks the most cards. The "
        "other can wait, since less depends on it.",
    ),
    Diagram(
        Sketch(({"t4": "JS", "t7": "5C", "t10": "5D"}, {"w": "8H"})),
        "w-t7",
        Message(
            "pyramid.dig.diagram", "The black 5 covers the Jack, and the red 5 covers nothing."
        ),
    ),
    _in_the_way,
)
_NOW = Principle(
    "pyramid.now",
    Message("pyramid.now.name", "Look at the waste before you draw"),
    Message(
        "pyramid.now.teaching",
        "Each time that a card comes free, see whether the waste’s top card fits it. After a draw, "
        "that card may be out of reach until the next pass.",
    ),
    Diagram(
        Sketch(({"t1": "QC", "t2": "2D", "t3": "9S"}, {"s": "6H 5C", "w": "JS"})),
        "w-t2",
        Message("pyramid.now.diagram", "The Jack takes the 2 now, before a draw covers the Jack."),
    ),
    _before_the_draw,
)

PRINCIPLES = (_SPARES, _PARTNER, _WITHIN, _DIG, _NOW)
