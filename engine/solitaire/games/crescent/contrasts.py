"""The tests of Crescent's principles: what a move gives up that a better line has a use for.

A move from a pile is judged by the first step of the better line that it rules out. Only the
principle that fits that step speaks, so none is stretched over a fork that has another cause.
"""

from collections.abc import Iterator

from solitaire.core.cards import Card
from solitaire.core.claims import Claim, Fork
from solitaire.core.position import Position
from solitaire.core.steps import Step, is_same
from solitaire.games.crescent.lines import (
    beneath,
    can_be_taken_back,
    first,
    is_among,
    is_in_sight,
    is_stacking,
    next_shift,
    prize_of,
    shifts_in,
    spends_crossing,
    way_to,
)
from solitaire.games.crescent.rules import PILES, SHIFT, builds_on, foundation_ranks

MANY = 4
"""So many cards that can go home are more telling than the way to one of them."""


def _ruled_out(fork: Fork) -> tuple[int, Step] | None:
    """Returns the first step of the better line that the played card move rules out."""
    played, better, card = fork.played, fork.better, fork.played.card
    if not card or can_be_taken_back(played):
        return None
    for index, step in enumerate(better):
        if _obstructs(played, step):
            return index, step
        if is_same(step.card, card) and (step.goes_home or not played.goes_home):
            break
    return None


def _obstructs(played: Step, step: Step) -> bool:
    card, other = played.card, step.card
    if not (card and other):
        return False
    if is_same(other, card):
        # Once a shift has covered the card, it can leave only by way of the pile that it lies in.
        return not played.goes_home and step.before.redeals < played.before.redeals
    if is_stacking(step) and is_same(step.onto, card):
        return played.goes_home or played.empties or is_same(other, played.onto)
    if not played.goes_home:
        return is_same(other, played.onto) or is_same(step.onto, played.onto)
    if spends_crossing(played):
        # The next card up or down can still follow the played one home.
        is_apart = other.suit is card.suit and abs(other.rank - card.rank) > 1
        return is_apart and spends_crossing(step)
    return step.goes_home and other == card


def crossing(fork: Fork) -> Claim | None:
    if not (spends_crossing(fork.played) and (found := _ruled_out(fork))):
        return None
    index, step = found
    card = step.card
    if not (card and step.goes_home):
        return None
    suit, later = card.suit, way_to(fork.better, index)
    if shifts := shifts_in(later):
        return Claim(
            "crescent.crossing.after_shift",
            (
                "Keep the {suit}’ crossing for {card}, which you can reach after the shift.",
                "Keep the {suit}’ crossing for {card}, which you can reach after {n} shifts.",
            ),
            suit=suit,
            card=card,
            n=shifts,
            later=later,
        )
    if prize := prize_of(fork.better, index):
        return Claim(
            "crescent.crossing.blocker",
            "Use the {suit}’ one crossing for {card}, which blocks {prize}.",
            suit=suit,
            card=card,
            prize=prize.card,
            later=prize.later,
            placed=["prize"],
        )
    return Claim(
        "crescent.crossing.keep",
        "The {suit}’ crossing admits only one card: keep it for {card}.",
        suit=suit,
        card=card,
        later=later,
    )


def twin(fork: Fork) -> Claim | None:
    played = fork.played
    if not (played.goes_home and (found := _ruled_out(fork))):
        return None
    index, step = found
    card = step.card
    if not (card and played.card and step.goes_home and card == played.card):
        return None
    later = way_to(fork.better, index)
    if shifts := shifts_in(later):
        return Claim(
            "crescent.twin.after_shift",
            (
                "Leave {other} for now, so that its twin can go home instead after the shift.",
                "Leave {other} for now, so that its twin can go home instead after {n} shifts.",
            ),
            other=played.card,
            n=shifts,
            later=later,
        )
    if not is_in_sight(fork.better, index):
        return None
    # The card beneath tells the twins apart, unless both lie over such a card.
    others = beneath(played.before, played.card)
    if prize := prize_of(fork.better, index):
        return Claim(
            "crescent.twin.blocker",
            "Send home {card} that blocks {prize}, not its twin.",
            card=card,
            prize=prize.card,
            later=prize.later,
            placed=["prize"] if prize.card in others else ["card", "prize"],
        )
    if (under := step.uncovered) and is_among(under, beneath(played.before, card)):
        return Claim(
            "crescent.twin.uncovers",
            "Send home {card} that covers {under}, not its twin.",
            card=card,
            under=under,
            later=later,
            placed=["under"] if under in others else ["card", "under"],
        )
    return None


