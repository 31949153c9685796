"""How short the wins get. This also runs inside Pyodide, on the page's trimmed library."""

from e2e.bench.sample import IN_PYODIDE, RUNTIME, clock
from e2e.bench.solvers import peak_megabytes
from e2e.bench.tables import heading, median, row
from solitaire.analysis.verdicts import PAR_WORK, Shortening, solve
from solitaire.core.search import complete
from solitaire.formats.records import parse_record

SECONDS = 0 if IN_PYODIDE else 3
"""The time for shortening, as in `solve --short --seconds 3`. The page stops at par."""


def shorten(data):
    """Returns the first, par and final lengths, the time to par, and the longest slice."""
    record, began = parse_record(data), clock()
    position = record.positions()[-1]
    if not (first := complete(solve(record.mode, position)).line):
        return None
    shortening, now, longest, par = Shortening(record.mode, position, first), clock(), 0, None
    for slices, _ in enumerate(shortening.search, 1):
        longest, now = max(longest, clock() - now), clock()
        if slices <= PAR_WORK:
            par = len(shortening.line), now - began
        elif now - began > SECONDS:
            break
    par_length, par_time = par
    lengths = len(first), par_length, len(shortening.line)
    return *(length / data.get("shortest", 1) for length in lengths), par_time, longest


def report(sample):
    """Prints median lengths, in moves or as a ratio to a record's `shortest` where it has one."""
    columns = ("mode", "wins", "first", "par", f"after {SECONDS} s", "time to par", "at worst")
    heading(f"Short wins in {RUNTIME}", *columns, "longest slice", "peak memory")
    for mode in sample.modes():
        if found := list(filter(None, map(shorten, sample.records(mode)[: len(sample.numbers)]))):
            *lengths, times, slices = zip(*found, strict=True)
            row(
                mode.name,
                len(found),
                *(f"{median(each):.4g}" for each in lengths),
                *(f"{seconds:.1f} s" for seconds in (median(times), max(times))),
                f"{max(slices) * 1000:.0f} ms",
                f"{peak_megabytes()} MB",
            )
