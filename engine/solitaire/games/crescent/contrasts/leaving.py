"""What is given up when a card leaves the piles, or leaves its pile empty."""

from solitaire.core.claims import Claim, Fork
from solitaire.games.crescent.contrasts.obstruction import has_other_place, ruled_out
from solitaire.games.crescent.lines import (
    beneath,
    is_among,
    is_in_sight,
    is_stacking,
    prize_of,
    shifts_in,
    spends_crossing,
    way_to,
)


def crossing(fork: Fork) -> Claim | None:
    if not (spends_crossing(fork.played) and (found := ruled_out(fork))):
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
            "Use the {suit}’ only crossing for {card}, which blocks {prize}.",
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
    if not (played.goes_home and (found := ruled_out(fork))):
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
    if not (played.empties and (found := ruled_out(fork))):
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
    if not (played.goes_home and (found := ruled_out(fork))):
        return None
    index, step = found
    card, other = played.card, step.card
    if not (card and other and is_stacking(step)) or has_other_place(step):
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
            playable=["card"],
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
            playable=["card"],
        )
    return Claim(
        "crescent.stone.place",
        "Keep {card} in play as a place for {other}.",
        card=card,
        other=other,
        later=later,
        playable=["card"],
    )