def last_card(fork: Fork) -> Claim | None:
    played = fork.played
    if not (played.empties and (found := _ruled_out(fork))):
        return None
    index, step = found
    card, other, later = played.card, step.card, way_to(fork.better, index)
    if not (card and other and step.move.target == played.move.source):
        return None
    if shifts := shifts_in(later):
        return Claim(
            "crescent.pile.after_shift",
            (
                "Do not empty the pile that holds {card}: after the shift, {other} can go on it.",
                "Do not empty the pile that holds {card}: after {n} shifts, {other} can go on it.",
            ),
            card=card,
            other=other,
            n=shifts,
            later=later,
            placed=["card"],
        )
    return Claim(
        "crescent.pile.place",
        "Do not empty the pile that holds {card}: it is a place for {other}.",
        card=card,
        other=other,
        later=later,
        placed=["card"],
    )


def stepping_stone(fork: Fork) -> Claim | None:
    played = fork.played
    if not (played.goes_home and (found := _ruled_out(fork))):
        return None
    index, step = found
    card, other = played.card, step.card
    if not (card and other and is_stacking(step)) or _has_other_place(step):
        return None
    later = way_to(fork.better, index)
    if shifts := shifts_in(later):
        return Claim(
            "crescent.stone.after_shift",
            (
                "Keep {card} in play: after the shift, {other} can go on it.",
                "Keep {card} in play: after {n} shifts, {other} can go on it.",
            ),
            card=card,
            other=other,
            n=shifts,
            later=later,
        )
    if prize := prize_of(fork.better, index):
        return Claim(
            "crescent.stone.blocker",
            "Keep {card} in play as a place for {other}, which blocks {prize}.",
            card=card,
            other=other,
            prize=prize.card,
            later=prize.later,
            placed=["prize"],
        )
    return Claim(
        "crescent.stone.place",
        "Keep {card} in play as a place for {other}.",
        card=card,
        other=other,
        later=later,
    )


def _has_other_place(step: Step) -> bool:
    """Returns whether a card that goes onto another could as well go onto that card's twin."""
    tops = [step.before.top(name) for name in PILES if name != step.move.target]
    return step.onto in tops


def _is_due_before(position: Position, card: Card, other: Card) -> bool:
    """Returns whether both cards can go home only on one foundation, and this one first."""
    up, down = foundation_ranks(position, card.suit)
    return down <= up and (up < card.rank < other.rank or down > card.rank > other.rank)


def direction(fork: Fork) -> Claim | None:
    played, better = fork.played, fork.better
    if not (is_stacking(played) and (found := _ruled_out(fork))):
        return None
    index, step = found
    card, top = step.card, played.card
    if not (card and top and is_same(card, played.onto)):
        return None
    is_near = not shifts_in(better[:index]) and is_in_sight(better, index)
    if not is_near and _is_due_before(played.before, card, top):
        return Claim(
            "crescent.direction.due_first",
            "Keep {card} off {top}, which has to go home before it.",
            card=top,
            top=card,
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
        )
    return None


def cover(fork: Fork) -> Claim | None:
    played = fork.played
    if not (is_stacking(played) and (found := _ruled_out(fork))):
        return None
    index, step = found
    top, other = played.onto, step.card
    if not (top and other) or shifts_in(fork.better[:index]):
        return None
    if is_same(step.onto, top) and _has_other_place(step):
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
        )
    if is_same(step.onto, top):
        return Claim(
            "crescent.cover.place",
            "Keep {top} free as a place for {other}.",
            top=top,
            other=other,
            later=later,
        )
    if not (is_same(other, top) and is_in_sight(fork.better, index)):
        return None
    if step.goes_home:
        return Claim(
            "crescent.cover.home",
            "Get {top} home before you put anything on it.",
            top=top,
            later=later,
        )
    if prize:
        return Claim(
            "crescent.cover.blocker",
            "Move {top} before you cover it: that digs toward {prize}.",
            top=top,
            prize=prize.card,
            later=prize.later,
            placed=["prize"],
        )
    if under := step.uncovered:
        return Claim(
            "crescent.cover.uncovers",
            "Move {top} before you cover it: that uncovers {under}.",
            top=top,
            under=under,
            later=later,
            placed=["under"],
        )
    return None


