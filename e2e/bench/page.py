"""The page in Chromium: starting, downloading, answering, animating, idling and ageing."""

import subprocess
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from e2e.bench.coach_page import waits
from e2e.bench.compare import compare
from e2e.bench.dealing import dealing
from e2e.bench.lab import Lab, long_game, many_results
from e2e.bench.tables import heading, median, percentile, row
from e2e.bench.timing import GAMES, ON_SCREEN, time_moves, visits
from e2e.support.builds import build_with
from e2e.support.chromium import launch_options
from e2e.support.table import centre, position_of
from solitaire.core.shuffle import random_words
from solitaire.games import find_mode
from solitaire.site import builder
from tests.support.games import hinted_game, start_of, until_finish

TIME_FRAMES = """async ([key, length]) => {
    const times = [await new Promise(requestAnimationFrame)];
    if (key) dispatchEvent(new KeyboardEvent("keydown", { key }));
    while (times.at(-1) - times[0] < length) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, n) => time - times[n]);
}"""
WIPE_EVERY_FRAME = """(function wipe() {
    pen.clearRect(0, 0, innerWidth, innerHeight);
    pen.fillRect(0, 0, 1, 1);
    requestAnimationFrame(wipe);
})()"""


def against(value, baseline):
    return f"{value:.{0 if value > 30 else 1}f} ms ({value / baseline:.2f}×)"


def start(lab):
    tables = {name: lab.baseline(name) for name in ("bare", "stock")}
    for mode, deal in GAMES.items():
        tables[mode] = lab.device(long_game(mode, deal, hinted_game(mode, deal)[:40]))
    found = visits(tables)
    bare, stock = found["bare"][ON_SCREEN], found["stock"]["engine-ready"]
    heading("Return visit", "page", "table on screen", "Python answers")
    row("bare canvas", f"{bare:.0f} ms", "")
    row("stock Pyodide", "", f"{stock:.0f} ms")
    for mode in GAMES:
        row(
            mode,
            against(found[mode][ON_SCREEN], bare),
            against(found[mode]["engine-ready"], stock),
        )


def downloads(lab):
    def sent():
        return f"{lab.host.bytes_sent / 1000:,.0f} kB"

    heading("Downloads, from a host that compresses nothing", "what", "size")
    lab.host.downloads.clear()
    lab.host.bytes_sent = 0
    gate = lab.host.hold("engine-")
    table = lab.new_device()
    table.page.goto(table.url)
    table.wait_for("courts-ready")
    row("a first visit, until the cards show with their figures", sent())
    later = lab.host.hold("sw.js")
    gate.set()
    table.wait_for("engine-ready")
    row("a first visit, until Python answers", sent())
    later.set()
    table.wait_until_installed()
    row("a first visit, everything in English", sent())
    files = (path for path in lab.site.rglob("*") if path.is_file())
    row("the whole site", f"{sum(path.stat().st_size for path in files) / 1000:,.0f} kB")
    row("downloaded twice", lab.host.sent_twice() or "nothing")

    changes = {
        "web/main.js": "globalThis.next = 1;\n",
        "engine/solitaire/core/messages.py": "NEXT = 1\n",
    }
    changed = build_with(lab.folder / "next", changes)
    lab.host.publish(changed)
    lab.host.bytes_sent = 0
    table.set_hidden(False)
    expect(table.tool("Update")).to_be_visible(timeout=60_000)
    row("an update to our Python and JavaScript", sent())
    lab.host.publish(lab.site)
    builder.build()
    began = time.perf_counter()
    builder.build()
    row("a second build, nothing changed", f"{time.perf_counter() - began:.2f} s")


def moves(lab):
    columns = ("the table shows it", "the engine has answered", "the page has the answer")
    heading("A move, from release: median / 95th percentile / worst", "game", "moves", *columns)
    cases = [(mode, mode, deal, False) for mode, deal in GAMES.items()]
    for label, mode, deal, is_solving in [
        *cases,
        ("crescent-3, solver always on", "crescent-3", 120, True),
    ]:
        table = lab.device().open(mode, deal)
        if is_solving:
            table.choose("Always show if I can still win")
        time.sleep(2.5)
        (times,) = time_moves([table], mode, position_of(mode, deal), hinted_game(mode, deal)[:-1])
        figures = [
            " / ".join(f"{percentile(stage, share):.1f}" for share in (0.5, 0.95, 1)) + " ms"
            for stage in times.values()
        ]
        row(label, len(times["shown"]), *figures)
        lab.close_devices()


