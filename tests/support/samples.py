"""What real releases stored and exported, with what each of them showed of it."""

import json

from tests.support.games import DATA

SAMPLES = {path.stem: json.loads(path.read_text()) for path in sorted(DATA.glob("samples/*.json"))}
"""The samples by name. Each has `stored`, `legacy`, `backup` and `shown`."""
_FIGURES = ("tallies", "points", "rates", "times", "mistakes", "puzzles", "arePuzzlesSolved")
_SHARES = ("kinds", "winnable", "undecided", "withoutUndo", "older")


def shown_by(page, modes):
    """Returns the figures that a sample notes."""
    calendar, shown = page.ask("calendar")["calendar"], {}
    for mode in modes:
        statistics = page.ask("statistics", mode=mode)["statistics"]
        shown[mode] = {name: statistics[name] for name in _FIGURES + _SHARES}
        shown[mode]["recent"] = [
            [game[name] for name in ("id", "won", "deal", "time", "moves", "score", "canReview")]
            for game in statistics["recent"]
        ]
    return {
        "settings": page.view["settings"],
        "unfinished": sorted([deal or 0, moves] for deal, moves in page.unfinished()),
        "days": {name: calendar[name] for name in ("won", "late")},
        "statistics": shown,
    }
