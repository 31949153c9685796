"""The tests of FreeCell's principles. Each yields what sets a fork's better way apart."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from solitaire.core.claims import Claim, Fork
from solitaire.core.position import Role
from solitaire.core.steps import Step, replayed
from solitaire.games.freecell.aims import (
    HORIZON,
    RULES,
    clearing,
    digs,
    fills_space,
    openings,
    parks,
    spaces_in,
)
from solitaire.games.freecell.rules import CELLS, capacity, empty, homes_for

_A_WHILE = 3
"""Room counts as kept if the better way leaves it unused for this many moves."""
_LOW = 4
_MUCH_HIGHER = 3


def about_parents(fork: Fork) -> Iterator[Claim]:
    played, card = fork.played, fork.played.card
    if not (card and played.goes_home):
        return
    for later in openings(_without_the_card(fork)):
        use = later[-1]
        is_built = use.card and use.onto == card and not use.goes_home
        if use.card and is_built and (use.move.count > 1 or not homes_for(use.before, use.card)):
            yield Claim(
                "freecell.parent.keep",
                "Keep {card} in play for now: you will want to put {other} on it.",
                card=card,
                other=use.card,
                later=later,
            )


def about_cells(fork: Fork) -> Iterator[Claim]:
    if parks(fork.played):
        yield from _about_parking(fork)
        yield from _about_the_last_cell(fork)
    else:
        yield from _about_unloading(fork.played, fork.better[0])


def _about_unloading(played: Step, first: Step) -> Iterator[Claim]:
    is_unloading = first.source_role is Role.CELL and first.target_role is Role.COLUMN
    is_rival = played.source_role is Role.COLUMN and played.onto == first.onto
    if played.card and first.card and first.onto and is_unloading and is_rival:
        yield Claim(
            "freecell.cells.unload",
            "Put {other} on {top}, not {card}: that frees a cell.",
            other=first.card,
            top=first.onto,
            card=played.card,
        )


def _about_parking(fork: Fork) -> Iterator[Claim]:
    played, first = fork.played, fork.better[0]
    card, other = played.card, first.card
    assert card
    assert other
    if card == other:
        if first.onto and not first.goes_home:
            yield Claim(
                "freecell.cells.build",
                "Put {card} on {top}, not in a cell: a free cell lets longer runs move.",
                card=card,
                top=first.onto,
            )
        return
    free, soon = len(empty(played.before, CELLS)), fork.better[:_A_WHILE]
    if any(step.card == card for step in soon):
        return
    if all(len(empty(step.after, CELLS)) >= free for step in soon):
        if capacity(played.after) == 1:
            yield Claim(
                "freecell.cells.last",
                "Keep the last cell free: with {card} in it, cards can only move one at a time.",
                card=card,
            )
        if _is_stranded(played):
            yield Claim(
                "freecell.cells.stranded",
                "Keep {card} out of the cells for now: it has nowhere to go from there.",
                card=card,
            )
    elif parks(first) and _is_stranded(played):
        for later in openings(_without_the_card(fork)):
            if len(later) > 2 and later[-1].card == other and later[-1].onto:
                yield Claim(
                    "freecell.cells.way_out",
                    "Use a cell for {other}, not for {card}: then the cell can be free again "
                    "{n} moves later.",
                    other=other,
                    card=card,
                    n=len(later) - 1,
                    later=later,
                )


def _about_the_last_cell(fork: Fork) -> Iterator[Claim]:
    if empty(fork.played.after, CELLS):
        return
    for index, step in enumerate(_without_the_card(fork)[:_A_WHILE]):
        if step.card and parks(step) and not empty(step.after, CELLS):
            for dig in digs(fork.better[index:]):
                yield Claim(
                    "freecell.cells.save",
                    "Save the last cell for {other}, to get at {dug}.",
                    other=step.card,
                    dug=dig.card,
                    later=fork.better[: index + 1],
                )


def about_spaces(fork: Fork) -> Iterator[Claim]:
    played, first = fork.played, fork.better[0]
    card, other = played.card, first.card
    assert card
    assert other
    if (steps := clearing(fork.better)) and _is_hindered(played, steps):
        yield Claim(
            "freecell.space.win",
            (
                "Leave {card} for now, and empty a column: that takes just one move.",
                "Leave {card} for now, and empty a column: that takes just {n} moves.",
            ),
            card=card,
            n=len(steps),
            later=steps,
        )
    if not fills_space(played) or spaces_in(played.before) > 1:
        return
    if all(spaces_in(step.after) for step in fork.better[:_A_WHILE]):
        if capacity(played.after) < min(capacity(played.before), capacity(first.after)):
            yield Claim(
                "freecell.space.keep",
                "Keep the column empty: with {card} in it, the longest run that can move drops "
                "from {before} cards to {n}.",
                card=card,
                before=capacity(played.before),
                n=capacity(played.after),
            )
    elif fills_space(first) and other.rank >= card.rank + _MUCH_HIGHER:
        yield Claim(
            "freecell.space.high",
            "Save the empty column for {other}, which can carry a longer run than {card}.",
            other=other,
            card=card,
        )


def about_digging(fork: Fork) -> Iterator[Claim]:
    played, card = fork.played, fork.played.card
    assert card
    start, target = played.before, played.move.target
    if played.target_role is Role.COLUMN:
        untouched = [*takewhile(lambda step: step.move.target != target, fork.better[:HORIZON])]
        for later in openings(untouched):
            low = later[-1].card
            is_buried = low and low.rank < card.rank and low in start.piles[target]
            if low and is_buried and later[-1].goes_home and homes_for(start, low):
                yield Claim(
                    "freecell.dig.bury",
                    "Do not pile {card} over {low}, which is the next of its suit to go home.",
                    card=card,
                    low=low,
                )
    for low, _, later in digs(fork.better):
        is_low = later[-1].goes_home and (low.rank <= _LOW or homes_for(start, low))
        if is_low and _is_hindered(played, later):
            yield Claim(
                "freecell.dig.first",
                "Leave {card} for now, and dig for {low}, which can be home in {n} moves.",
                card=card,
                low=low,
                n=len(later),
                later=later,
            )


def _without_the_card(fork: Fork) -> Sequence[Step]:
    """Returns the better way, for as long as it leaves the played card alone."""
    return [*takewhile(lambda step: step.card != fork.played.card, fork.better[:HORIZON])]


def _is_stranded(parking: Step) -> bool:
    return all(move.source != parking.move.target for move in RULES.legal_moves(parking.after))


def _is_hindered(played: Step, steps: Sequence[Step]) -> bool:
    """Returns whether these steps leave the played card alone, and cannot follow its move."""
    source = played.move.source
    if any(len(step.after.piles[source]) < len(played.before.piles[source]) for step in steps):
        return False
    return not all(replayed(RULES, played.after, steps))
