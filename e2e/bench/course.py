"""What the strategy course is worth: a casual player with its rules of thumb, and without.

No player here uses a solver, a network or a hidden card. A *way* is a few moves that end in a gain.
"""

from itertools import islice
from random import Random
from statistics import fmean

from e2e.bench.principles import mean_and_error
from e2e.bench.styles import hasty
from e2e.bench.tables import heading, row
from solitaire.analysis.forks import fork_from_advice
from solitaire.core.position import Role
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.steps import count_without_draws, step_of, steps_of

FAVOURITES = 2
SIGHT = 3
"""How many card moves ahead a player looks."""
MOST_WAYS, MOST_POSITIONS = 16, 40
LOW = 2
"""A FreeCell card is low if it is at most this far above the foundations' mean."""
PATIENCE = 25
"""A player gives up after so many turns without a gain, draws apart."""


def favourites(mode, position, seen):
    steps = (step_of(mode.rules, position, move) for move in mode.explainer.tempting(position))
    return list(islice((step for step in steps if step.after not in seen), FAVOURITES))


def casual(mode, position, seen, dice):
    """Returns one of the most tempting moves, or else the nearest way on."""
    if fresh := favourites(mode, position, seen):
        return [dice.choice(fresh)]
    if mode.careful_player:  # There the instant hint plans far ahead.
        return steps_of(mode.rules, position, hasty(mode, position, random_words(0)))
    return steps_of(mode.rules, position, complete(mode.advisor.hint(position)) or ())


def ways(mode, start, seen):
    """Yields the short lines that turn up a card, send one home or empty a column."""
    lines, seen = [[]], set(seen)
    for _ in range(SIGHT):
        shorter, lines = lines[:MOST_POSITIONS], []
        for line in shorter:
            position = line[-1].after if line else start
            for moves, after in mode.advisor.branches(position):
                if after not in seen and after.redeals == start.redeals:
                    seen.add(after)
                    *_, last = longer = line + steps_of(mode.rules, position, moves)
                    wins_a_space = last.empties and (last.onto or last.target_role is Role.CELL)
                    if last.turns_up or last.goes_home or (wins_a_space and fills_spaces(mode)):
                        yield longer
                    if not last.reveals and not (last.goes_home and mode.careful_player):
                        lines.append(longer)


def fills_spaces(mode):
    return mode.game != "Crescent"


def without_a_way(mode, position, seen, dice):
    shift = [move for move in mode.rules.legal_moves(position) if move.action and position.redeals]
    return steps_of(mode.rules, position, shift) or casual(mode, position, seen, dice)


def searching(mode, position, seen, dice):
    """Sees all the ways that the student does, and takes any of the shortest."""
    found = list(islice(ways(mode, position, seen), MOST_WAYS))
    shortest = [
        way for way in found if count_without_draws(way) == min(map(count_without_draws, found))
    ]
    return dice.choice(shortest) if found else without_a_way(mode, position, seen, dice)


def spider_student(mode, position, seen, dice):
    """Leaves the casual move for a way that a principle's own test speaks for, and none against."""

    def is_better(way, worse):
        reason = mode.explainer.contrast(fork_from_advice(mode.rules, worse[0], way))
        return bool(reason and reason.principle)

    line = casual(mode, position, seen, dice)
    found = islice(ways(mode, position, seen), MOST_WAYS) if line else ()
    rivals = (way for way in found if way[0] != line[0])
    return next((way for way in rivals if is_better(way, line) and not is_better(line, way)), line)


def klondike_student(mode, position, seen, dice):
    def takes(at):
        lines = (steps_of(mode.rules, at, moves) for moves, _ in mode.advisor.branches(at))
        return [line for line in lines if line[-1].source_role is Role.WASTE]

    def playable_after(way):  # Mind the order of the stock.
        return len({line[-1].card for line in takes(way[-1].after)})

    def depth(way):  # Dig the deepest column first.
        return position.hidden[way[-1].move.source], -count_without_draws(way)

    # A place, an empty column and a card from the stock are all kept for a dig, if there is one.
    digs = [way for way in ways(mode, position, seen) if way[-1].turns_up]
    if at_hand := [way for way in digs if len(way) == 1]:
        return max(at_hand, key=depth)
    if digs:
        return max(digs, key=lambda way: (playable_after(way), depth(way)))
    return max(takes(position), key=playable_after, default=None) or casual(
        mode, position, seen, dice
    )


def crescent_student(mode, position, seen, dice):
    found = list(islice(ways(mode, position, seen), MOST_WAYS))
    places = {step.move.target for way in found for step in way[:-1]}

    def breaches(way):
        last = way[-1]
        return (
            sum(step.empties for step in way),  # Keep a pile alive.
            any(step.is_crossing for step in way),  # Spend the crossing well.
            len(way) == 1 and last.move.source in places,  # Use a card before it goes home.
            len(way),  # Look before you cover.
            -len(last.after.piles[last.move.source]),  # Choose the twin that blocks more.
        )

    # Finish before you shift.
    return min(found, key=breaches) if found else without_a_way(mode, position, seen, dice)


def freecell_student(mode, position, seen, dice):
    def room(at):
        return sum(not at.piles[name] for name in mode.rules.piles_in(Role.CELL, Role.COLUMN))

    def is_high(step):
        return step.goes_home and step.card.rank > LOW + mode.rules.home(position) / 4

    # Dig for low cards and win a column, where that keeps the cells free.
    for way in islice(ways(mode, position, seen), MOST_WAYS):
        if not is_high(way[-1]) and room(way[-1].after) >= room(position) + way[-1].empties:
            return way
    # Keep a card to build on, and fill a cell or a column only if nothing else tempts.
    choices = favourites(mode, position, seen)
    best = min(choices, key=lambda step: (-room(step.after), is_high(step)), default=None)
    return [best] if best else casual(mode, position, seen, dice)


STUDENTS = {
    "Klondike": klondike_student,
    "Crescent": crescent_student,
    "FreeCell": freecell_student,
    "Spider": spider_student,
}


def wins(mode, number, player):
    rules, dice = mode.rules, Random(number)
    position = best = rules.set_up(rules.deal(number))
    seen, idle = set(), 0
    while idle < PATIENCE:
        seen.add(position)
        safe = steps_of(rules, position, islice(mode.advisor.safe_moves(position), 1))
        if not (line := safe or player(mode, position, seen, dice)):
            break
        position, idle = line[-1].after, idle + bool(count_without_draws(line))
        if mode.advisor.is_progress(best, position):
            best, idle = position, 0
    return 100 * rules.is_won(position)


def report(sample):
    columns = "casual", "searching", "student", "gain on casual", "gain on searching"
    heading("The course", "mode", *columns)
    for mode in (mode for mode in sample.modes() if mode.game in STUDENTS):
        players = casual, searching, STUDENTS[mode.game]
        *others, student = games = [[wins(mode, n, p) for n in sample.numbers] for p in players]
        gains = [[b - a for a, b in zip(other, student, strict=True)] for other in others]
        row(
            f"`{mode.name}`",
            *(f"{fmean(each):.0f}%" for each in games),
            *map(mean_and_error, gains),
        )
