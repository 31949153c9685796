"""How short the wins get. This also runs inside Pyodide, on the page's trimmed library."""

from e2e.bench.sample import IN_PYODIDE, RUNTIME, clock
from e2e.bench.solvers import peak_megabytes
from e2e.bench.tables import heading, median, row
from solitaire.analysis.verdicts import Shortening, solve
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
    par = Shortening(record.mode, position, first, record.mode.solver.par_budget)
    solving, longest = clock() - began, longest_slice(par.search, float("inf"))
    par_time, final = clock() - began, par
    if SECONDS:
        final = Shortening(record.mode, position, first)
        longest = max(longest, longest_slice(final.search, SECONDS - solving))
    lengths = len(first), len(par.line), len(final.line)
    return *(length / data.get("shortest", 1) for length in lengths), par_time, longest


def longest_slice(search, seconds):
    """Runs a search for about this long, and returns its longest stretch without a pause."""
    began = now = clock()
    longest = 0
    for _ in search:
        longest, now = max(longest, clock() - now), clock()
        if now - began > seconds:
            break
    return longest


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
