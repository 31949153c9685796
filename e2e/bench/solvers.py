"""The solvers against the clock. This also runs inside Pyodide, on the page's trimmed library."""

import sys

from e2e.bench.sample import IN_PYODIDE, RUNTIME, clock
from e2e.bench.tables import heading, median, percentile, row
from solitaire.analysis.verdicts import persevere
from solitaire.core.search import Task
from solitaire.formats.records import parse_record

SECONDS = {
    "klondike-3": 1,
    "klondike-1": 1,
    "crescent-3": 2,
    "crescent-5": 2,
    "freecell": 1,
    "spider-1": 1,
    "spider-2": 2,
    "spider-4": 10,
    "vegas-1": 2,
    "vegas-3": 2,
    "pyramid": 1,
    "tripeaks": 1,
}
"""The time that each mode's solver is given for one deal."""


def peak_megabytes():
    if IN_PYODIDE:
        import pyodide_js

        return pyodide_js._module.HEAPU8.length >> 20
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (
        20 if sys.platform == "darwin" else 10
    )


def decide(data, seconds):
    """Returns the verdict, how long it took, and the longest stretch without a pause."""
    record = parse_record(data)
    task = Task(persevere(record.mode, record.positions()[-1]))
    began = now = clock()
    longest = 0
    while not task.done and now - began < seconds:
        task.run(0)
        longest, now = max(longest, clock() - now), clock()
    in_time = task.done and now - began <= seconds
    return task.result.verdict if in_time else "unknown", now - began, longest


def report(sample):
    columns = ("mode", "deals", "limit", "decided", "won", "median", "90th percentile")
    heading(f"Solvers in {RUNTIME}", *columns, "longest slice", "contradictions", "peak memory")
    for mode in sample.modes():
        seconds = SECONDS[mode.name]
        if not (deals := sample.records(mode)):
            continue
        verdicts, times, slices = zip(*(decide(deal, seconds) for deal in deals), strict=True)
        decided = 1 - verdicts.count("unknown") / len(deals)
        wrong = {(True, "unwinnable"), (False, "winnable")}
        known = zip((deal.get("winnable") for deal in deals), verdicts, strict=True)
        row(
            mode.name,
            len(deals),
            f"{seconds} s",
            f"{decided:.1%}",
            f"{verdicts.count('winnable') / len(deals):.1%}",
            *(
                f"{value * 1000:.0f} ms"
                for value in (median(times), percentile(times, 0.9), max(slices))
            ),
            sum(pair in wrong for pair in known) if sample.file else "-",
            f"{peak_megabytes()} MB",
        )
