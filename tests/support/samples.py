"""What real releases stored and exported, with what each of them showed of it."""

import json

from solitaire.games import find_mode
from solitaire.player.kinds import open_store
from solitaire.player.player import Player
from tests.support.games import DATA

SAMPLES = {path.stem: json.loads(path.read_text()) for path in sorted(DATA.glob("samples/*.json"))}
"""The samples by name. Each has `stored`, `legacy`, `backup` and `shown`."""
_FIGURES = ("tallies", "points", "rates", "times", "mistakes")
_SHARES = ("kinds", "winnable", "undecided", "withoutUndo", "older")


def _set_of_mistakes(page, mode):
    """Returns what version 2 said of its set: up to five unsolved mistakes, or else solved ones."""
    kept = Player(open_store(page.stored), 0).statistics[find_mode(mode)].memory.mistakes.all
    unsolved = [mistake for mistake in kept if not mistake.repetition.streak]
    return {"puzzles": min(5, len(unsolved or kept)), "arePuzzlesSolved": not unsolved}


def shown_by(page, modes):
    """Returns the figures that a sample notes."""
    calendar, shown = page.calendar(), {}
    for mode in modes:
        statistics = page.ask("statistics", mode=mode)["statistics"]
        shown[mode] = {name: statistics[name] for name in _FIGURES + _SHARES}
        shown[mode] |= _set_of_mistakes(page, mode)
        shown[mode]["recent"] = [
            [game[name] for name in ("id", "won", "deal", "time", "moves", "score", "canReview")]
            for game in statistics["recent"]
        ]
    return {
        "settings": page.view["settings"],
        "unfinished": sorted([deal or 0, moves] for deal, moves in page.unfinished()),
        "days": {name: calendar[name] for name in ("won", "late")},
        "statistics": shown,
        "offer": page.ask("offer", game="Klondike")["offer"],
    }
