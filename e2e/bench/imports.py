"""How long large backups take to import or refuse. This also runs inside Pyodide."""

import json

from e2e.bench.sample import RUNTIME, clock
from e2e.bench.tables import heading, row
from tests.support.games import DATA
from tests.support.page import Page

SAMPLE = json.loads((DATA / "backup-v1.json").read_text())


def with_origins(count):
    """Returns a backup from this many devices, each with totals of its own and one result."""
    folded = {f"{n:x}": [n, 2, 1, 1, 60_000, 120, 60_000, 120] for n in range(1, count + 1)}
    results = [[f"{n + 1}-{n:x}", 2, n, 60_000, 120, True] for n in range(1, count + 1)]
    stats = SAMPLE["stats"]["klondike-1"] | {"folded": folded, "results": results}
    return json.dumps(SAMPLE | {"stats": {"klondike-1": stats}})


def with_games(count):
    game = SAMPLE["games"]["crescent-5"] | {"version": 1}
    games = [game | {"id": f"{n}-a"} for n in range(count)]
    return json.dumps(SAMPLE | {"version": 2, "stats": {}, "games": games})


def files():
    for count in (10_000, 40_000):
        yield f"{count:,} origins", with_origins(count)
    for count in (100, 400):
        yield f"{count} unfinished games", with_games(count)
    junk = "{}," * 2_600_000
    yield "`[{},{},…]`", f"[{junk}{{}}]"
    yield "the same inside a backup", f'{{"format":"solitaire-backup","x":[{junk}{{}}]}}'


def report(_sample):
    heading(f"Importing in {RUNTIME}", "file", "MB", "preview or refusal, s", "import, s")
    for name, text in files():
        page, began = Page(), clock()
        is_refused = "error" in page.begin_import(text.encode())
        previewed = clock()
        assert is_refused or page.ask("import_confirm")["isImported"]
        imported = "refused" if is_refused else f"{clock() - previewed:.1f}"
        row(name, f"{len(text) / 1e6:.1f}", f"{previewed - began:.1f}", imported)
