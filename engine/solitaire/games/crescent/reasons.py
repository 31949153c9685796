"""What a move in Crescent is good for, read off the line that follows it."""

from collections.abc import Iterator, Sequence

from solitaire.core.cards import Card
from solitaire.core.claims import Claim
from solitaire.core.steps import Step, is_same
from solitaire.games.crescent.advisor import ways_home
from solitaire.games.crescent.lines import (
    SIGHT,
    first,
    is_among,
    is_in_sight,
    is_stacking,
    needs,
    next_shift,
    prize_of,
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
                placed=["card"],
            )
        elif is_stacking(step) and is_same(top, after.top(step.move.target)):
            yield Claim(
                "crescent.reason.shift_brings_card",
                "That brings up {card}, which can go on {top}.",
                card=card,
                top=top,
                placed=["card"],
            )


def of_crossings(line: Sequence[Step], last: int) -> Iterator[Claim]:
    """Yields the card that the crossing at `last` makes room for, if it goes home next."""
    for step in line[last + 1 : last + 2]:
        if step.card and step.goes_home and step.move.target == line[last].move.target:
            yield Claim(
                "crescent.reason.crosses_for",
                "That lines up the crossing for {card}.",
                card=step.card,
                playable=["card"],
            )


def of_foundations(line: Sequence[Step], last: int) -> Iterator[Claim]:
    """Yields what the step at `last`, which sends a card home, does to its suit's crossing."""
    step = line[last]
    assert step.card
    suit = step.card.suit
    if have_met(step.after, suit):
        yield Claim(
            "crescent.reason.foundations_meet",
            "The {suit}’ foundations then meet, and their crossing can admit any one card.",
            suit=suit,
        )
    if not spends_crossing(step):
        return
    goals = list(range(last + 1))
    for index in range(last + 1, next_shift(line)):
        card = line[index].card
        if card and card.suit is suit and line[index].goes_home:
            if not is_in_sight(line, *goals, index):
                break
            goals.append(index)
    if (count := len(goals) - last - 1) > 1:
        yield Claim(
            "crescent.reason.crossing_followers",
            "That spends the crossing, with {n} more {suit} in reach.",
            suit=suit,
            n=count,
            later=way_to(line, *goals),
        )
    if prize := prize_of(line, last):
        yield Claim(
            "crescent.reason.crossing_digs",
            "That spends the {suit}’ crossing to get at {prize}.",
            suit=suit,
            prize=prize.card,
            later=prize.later,
            placed=["prize"],
        )
    yield Claim("crescent.reason.crossing", "That spends the {suit}’ only crossing.", suit=suit)


def _homeward(line: Sequence[Step], last: int) -> Iterator[tuple[Card, list[Step]]]:
    """Yields each card that soon goes home thanks to the steps up to `last`, with its way there."""
    start, moved = line[0].before, [step.card for step in line[: last + 1]]
    free = tuple(pile[-1] for n in PILES if (pile := start.piles[n]) and any(ways_home(start, n)))
    for index in range(last + 1, next_shift(line)):
        card = line[index].card
        if not (card and line[index].goes_home) or card in moved or is_among(card, free):
            continue
        if last in needs(line, index) and is_in_sight(line, index):
            yield card, way_to(line, *range(last + 1), index)


def of_digging(line: Sequence[Step], last: int) -> Iterator[Claim]:
    """Yields the cards that soon go home from the pile that the steps up to `last` dig in."""
    step = line[last]
    pile = step.after.piles[step.move.source]
    for card, later in _homeward(line, last):
        if not is_among(card, pile):
            continue
        if spends_crossing(later[-1]) and have_met(step.before, card.suit):
            yield Claim(
                "crescent.reason.digs_for_crossing",
                "That digs toward {card}, which can use the {suit}’ crossing.",
                card=card,
                suit=card.suit,
                later=later,
                placed=["card"],
            )
        elif not is_same(card, step.uncovered):
            yield Claim(
                "crescent.reason.digs",
                "That digs toward {card}, to get it home.",
                card=card,
                later=later,
                placed=["card"],
            )
        elif len(later) == last + 2 and card != step.onto:
            yield Claim(
                "crescent.reason.wanted",
                "That uncovers {card}, which a foundation needs.",
                card=card,
                placed=["card"],
            )


def of_ways_home(line: Sequence[Step], last: int) -> Iterator[Claim]:
    """Yields the cards that the steps up to `last` bring a few moves from home."""
    for card, later in _homeward(line, last):
        if 1 < (count := len(later) - last - 1) <= SIGHT:
            yield Claim(
                "crescent.reason.way_home",
                "Then {n} more moves get {card} home.",
                card=card,
                n=count,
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

    is_whole_run = len(top_run(line[0].before.piles[source])) == last + 1
    leaves = first(line, lambda each: target in each.move[:2], last + 1)
    if last and is_whole_run and leaves < shift and line[leaves].goes_home:
        yield Claim(
            "crescent.reason.turns_run",
            "That turns the run over, so that {card} can go home first.",
            card=card,
            later=way_to(line, *range(last + 1), leaves),
            placed=["card"],
        )
    if shift < len(line):
        later = way_to(line, *range(last + 1), shift)
        is_new = pile[0] != step.onto and len(top_run(pile)) < len(pile)
        if stays(target) and builds_on(pile[0], card) and is_new:
            yield Claim(
                "crescent.reason.shift_extends_run",
                "The next shift will add {lowest} to that run.",
                lowest=pile[0],
                later=later,
                placed=["lowest"],
            )
        left = step.after.piles[source]
        if under and stays(source) and len(top_run(left)) < len(left):
            if builds_on(left[0], under):
                yield Claim(
                    "crescent.reason.shift_makes_run",
                    "That uncovers {card}, and the next shift will lay its neighbour on it.",
                    card=under,
                    later=later,
                    placed=["card"],
                )
            elif _is_played_in_next_phase(line, shift, under):
                yield Claim(
                    "crescent.reason.near_top",
                    "After the next shift, only one card will cover {card}.",
                    card=under,
                    later=later,
                    placed=["card"],
                )
    if len(run := top_run(pile)) >= LONG_RUN:
        yield Claim("crescent.reason.run", "That makes a run of {n} cards.", n=len(run))


def _is_played_in_next_phase(line: Sequence[Step], shift: int, card: Card) -> bool:
    steps = line[shift + 1 : next_shift(line, shift + 1)]
    return any(is_same(card, step.card) for step in steps)
