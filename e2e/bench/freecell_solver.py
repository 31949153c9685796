"""Shlomi Fish's Freecell Solver on the same deals. Debian has it as `freecell-solver-bin`."""

import resource
import shutil
import subprocess
from functools import partial

from e2e.bench.freecell import MODE, race
from solitaire.formats.layouts import layout_text
from solitaire.formats.records import parse_record

SETTINGS = {"by default": (), "with -l lg": ("--load-config", "looking-glass")}
_VERDICTS = {"This game is solveable": "winnable", "I could not solve": "unwinnable"}


def _children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _decide(command, record, seconds):
    """Returns the verdict and the CPU time, which includes starting the process."""
    board, began = layout_text(MODE, parse_record(record).positions()[-1]), _children_seconds()
    try:
        said = subprocess.run(
            command,
            input=f"{board}\n",
            capture_output=True,
            text=True,
            timeout=10 * seconds,
            check=False,
        ).stdout
    except subprocess.TimeoutExpired:
        said = ""
    spent = _children_seconds() - began
    verdict = next((_VERDICTS[words] for words in _VERDICTS if words in said), "unknown")
    return verdict if spent <= seconds else "unknown", spent


def report(sample):
    if not (program := shutil.which("fc-solve")):
        print("\nFreecell Solver was not measured: fc-solve is not on the PATH.")
        return
    for name, options in SETTINGS.items():
        race(sample, f"Freecell Solver, {name}", partial(_decide, [program, *options, "-m"]))
