"""`solitaire solve` beside an earlier commit's, in turns, on the same records."""

import json
import os
import subprocess
import sys

from e2e.bench.crescent import MODE
from e2e.bench.solvers import SECONDS
from e2e.bench.tables import heading, row
from e2e.support.builds import ROOT, checkout
from solitaire.library import Game

RELEASED = ("klondike-3", "klondike-1", "crescent-3", "crescent-5")

TURNS = 3
LOST_SECONDS = 0.5


def solved(folder, given, seconds):
    """Returns the verdicts, and the CPU time, which includes starting the command."""
    before = os.times()
    done = subprocess.run(
        [sys.executable, "-m", "solitaire", "solve", "--json", "--seconds", str(seconds)],
        input="\n".join(map(json.dumps, given)),
        env=os.environ | {"PYTHONPATH": str(folder / "engine")},
        capture_output=True,
        text=True,
        check=True,
    )
    spent = os.times().children_user - before.children_user
    return [json.loads(line)["verdict"] for line in done.stdout.splitlines()], spent


def shifted_by_hints(number):
    """Yields a game's record after each shift but the last, as the instant hint plays it."""
    game = Game(MODE.name, number)
    while move := game.hint():
        game.play(move)
        if move.action and game.position.redeals:
            yield game.to_record()


def report(commit, sample):
    numbers = sample.numbers
    folders = {"now": ROOT, commit: checkout(commit)}
    columns = [f"{what}, {name}" for what in ("won", "proved lost", "CPU") for name in folders]
    heading(f"Solving beside {commit}", "records", "number", *columns)
    sets = {
        mode.name: (sample.records(mode), SECONDS[mode.name]) for mode in sample.modes(RELEASED)
    }
    shifted = [record for number in numbers for record in shifted_by_hints(number)]
    sets[f"{MODE.name}, with one or two shifts left"] = shifted, LOST_SECONDS
    for name, (given, seconds) in sets.items():
        turns = [
            [solved(folder, given[turn::TURNS], seconds) for folder in folders.values()]
            for turn in range(TURNS)
        ]
        sides = list(zip(*turns, strict=True))
        counts = [
            sum(verdicts.count(kind) for verdicts, _ in side)
            for kind in ("winnable", "unwinnable")
            for side in sides
        ]
        row(name, len(given), *counts, *(f"{sum(s for _, s in side):.1f} s" for side in sides))
