"""What a move in Crescent is good for, read off the line that follows it."""

from collections.abc import Iterator, Sequence

from solitaire.core.cards import Card
from solitaire.core.claims import Claim
from solitaire.core.steps import Step, is_same
from solitaire.games.crescent.advisor import ways_home
from solitaire.games.crescent.lines import (
    beneath,
    first,
    is_among,
    is_in_sight,
    is_stacking,
    needs,
    next_shift,
    spends_crossing,
    top_run,
    way_to,
)
from solitaire.games.crescent.rules import PILES, builds_on, have_met

LONG_RUN = 3


def of_shift(line: Sequence[Step]) -> Iterator[Claim]:
    """Yields what the shift at the start of a line brings up."""
    after = line[0].after
    piles = [name for name in PILES if len(after.piles[name]) > 1]
    risen = tuple(after.piles[name][-1] for name in piles)
    phase = [n for n in range(1, next_shift(line, 1)) if is_among(line[n].card, risen)]
    homeward = [n for n in phase if line[n].goes_home]
    ready = [n for n in homeward if all(not is_stacking(line[m]) for m in needs(line, n))]
    if len(ready) > 1:
        yield Claim(
            "crescent.reason.shift_brings_cards",
            "That brings up {n} cards that can go home.",
            n=len(ready),
            later=way_to(line, *ready),
        )
    for index in phase:
        step = line[index]
        card, top, pile = step.card, step.onto, step.move.source
        if not (card and top and is_same(card, after.top(pile))):
            continue
        if step.goes_home and any(ways_home(after, pile)):
            yield Claim(
                "crescent.reason.shift_brings_card_home",
                "That brings up {card}, which can go home.",
                card=card,
            )
        elif is_stacking(step) and is_same(top, after.top(step.move.target)):
            yield Claim(
                "crescent.reason.shift_brings_card",
                "That brings up {card}, which can go on {top}.",
                card=card,
                top=top,
            )


def of_foundations(line: Sequence[Step], last: int) -> Iterator[Claim]:
    """Yields what the step at `last`, which sends a card home, does to its suit's crossing."""
    step = line[last]
    card = step.card
    assert card
    suit = card.suit
    if spends_crossing(step):
        suited = range(last + 1, next_shift(line))
        followers = [
            n for n in suited if line[n].goes_home and (c := line[n].card) and c.suit is suit
        ]
        near = [n for n in followers if is_in_sight(line, *range(last + 1), n)]
        near = [n for n in near if is_in_sight(line, *[m for m in near if m <= n])]
        if len(near) > 1:
            yield Claim(
                "crescent.reason.crossing_followers",
                "That spends the {suit}’ crossing, and {n} more {suit} can then get home.",
                suit=suit,
                n=len(near),
                later=way_to(line, *range(last + 1), *near),
            )
        else:
            yield Claim(
                "crescent.reason.crossing", "That spends the {suit}’ one crossing.", suit=suit
            )
    elif have_met(step.after, suit):
        yield Claim(
            "crescent.reason.foundations_meet",
            "The {suit}’ foundations then meet, and will admit any one card of the suit.",
            suit=suit,
        )


def of_digging(line: Sequence[Step], last: int) -> Iterator[Claim]:
    """Yields the cards that soon go home, and that the steps up to `last` help to get there."""
    start, step = line[0].before, line[last]
    assert step.card
    moved = tuple(each.card for each in line[: last + 1] if each.card)
    buried = beneath(start, step.card)
    for index in range(last + 1, next_shift(line)):
        goal = line[index]
        card = goal.card
        if not (card and goal.goes_home) or card in moved or last not in needs(line, index):
            continue
        if not is_in_sight(line, index):
            continue
        later = way_to(line, *range(last + 1), index)
        if is_among(card, buried) and not is_same(card, step.uncovered):
            if spends_crossing(goal) and have_met(start, card.suit):
                yield Claim(
                    "crescent.reason.digs_for_crossing",
                    "That digs toward {card}, which can use the {suit}’ crossing.",
                    card=card,
                    suit=card.suit,
                    later=later,
                )
            else:
                yield Claim(
                    "crescent.reason.digs",
                    "That digs toward {card}, which can then go home.",
                    card=card,
                    later=later,
                )
        elif is_stacking(step):
            yield Claim(
                "crescent.reason.step_toward",
                (
                    "After that, {card} can be home in {n} move.",
                    "After that, {card} can be home in {n} moves.",
                ),
                card=card,
                n=len(later) - last - 1,
                later=later,
            )


def of_stacking(line: Sequence[Step], last: int) -> Iterator[Claim]:
    """Yields what the steps up to `last`, which go from pile to pile, do for the runs."""
    step, shift = line[last], next_shift(line)
    card, under = step.card, step.uncovered
    assert card
    source, target = step.move.source, step.move.target
    pile = step.after.piles[target]

    def stays(name: str) -> bool:
        return first(line, lambda each: name in each.move[:2], last + 1) > shift

    if last and len(top_run(line[0].before.piles[source])) == last + 1:
        yield Claim(
            "crescent.reason.turns_run",
            "That turns the run over, and leaves {card} on top.",
            card=card,
        )
    if shift < len(line):
        later = way_to(line, *range(last + 1), shift)
        if stays(target) and builds_on(pile[0], card) and len(top_run(pile)) < len(pile):
            yield Claim(
                "crescent.reason.shift_extends_run",
                "The next shift will add {lowest} to that run.",
                lowest=pile[0],
                later=later,
            )
        left = step.after.piles[source]
        if under and stays(source) and len(top_run(left)) < len(left):
            if builds_on(left[0], under):
                yield Claim(
                    "crescent.reason.shift_makes_run",
                    "That uncovers {card}, and the next shift will lay its neighbour on it.",
                    card=under,
                    later=later,
                )
            elif _is_played_in_next_phase(line, shift, under):
                yield Claim(
                    "crescent.reason.near_top",
                    "That leaves {card} only one card deep after the next shift.",
                    card=under,
                    later=later,
                )
    if len(run := top_run(pile)) >= LONG_RUN:
        yield Claim("crescent.reason.run", "That makes a run of {n} cards.", n=len(run))


def _is_played_in_next_phase(line: Sequence[Step], shift: int, card: Card) -> bool:
    steps = line[shift + 1 : next_shift(line, shift + 1)]
    return any(is_same(card, step.card) for step in steps)
