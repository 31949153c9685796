"""The first download, return visits, updates, and an engine that fails."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.support.builds import build_with
from e2e.support.table import FILL_UP, Table, position_of
from tests.support.games import hinted_game

MODE, DEAL = "klondike-1", 5
WIN = hinted_game(MODE, DEAL)
IS_NEXT = "getComputedStyle(document.body).getPropertyValue('--next') !== ''"
# Requests to the engine wait for `window.wakeEngine()`, as they would for a slow start.
SLOW_ENGINE = """{
    const post = Worker.prototype.postMessage;
    const awake = new Promise((wake) => { window.wakeEngine = wake; });
    Worker.prototype.postMessage = function (message) {
        awake.then(() => post.call(this, message));
    };
}"""


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    changes = {
        "web/styles/base.css": ":root { --next: 1 }",
        "engine/solitaire/text.py": "def tr(english, /, **values): return 'The next engine'\n",
    }
    return build_with(tmp_path_factory.mktemp("next"), changes)


def test_a_first_visit_shows_progress_and_help_before_the_engine_has_come(table, host):
    gate = host.hold(".wasm")
    table.page.goto(host.url)
    expect(table.page.locator(".loading")).to_contain_text("Downloading")
    assert 0 < table.page.get_by_role("progressbar").evaluate("(bar) => bar.value") < 0.5
    expect(table.pile("t7")).to_be_visible()
    table.button("Help").click()
    expect(table.dialog).to_contain_text("How to play")
    gate.set()
    table.wait_for("engine-ready").wait_for("table-painted")


@pytest.mark.parametrize("header", ["no-cache", "max-age=600", "no-store"])
def test_a_first_visit_downloads_nothing_twice_and_nothing_from_elsewhere(table, host, header):
    host.cache_control, asked = header, []
    table.page.context.on("request", lambda request: asked.append(request.url))
    table.open()
    assert all(url.startswith(host.url) for url in asked)
    # The browser looks for a new service worker whenever it likes.
    twice = {p for p, times in host.downloads.items() if times > 1 and not p.endswith("/sw.js")}
    # Under no-store nothing can hand the page's own few files on to the service worker.
    assert not {
        p for p in twice if header != "no-store" or "pyodide" in p or p.endswith((".zip", ".whl"))
    }


def test_a_return_visit_takes_input_before_python_is_up(table):
    table.open(MODE, DEAL).page.add_init_script(SLOW_ENGINE)
    table.page.reload()
    table.wait_for("table-painted").tap(table.cards("t4").last)
    expect(table.cards("t1")).to_have_count(2)
    for _ in range(3):
        table.tap(table.pile("s"))
    table.tool("Undo").click()
    assert not table.page.evaluate("performance.getEntriesByName('engine-ready').length")
    table.page.evaluate("wakeEngine()")
    table.expect_position(position_of(MODE, DEAL, [WIN[0], "draw", "draw"]))


def test_early_input_is_not_applied_to_a_game_that_has_since_changed(table):
    note = table.open(MODE, DEAL).stored()["view"]
    table.open(MODE, DEAL, ["draw"]).store({"view": note}).page.add_init_script(SLOW_ENGINE)
    table.page.goto(table.url)
    table.wait_for("table-painted").tap(table.cards("t4").last)
    table.page.evaluate("wakeEngine()")
    table.wait_for("engine-ready").page.keyboard.press("d")
    table.expect_position(position_of(MODE, DEAL, ["draw", "draw"]))


def test_an_update_is_offered_keeps_the_game_and_spares_the_runtime(table, host, next_site):
    other = table.open(MODE, DEAL).another_tab().open()
    host.publish(next_site)
    host.downloads.clear()
    table.set_hidden(False)
    expect(table.tool("Update")).to_be_visible()
    assert not [path for path in host.downloads if "pyodide" in path or "library" in path]
    position = table.reload().play(MODE, position_of(MODE, DEAL), WIN[:2])
    assert not table.page.evaluate(IS_NEXT)
    host.stop()
    with table.page.expect_event("load"), other.page.expect_event("load"):
        table.tool("Update").click()
    for tab in (table, other):
        tab.wait_for("engine-ready").expect_position(position)
        assert tab.page.evaluate(IS_NEXT)
    table.tool("Undo").click()
    expect(table.page.get_by_role("log")).to_contain_text("The next engine")
    wheels = """async () => (await (await caches.open((await caches.keys())[0])).keys())
        .filter(({ url }) => url.includes(".whl")).length"""
    assert table.page.evaluate(wheels) == 1


def test_an_update_waits_while_a_game_could_not_be_saved(table, host, next_site):
    other = table.open("crescent-3", 1).another_tab().open(MODE, DEAL)
    other.picture()
    other.page.evaluate(FILL_UP)
    position = other.play(MODE, position_of(MODE, DEAL), WIN[:2])
    expect(other.page.get_by_role("alert")).to_contain_text("not being saved")
    host.publish(next_site)
    table.set_hidden(False)
    with table.page.expect_event("load"):
        table.tool("Update").click()
    position = other.play(MODE, position, WIN[2:3])
    expect(other.tool("Update")).to_be_hidden()
    other.page.evaluate("localStorage.removeItem('filler0')")
    position = other.play(MODE, position, WIN[3:4])
    with other.page.expect_event("load"):
        other.tool("Update").click()
    other.wait_for("engine-ready").expect_position(position)


@pytest.mark.parametrize("fault", ["cut", "missing", "half-published"])
def test_a_broken_update_leaves_the_old_version_working_offline(
    table, host, site, next_site, tmp_path, fault
):
    table.open(MODE, DEAL)
    broken = shutil.copytree(next_site, tmp_path / "broken")
    if fault == "half-published":
        shutil.copy(site / "index.html", broken)
    else:
        host.faults[".whl"] = fault
    host.publish(broken)
    state = table.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing.state === "installing") await new Promise((go) => setTimeout(go, 20));
        return installing.state;
    }""")
    assert state == "redundant"
    host.stop()
    table.reload().play(MODE, position_of(MODE, DEAL), WIN[:2])
    expect(table.tool("Update")).to_be_hidden()

    host.faults.clear()
    host.publish(next_site)
    host.start()
    table.page.evaluate("dispatchEvent(new Event('online'))")
    expect(table.tool("Update")).to_be_visible()


