"""Measures the product, and prints the tables that docs/figures.md quotes."""

import argparse
from importlib import import_module
from pathlib import Path

from e2e.bench import freecell, freecell_solver, page, release
from e2e.bench.sample import Sample
from e2e.support.builds import LAST_RELEASE
from e2e.support.pyodide import run_in_pyodide

STUDIES = (
    "hints",
    "fair",
    "solvers",
    "short",
    "crescent",
    "careful",
    "freecell",
    "spider",
    "grades",
    "coach",
    "principles",
    "strength",
    "course",
    "puzzles",
    "imports",
)
"""The parts that measure the engine alone. Each is a module here whose `report(sample)` also runs
in Pyodide."""
PARTS = [*STUDIES, "freecell-solver", "release", *page.PARTS]

parser = argparse.ArgumentParser("python build.py bench", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
parser.add_argument("--modes", nargs="+", default=(), metavar="MODE", help="only these")
parser.add_argument("--deals", type=Path, help="JSON Lines of records to solve, not numbered deals")
parser.add_argument("--count", type=int, default=200, help="deals for each mode (default 200)")
parser.add_argument("--first", type=int, default=1_000_001, help="the first deal number")
parser.add_argument("--plot", metavar="SVG", help="for fair or strength: draw its chart here")
parser.add_argument("--in-pyodide", action="store_true", help=f"for {', '.join(STUDIES)}")
parser.add_argument(
    "--against",
    default=LAST_RELEASE,
    metavar="BUILD",
    help="a commit; for compare, a built site will do too (default: the last release)",
)
args = parser.parse_args()
if unknown := set(args.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
parts = args.parts or PARTS

file = args.deals and args.deals.resolve()
sample = Sample(range(args.first, args.first + args.count), args.modes, file, args.plot)


def report_in_pyodide(study, function="report"):
    code = f"""
import sys
sys.path += ["/project", "/runtime/packages.zip", "/stock/python_stdlib.zip"]
from e2e.bench import {study}
from e2e.bench.sample import Sample
{study}.{function}({sample._replace(file=file and f"/deals/{file.name}", plot=None)})
"""
    run_in_pyodide(code, {"/deals": str(file.parent)} if file else None, is_timed_by_cpu=True)


for study in filter(parts.__contains__, STUDIES):
    if args.in_pyodide:
        report_in_pyodide(study)
    else:
        import_module(f"e2e.bench.{study}").report(sample)
if "freecell-solver" in parts:
    freecell.race(sample)
    report_in_pyodide("freecell", "race")
    freecell_solver.report(sample)
if "release" in parts:
    release.report(args.against, sample)
page.report([part for part in parts if part in page.PARTS], args.against, sample.modes())
