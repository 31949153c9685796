"""The CPU time of a deal's frames, which other work on the machine hardly changes."""

import json
import time

from e2e.bench.tables import heading, median, percentile, row
from e2e.bench.timing import GAMES

FRAME = "ProxyMain::BeginMainFrame"
FITS = 17 / 4
"""The milliseconds that make a frame on a processor four times as slow."""


def _frames(lab, table, begin):
    """Returns the main thread's milliseconds for each frame in which cards moved."""
    lab.browser.start_tracing(page=table.page, categories=["cc", "devtools.timeline"])
    begin()
    time.sleep(2)
    events = [e for e in json.loads(lab.browser.stop_tracing())["traceEvents"] if "tdur" in e]
    paints = [event["ts"] for event in events if event["name"] == "FireAnimationFrame"]
    return [
        event["tdur"] / 1000
        for event in events
        if event["name"] == FRAME and any(0 <= at - event["ts"] < event["dur"] for at in paints)
    ]


def dealing(lab):
    def turn_to(mode):
        return lambda: table.page.evaluate("(mode) => { location.hash = mode; }", mode)

    table, found = lab.device().open([*GAMES][-1]), {}
    for mode in list(GAMES) * 3:
        # After another game, the cards have a new size, and none has been drawn yet.
        for label, begin in [
            ("first deal", turn_to(mode)),
            ("next deal", lambda: table.page.keyboard.press("n")),
        ]:
            time.sleep(3)
            found.setdefault(f"{mode}: {label}", []).extend(_frames(lab, table, begin))
    columns = ("frames", "median", "95th percentile", f"within {FITS} ms")
    heading("A deal's frames, in CPU time of the main thread", "what", *columns)
    for label, times in found.items():
        share = sum(each <= FITS for each in times) / len(times)
        figures = (f"{median(times):.1f} ms", f"{percentile(times, 0.95):.1f} ms", f"{share:.0%}")
        row(label, len(times), *figures)
