"""Crescent's advice and proofs. This also runs inside Pyodide, on the page's trimmed library."""

from collections import Counter, defaultdict

from e2e.bench.hints import hinted_positions
from e2e.bench.sample import RUNTIME, clock
from e2e.bench.tables import heading, percentile, row
from solitaire.analysis.advice import fair_advice
from solitaire.analysis.verdicts import solve
from solitaire.core.search import complete
from solitaire.games import find_mode

MODE = find_mode("crescent-3")
BUDGET = 15_000


def follow(mode, position, times):
    """Returns the chance that is stated first, and whether following the advice wins.

    A game that has no stated chance is not played out.
    """
    chances = []
    while True:
        began = clock()
        line, chance = complete(fair_advice(mode, position))
        times.append(clock() - began)
        chances.append(chance)
        if not (line and chances[0]):
            return chances[0], mode.rules.is_won(position)
        position = mode.rules.replay(position, line)[-1]


def after_each_shift(positions):
    """Returns the position just after each shift."""
    return list({position.redeals: position for position in positions[::-1]}.values())[:-1]


def report(sample):
    games = [list(hinted_positions(MODE, number)) for number in sample.numbers]
    starts = {
        "the deal": [game[0] for game in games],
        "a third of a hinted game": [game[len(game) // 3] for game in games],
    }
    columns = ("from", "games", "with no chance stated", "stated", "won", "mean", "95th percentile")
    heading(f"Crescent's advice in {RUNTIME}", *columns)
    for name, positions in starts.items():
        times = []
        ends = [follow(MODE, position, times) for position in positions]
        hopeful = [(chance, won) for chance, won in ends if chance]
        stated, won = (sum(each) for each in zip(*hopeful, strict=True))
        row(
            name,
            len(ends),
            sum(chance is None for chance, _ in ends),
            f"{stated / len(hopeful):.0%}",
            f"{won} of {len(hopeful)}",
            *(f"{s * 1000:.0f} ms" for s in (sum(times) / len(times), percentile(times, 0.95))),
        )

    verdicts = defaultdict(Counter)
    for position in (position for game in games for position in after_each_shift(game)):
        verdicts[position.redeals][complete(solve(MODE, position, BUDGET)).verdict] += 1
    kinds = ("winnable", "unwinnable", "unknown")
    heading(f"Crescent's proofs in {RUNTIME}", "shifts left", *kinds)
    for shifts in sorted(verdicts):
        row(shifts, *(verdicts[shifts][kind] for kind in kinds))
