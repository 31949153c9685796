"""What is left undone, or is spoiled, before a shift."""

from collections.abc import Iterator

from solitaire.core.cards import Card
from solitaire.core.claims import Claim, Fork
from solitaire.core.steps import Step, is_same
from solitaire.games.crescent.contrasts.obstruction import ruled_out
from solitaire.games.crescent.lines import (
    is_among,
    is_in_sight,
    is_stacking,
    next_shift,
    shifts_in,
    way_to,
)
from solitaire.games.crescent.rules import PILES, SHIFT, builds_on

MANY = 4
"""So many cards that can go home are more telling than the way to one of them."""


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
        "crescent.finish.home",
        "Send {card} home before a shift covers it.",
        card=card,
        later=later,
        playable=["card"],
    )


def prepare(fork: Fork) -> Claim | None:
    shift = next_shift(fork.better)
    if shift == len(fork.better):
        return None
    return _unprepared(fork, shift) if fork.played.move == SHIFT else _disturbed(fork, shift)


def _disturbed(fork: Fork, shift: int) -> Claim | None:
    """Returns the use, after the shift, of a top card that the played move takes away or covers."""
    played, better = fork.played, fork.better
    if not (is_stacking(played) and (found := ruled_out(fork))):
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
        "Leave {card} uncovered until the shift, so that only one card ends up on it.",
        card=card,
        later=later,
        playable=["card"],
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
                    "Uncover {card} before you shift, so that only one card ends up on it.",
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
