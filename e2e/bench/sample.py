"""What a study of the engine measures, and by which clock. This also runs inside Pyodide."""

import json
import sys
from time import perf_counter, process_time
from typing import NamedTuple

from solitaire.games import all_modes, find_mode

IN_PYODIDE = sys.platform == "emscripten"
RUNTIME = "Pyodide" if IN_PYODIDE else "CPython"
clock = perf_counter if IN_PYODIDE else process_time
"""A clock of CPU time. Node is told to give Pyodide that as its `perf_counter`."""


class Sample(NamedTuple):
    numbers: range
    only_modes: list
    file: str | None
    plot: str | None

    def modes(self, among=None):
        names = among or all_modes()
        return [find_mode(name) for name in names if name in (self.only_modes or names)]

    def records(self, mode):
        """Returns a mode's records in the file if there is one, or else its numbered deals."""
        if not self.file:
            return [{"mode": mode.name, "deal": number} for number in self.numbers]
        with open(self.file, encoding="utf-8") as lines:  # noqa: PTH123
            given = [json.loads(line) for line in lines if line.strip()]
        return [record for record in given if record["mode"] == mode.name]