def test_an_evicted_cache_mends_itself(table, host):
    count = """caches.keys().then(async ([name]) => name &&
        (await (await caches.open(name)).keys()).filter(({ url }) => url.includes("?")).length)"""
    files = table.open(MODE, DEAL).page.evaluate(count)
    table.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    table.reload().until(f"{count}.then((n) => n === {files})")
    host.stop()
    table.reload().play(MODE, position_of(MODE, DEAL), WIN[:1])


def snapshot_stamp(table):
    table.until("caches.match('snapshot').then(Boolean)")
    return table.page.evaluate("caches.match('snapshot').then((kept) => kept.headers.get('Stamp'))")


def replace_snapshot(table, stamp, change):
    table.page.evaluate(
        f"""async (Stamp) => {{
            const cache = await caches.open((await caches.keys())[0]);
            const image = new Uint8Array(await (await cache.match("snapshot")).arrayBuffer());
            await cache.put("snapshot", new Response({change}, {{ headers: {{ Stamp }} }}));
        }}""",
        stamp,
    )


# Makes the engine inside an image say "Undone! Moves", so that it can be told from a fresh one.
MARKED = """image.map((byte, n) => byte === 46 && image[n - 6] === 85 &&
    String.fromCharCode(...image.subarray(n - 6, n + 7)) === "Undone. Moves" ? 33 : byte)"""


@pytest.mark.parametrize(("is_suited", "words"), [(True, "Undone!"), (False, "Undone.")])
def test_a_return_visit_restores_python_from_a_snapshot_that_suits(table, is_suited, words):
    stamp = snapshot_stamp(table.open(MODE, DEAL, ["draw"]))
    replace_snapshot(table, stamp if is_suited else "another build", MARKED)
    table.reload().tool("Undo").click()
    expect(table.page.get_by_role("log")).to_contain_text(words)


@pytest.mark.parametrize("damage", ["image.slice(0, 9)", "image.slice(0, image.length / 2)"])
def test_a_damaged_snapshot_is_replaced_and_the_game_goes_on(table, errors, damage):
    stamp = snapshot_stamp(table.open(MODE, DEAL, ["draw"]))
    replace_snapshot(table, stamp, damage)
    table.store({"view": None}).open().play(MODE, position_of(MODE, DEAL, ["draw"]), ["draw"])
    table.until("caches.match('snapshot').then(async (kept) => (await kept.blob()).size > 15e6)")
    errors.clear()
    table.reload().expect_moves(2)


@pytest.mark.parametrize("fault", ["throw new Error('crash')", "for (;;);"])
def test_a_worker_that_crashes_or_hangs_is_restarted_from_the_save(table, fault):
    table.open(MODE, DEAL).play(MODE, position_of(MODE, DEAL), WIN[:3])
    table.expect_moves(3)
    table.page.workers[0].evaluate(f"void setTimeout(() => {{ {fault} }})")
    table.page.keyboard.press("d")
    table.expect_moves(4)
    table.expect_position(position_of(MODE, DEAL, [*WIN[:3], "draw"]))


@pytest.mark.parametrize(
    ("part", "fault"), [(".wasm", "cut"), (".whl", "missing"), (".mjs", "missing")]
)
def test_a_failed_first_download_offers_retry(table, host, errors, part, fault):
    host.faults[part] = fault
    table.page.goto(f"{host.url}#{MODE}/{DEAL}")
    expect(table.button("Retry")).to_be_visible()
    host.faults.clear()
    table.button("Retry").click()
    table.wait_for("engine-ready").expect_position(position_of(MODE, DEAL))
    expect(table.page.get_by_text("Ready offline")).to_be_visible()
    errors.clear()


def test_a_browser_that_is_too_old_is_told_so(table):
    table.page.add_init_script("delete window.WebAssembly")
    table.page.goto(table.url)
    expect(table.page.get_by_text("This browser is too old")).to_be_visible()


def test_over_plain_http_the_game_plays_and_says_that_it_cannot_be_installed(table, host):
    table = Table(table.page, host.url.replace("127.0.0.1", "lan.test")).open(MODE, DEAL)
    expect(table.page.get_by_text("Cannot be installed")).to_be_visible()
    position = table.play(MODE, position_of(MODE, DEAL), WIN[:2])
    table.reload().expect_position(position)
    table.page.get_by_role("button", name="Share").click()
    table.button("Share this deal").click()
    expect(table.dialog.get_by_label("Link")).to_have_value(f"{table.url}#{MODE}/{DEAL}")


def test_a_tap_that_waits_behind_a_change_of_mode_is_not_made_in_the_other_game(table):
    table.open("crescent-3", 1).open("crescent-5", 1).page.add_init_script(SLOW_ENGINE)
    table.page.reload()
    table.wait_for("table-painted").page.get_by_role("button", name="Choose a game").click()
    table.button("Crescent · Three shifts").click()
    table.tap(table.cards(hinted_game("crescent-5", 1)[0].split("-")[0]).last)
    table.page.evaluate("wakeEngine()")
    expect(table.tool("Shift")).to_contain_text("3")
    table.tool("Shift").click()
    table.expect_position(position_of("crescent-3", 1, ["shift"]))