def frames(lab):
    def measure(label, table, key, length, during=lambda: None):
        table.throttle(4)
        table.page.evaluate(f"(job) => {{ window.gaps = ({TIME_FRAMES})(job); }}", [key, length])
        during()
        time.sleep(length / 1000)
        gaps = table.page.evaluate("gaps")
        table.throttle(1)
        results.setdefault(label, []).extend(gaps)

    def drag():
        x, y = centre(table.cards("t5").last.bounding_box())
        table.touch("Start", (x, y))
        for step in range(90):
            table.touch("Move", (x - 2 * step, y + 3 * step))
        table.touch("Cancel")

    results, blank = {}, lab.baseline("bare")
    blank.page.evaluate(WIPE_EVERY_FRAME)
    measure("a blank canvas, cleared every frame", blank, "", 4000)
    blank.page.close()
    table = lab.device()
    for mode, deal in list(GAMES.items()) * 2:
        game = find_mode(mode).game
        table.open(mode, deal)
        time.sleep(2.5)
        measure(f"{game}: dragging", table, "", 1500, drag)
        for _ in range(3):
            time.sleep(2.5)
            measure(f"{game}: dealing", table, "n", 1100)
        table.open(mode, deal, until_finish(mode, deal))
        time.sleep(2.5)
        measure(f"{game}: Auto-complete and the celebration", table, "a", 4500)
    heading("Frames, main thread throttled 4×", "what", "frames", "within 17 ms", "95th percentile")
    for label, gaps in results.items():
        within = sum(gap <= 17 for gap in gaps) / len(gaps)
        row(label, len(gaps), f"{within:.1%}", f"{percentile(gaps, 0.95):.1f} ms")


def idle(lab):
    cpu = lab.cpu_time
    heading("After a new Hard deal", "mode", "thinking ahead", "CPU in the next 10 s", "frames")
    for mode in ("klondike-3", "crescent-3"):
        table = lab.device().open(mode)
        table.tool("New game").click()
        table.dialog.get_by_label("Hard").check()
        table.button("New game", table.dialog).click()
        began, before = cpu(), -1
        while cpu() - before > 0.05:
            before = cpu()
            time.sleep(3)
        table.page.evaluate("""() => {
            window.drawn = 0;
            const request = requestAnimationFrame;
            window.requestAnimationFrame = (draw) => (drawn++, request(draw));
        }""")
        settled = cpu()
        time.sleep(10)
        row(
            mode,
            f"{settled - began:.1f} s of CPU",
            f"{cpu() - settled:.2f} s",
            table.page.evaluate("drawn"),
        )
        lab.close_devices()


def wander(mode, deal, count):
    """Returns random moves that never use up the stock, so that the game can go on."""
    rules, position, line = find_mode(mode).rules, start_of(mode, deal), []
    for word, _ in zip(random_words(deal), range(count), strict=False):
        legal = [m for m in rules.legal_moves(position) if m.source != "w" or len(line) < 40]
        line.append(legal[word % len(legal)])
        position = rules.apply(position, line[-1])
    return list(map(str, line))


def age(lab):
    mode, deal = "klondike-1", 5
    line = wander(mode, deal, 5000)
    fresh = long_game(mode, deal, line[:40])
    cases = {
        "a fresh game": (fresh, line[:40]),
        "5,000 moves": (long_game(mode, deal, line), line),
        "20,000 finished games": (fresh | many_results(mode, 20_000), line[:40]),
    }
    tables = {name: lab.device(stored) for name, (stored, _) in cases.items()}
    starts = {name: marks["engine-ready"] for name, marks in visits(tables).items()}
    costs = {}
    for name, table in tables.items():
        position = position_of(mode, deal, cases[name][1])
        table.open()
        time.sleep(2.5)
        costs[name] = median(time_moves([table], mode, position, ["draw"] * 100)[0]["answered"])
    heading("Long games and long records", "with", "a move", "start-up")
    for name in cases:
        row(
            name,
            against(costs[name], costs["a fresh game"]),
            against(starts[name], starts["a fresh game"]),
        )


def memory(lab):
    heading("Games in a row, with hints", "games", "page's heap", "elements", "whole renderer")
    table, modes = lab.device(), ["klondike-1", "crescent-3", "klondike-3", "crescent-5"]
    for game in range(1, 201):
        table.page.evaluate("(mode) => { location.hash = mode; }", modes[game % 4])
        table.until("!location.hash")
        table.tool("New game").click()
        table.button("New game", table.dialog).click()
        table.page.keyboard.type("hdsdsduh", delay=30)
        table.until("!document.querySelector('.message').textContent.includes('Thinking')")
        if game % 40 == 0:
            metrics = table.metrics()
            ids = [
                str(process["id"]) for process in lab.processes() if process["type"] == "renderer"
            ]
            sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(ids)]).split()
            heap = metrics["JSHeapUsedSize"] / 2**20
            row(game, f"{heap:.1f} MB", metrics["Nodes"], f"{max(map(int, sizes)) >> 10} MB")


PARTS = {
    part.__name__: part
    for part in (start, downloads, moves, frames, dealing, idle, age, memory, compare, waits)
}


def report(parts, other_build, modes):
    if not parts:
        return
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        lab = Lab(playwright.chromium.launch(**launch_options()), Path(folder), other_build, modes)
        print(f"\nChromium {lab.browser.version}, 390×844 at pixel ratio 3")
        for part in parts:
            PARTS[part](lab)
            lab.close_devices()
