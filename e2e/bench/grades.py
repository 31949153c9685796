"""How simulated players fare on the committed deals, with luck that did not grade them."""

from itertools import product

from e2e.bench.careful import wins_carefully
from e2e.bench.sample import RUNTIME, clock
from e2e.bench.tables import heading, row
from solitaire.analysis.verdicts import grade
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Grade

GAMES = 5
CAREFUL_GAMES = 10
SLIP = 20
TRIES = 30


def wins_with_slips(mode, position, luck):
    """Returns whether the instant hint wins, if one move in `SLIP` is any legal move of a card."""
    rules = mode.rules
    while line := complete(mode.advisor.hint(position)):
        slips = [move for move in rules.legal_moves(position) if not move.action]
        is_slip = slips and not next(luck) % SLIP
        position = rules.apply(position, slips[next(luck) % len(slips)] if is_slip else line[0])
    return rules.is_won(position)


def report(sample):
    numbers = sample.numbers
    kinds = ("first", *Grade)
    columns = (*(f"casual, {kind}" for kind in kinds), "hints with slips, easy", "a try for Easy")
    heading(f"Grades in {RUNTIME}", "mode", *columns)
    for mode in sample.modes():
        luck, shares = random_words(1), []
        deals = {kind: mode.listed(kind)[: len(numbers)] for kind in kinds}
        starts = {k: [mode.rules.set_up(mode.rules.deal(n)) for n in deals[k]] for k in kinds}
        for kind in kinds:
            wins = [complete(mode.solver.wins_casually(s, luck)) for s in starts[kind] * GAMES]
            shares.append(f"{sum(wins) / len(wins):.0%}")
        wins = [wins_with_slips(mode, start, luck) for start in starts[Grade.EASY]]
        began = clock()
        for number in range(numbers.start, numbers.start + TRIES):
            complete(grade(mode, number, Grade.EASY))
        each = (clock() - began) / TRIES
        row(mode.name, *shares, f"{sum(wins)} of {len(wins)}", f"{each * 1000:.0f} ms")
    report_careful([mode for mode in sample.modes() if mode.careful_player], len(numbers))


def report_careful(modes, count):
    heading("The careful player by grade", "mode", "grade", "won", "said", "least", "most")
    for mode, level in product(modes, Grade):
        starts = [mode.rules.set_up(mode.rules.deal(n)) for n in mode.listed(level)[:count]]
        luck, said = random_words(1), [complete(mode.careful_player.chance(s)) for s in starts]
        wins = [wins_carefully(mode, start, luck) for start in starts * CAREFUL_GAMES]
        shares = sum(wins) / len(wins), sum(said) / len(said), min(said), max(said)
        row(mode.name, level, *(f"{share:.0%}" for share in shares))
