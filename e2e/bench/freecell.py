"""FreeCell's solver and advice. This also runs inside Pyodide, on the page's trimmed library."""

from e2e.bench import solvers
from e2e.bench.crescent import follow
from e2e.bench.sample import RUNTIME
from e2e.bench.tables import heading, median, percentile, row
from solitaire.formats.records import parse_record
from solitaire.games import find_mode

MODE = find_mode("freecell")
LOST = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
SECONDS, PROOF_SECONDS = solvers.SECONDS[MODE.name], 15


def race(sample, name=RUNTIME, decide=solvers.decide):
    """Prints one solver's table. `decide` maps a record and a limit to a verdict and a time."""
    verdicts, times, *_ = zip(*(decide(r, SECONDS) for r in sample.records(MODE)), strict=True)
    proofs = [decide({"mode": MODE.name, "deal": deal}, PROOF_SECONDS) for deal in LOST]
    proof_verdicts, proof_times, *_ = zip(*proofs, strict=True)
    columns = ("deals", f"decided in {SECONDS} s", "median", "99th percentile")
    heading(f"FreeCell in {name}", *columns, "lost deals proved", "slowest proof", "peak memory")
    row(
        len(verdicts),
        f"{1 - verdicts.count('unknown') / len(verdicts):.1%}",
        *(f"{seconds * 1000:.0f} ms" for seconds in (median(times), percentile(times, 0.99))),
        f"{proof_verdicts.count('unwinnable')} of {len(LOST)}",
        f"{max(proof_times):.2f} s",
        f"{solvers.peak_megabytes()} MB" if name == RUNTIME else "-",
    )


def report(sample):
    times = []
    ends = [follow(MODE, parse_record(r).positions()[-1], times) for r in sample.records(MODE)]
    columns = ("games", "won", "median", "99th percentile", "slowest", "peak memory")
    heading(f"FreeCell's advice in {RUNTIME}", *columns)
    row(
        len(ends),
        sum(won for _, won in ends),
        *(f"{s * 1000:.0f} ms" for s in (median(times), percentile(times, 0.99), max(times))),
        f"{solvers.peak_megabytes()} MB",
    )
