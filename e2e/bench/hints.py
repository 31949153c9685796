"""Games played by the instant hint alone."""

from itertools import pairwise

from e2e.bench.sample import RUNTIME, clock
from e2e.bench.tables import heading, percentile, row
from solitaire.core.search import complete


def hinted_positions(mode, number):
    """Yields each position before its hint is looked for, from the deal until there is no hint."""
    position, seen = mode.rules.set_up(mode.rules.deal(number)), set()
    while True:
        yield position
        if not (line := complete(mode.advisor.hint(position))):
            return
        assert position.key() not in seen, f"hints loop in {mode.name} deal {number}"
        seen.add(position.key())
        position = mode.rules.apply(position, line[0])


def report(sample):
    heading(
        f"Instant hints in {RUNTIME}", "mode", "games", "won", "stuck", "no hint", "99th percentile"
    )
    for mode in sample.modes():
        rules, advisor, ends, times = mode.rules, mode.advisor, [], []
        for number in sample.numbers:
            timed = [(each, clock()) for each in hinted_positions(mode, number)]
            times += [then - began for (_, began), (_, then) in pairwise(timed)]
            position, began = timed[-1]
            times.append(clock() - began)
            is_stuck = complete(advisor.is_stuck(position))
            ends.append("won" if rules.is_won(position) else "stuck" if is_stuck else "no hint")
        shares = [f"{ends.count(end) / len(ends):.1%}" for end in ("won", "stuck", "no hint")]
        row(mode.name, len(ends), *shares, f"{percentile(times, 0.99) * 1000:.0f} ms")
