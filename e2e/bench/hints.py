"""Games played by the instant hint alone."""

from time import process_time

from e2e.bench.tables import heading, percentile, row
from solitaire.games import all_modes
from solitaire.search import complete


def report(numbers):
    heading("Instant hints", "mode", "games", "won", "stuck", "no hint", "99th percentile")
    for mode in all_modes().values():
        rules, advisor, ends, times = mode.rules, mode.advisor, [], []
        for number in numbers:
            position, seen = rules.set_up(rules.deal(number)), set()
            while True:
                began = process_time()
                line = complete(advisor.hint(position))
                times.append(process_time() - began)
                if not line:
                    break
                assert position.key() not in seen, f"hints loop in {mode.name} deal {number}"
                seen.add(position.key())
                position = rules.apply(position, line[0])
            is_stuck = complete(advisor.is_stuck(position))
            ends.append("won" if rules.is_won(position) else "stuck" if is_stuck else "no hint")
        shares = [f"{ends.count(end) / len(ends):.1%}" for end in ("won", "stuck", "no hint")]
        row(mode.name, len(ends), *shares, f"{percentile(times, 0.99) * 1000:.0f} ms")
