"""The solvers against the clock. This also runs inside Pyodide, on the page's trimmed library."""

import json
import sys
from time import perf_counter, process_time

from e2e.bench.tables import heading, median, percentile, row
from solitaire.record import parse_record
from solitaire.search import Task
from solitaire.solvers import solve

SECONDS = {"klondike-3": 1, "klondike-1": 1, "crescent-3": 2, "crescent-5": 2}
IN_PYODIDE = sys.platform == "emscripten"
clock = perf_counter if IN_PYODIDE else process_time


def peak_megabytes():
    if IN_PYODIDE:
        import pyodide_js

        return pyodide_js._module.HEAPU8.length >> 20
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (
        20 if sys.platform == "darwin" else 10
    )


def decide(data, seconds):
    """The verdict, how long it took, and the longest stretch without a pause."""
    record = parse_record(data)
    task = Task(solve(record.mode.rules, record.positions()[-1]))
    began = now = clock()
    longest = 0
    while not task.done and now - began < seconds:
        task.run(0)
        longest, now = max(longest, clock() - now), clock()
    in_time = task.done and now - began <= seconds
    return task.result.verdict if in_time else "unknown", now - began, longest


def report(runtime, numbers, file):
    columns = ("mode", "deals", "limit", "decided", "won", "median", "90th percentile")
    heading(f"Solvers in {runtime}", *columns, "longest slice", "contradictions", "peak memory")
    given = []
    if file:
        with open(file, encoding="utf-8") as lines:  # noqa: PTH123
            given = [json.loads(line) for line in lines if line.strip()]
    for mode, seconds in SECONDS.items():
        deals = given or [{"mode": mode, "deal": number} for number in numbers]
        if not (deals := [deal for deal in deals if deal["mode"] == mode]):
            continue
        verdicts, times, slices = zip(*(decide(deal, seconds) for deal in deals), strict=True)
        wrong = {(True, "unwinnable"), (False, "winnable")}
        known = zip((deal.get("winnable") for deal in deals), verdicts, strict=True)
        row(
            mode,
            len(deals),
            f"{seconds} s",
            f"{1 - verdicts.count('unknown') / len(deals):.1%}",
            f"{verdicts.count('winnable') / len(deals):.1%}",
            *(
                f"{value * 1000:.0f} ms"
                for value in (median(times), percentile(times, 0.9), max(slices))
            ),
            sum(pair in wrong for pair in known) if given else "-",
            f"{peak_megabytes()} MB",
        )
