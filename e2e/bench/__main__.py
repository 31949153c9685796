"""Measures, and prints Markdown tables. Nothing here passes or fails."""

import argparse
import json
from pathlib import Path

from e2e.bench import hints, page, solvers
from e2e.support.pyodide import run_in_pyodide

PARTS = ["hints", "solvers", "pyodide", *page.PARTS]

parser = argparse.ArgumentParser("python build.py bench", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
parser.add_argument("--deals", type=Path, help="JSON Lines of records to solve, not numbered deals")
parser.add_argument("--count", type=int, default=200, help="deals for each mode (default 200)")
parser.add_argument("--first", type=int, default=1_000_001, help="the first deal number")
args = parser.parse_args()
if unknown := set(args.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
parts = args.parts or PARTS

numbers = range(args.first, args.first + args.count)
file = args.deals and args.deals.resolve()
if "hints" in parts:
    hints.report(numbers)
if "solvers" in parts:
    solvers.report("CPython", numbers, file)
if "pyodide" in parts:
    inside = file and f"/deals/{file.name}"
    code = f"""
import sys, os
sys.path += ["/project", *("/runtime/" + n for n in os.listdir("/runtime") if n.endswith(".whl"))]
from e2e.bench import solvers
solvers.report("Pyodide", {numbers}, {json.dumps(inside) if inside else None})
"""
    run_in_pyodide(code, mounts={"/deals": str(file.parent)} if file else None)
page.report([part for part in parts if part in page.PARTS])