def _led_to(fork: Fork) -> Iterator[int]:
    """Yields the indices of the key step and of those that rest on it, up to the next shift."""
    shift = next_shift(fork.better)
    key = min(fork.key_index, shift - 1)
    touched = set(fork.better[key].move[:2])
    for index in range(key, shift) if shift else ():
        move = fork.better[index].move
        if move.source in touched or move.target in touched:
            touched |= {move.source, move.target}
            yield index


def finish(fork: Fork) -> Claim | None:
    better = fork.better
    if fork.played.move != SHIFT:
        return None
    homeward = [n for n in range(next_shift(better)) if better[n].goes_home]
    index = next((n for n in _led_to(fork) if n in homeward), None)
    if index is None or not (card := better[index].card):
        return None
    later = way_to(better, index)
    if len(homeward) >= MANY and not is_in_sight(better, index):
        return Claim(
            "crescent.finish.many",
            "Do not shift yet: {n} more cards can go home first.",
            n=len(homeward),
            later=way_to(better, *homeward),
        )
    if len(later) > 1:
        return Claim(
            "crescent.finish.way",
            "Before you shift, get {card} home: it takes {n} moves.",
            card=card,
            n=len(later),
            later=later,
        )
    if later[0].empties:
        return None
    return Claim(
        "crescent.finish.home", "Send {card} home before a shift covers it.", card=card, later=later
    )


def prepare(fork: Fork) -> Claim | None:
    shift = next_shift(fork.better)
    if shift == len(fork.better):
        return None
    return _unprepared(fork, shift) if fork.played.move == SHIFT else _disturbed(fork, shift)


def _disturbed(fork: Fork, shift: int) -> Claim | None:
    """Returns the use, after the shift, of a top card that the played move takes away or covers."""
    played, better = fork.played, fork.better
    if not (is_stacking(played) and (found := _ruled_out(fork))):
        return None
    index, step = found
    is_own = is_same(step.card, played.card)
    pile = better[shift].before.piles[played.move.source if is_own else played.move.target]
    card = played.card if is_own else played.onto
    if not (card and shifts_in(better[:index]) == 1 and len(pile) > 1 and is_same(pile[-1], card)):
        return None
    if not (_uses(step, card) and is_in_sight(better[shift + 1 :], index - shift - 1)):
        return None
    later = way_to(better, index)
    if is_own:
        return Claim(
            "crescent.prepare.leave",
            "Leave {card} where it is: after the shift, you can free it by moving {lowest}.",
            card=card,
            lowest=pile[0],
            later=later,
            placed=["lowest"],
        )
    return Claim(
        "crescent.prepare.keep_on_top",
        "Leave {card} uncovered until the shift, so that it ends up only one card deep.",
        card=card,
        later=later,
    )


def _uses(step: Step, card: Card) -> bool:
    return is_same(card, step.card) or is_same(card, step.onto)


def _unprepared(fork: Fork, shift: int) -> Claim | None:
    """Returns the soonest use, after the shift, of a top card that the key move helps to set."""
    better, start = fork.better, fork.played.before
    piles = better[shift].before.piles
    steps = [better[n] for n in _led_to(fork)]
    changed = {name for step in steps for name in (step.move.source, step.move.target)}
    tops = {
        name: piles[name][-1]
        for name in PILES
        if name in changed and len(piles[name]) > 1
        if not is_same(piles[name][-1], start.top(name))
    }
    for index in range(shift + 1, next_shift(better, shift + 1)):
        step = better[index]
        for name, card in tops.items():
            if not _uses(step, card):
                continue
            later, lowest = way_to(better, index), piles[name][0]
            if is_among(card, start.piles[name]):
                return Claim(
                    "crescent.prepare.uncover",
                    "Uncover {card} before you shift, so that it ends up only one card deep.",
                    card=card,
                    later=later,
                )
            if builds_on(lowest, card):
                return Claim(
                    "crescent.prepare.ring",
                    "Move {card} before you shift: in its new pile, {lowest} will land on it and "
                    "make a run.",
                    card=card,
                    lowest=lowest,
                    later=later,
                )
            if not is_in_sight(better[shift + 1 :], index - shift - 1):
                continue
            return Claim(
                "crescent.prepare.move",
                "Move {card} before you shift: in its new pile, you can free it by moving "
                "{lowest}.",
                card=card,
                lowest=lowest,
                later=later,
            )
    return None
