"""The first download: its size, its progress, and a line or a host that fails in the middle."""

import pytest
from playwright.sync_api import expect

from e2e.support.slow_engine import SLOW_ENGINE
from e2e.support.table import position_of
from e2e.support.visits import (
    BUDGET,
    DEAL,
    MODE,
    PUZZLES_BUDGET,
    expect_ready_offline,
    expect_to_play_offline,
)

# The app then does nothing by itself later on.
NO_LONG_TIMERS = """{
    const plan = setTimeout;
    window.setTimeout = (run, ms) => (ms >= 1000 ? 0 : plan(run, ms));
}"""


def test_a_first_visit_by_a_link_shows_progress_and_help_before_the_engine_has_come(table, host):
    gate = host.hold(".wasm")
    table.page.goto(f"{host.url}#{MODE}/{DEAL}")
    expect(table.page.locator(".loading")).to_contain_text("Downloading")
    assert 0 < table.page.get_by_role("progressbar").evaluate("(bar) => bar.value") < 0.5
    expect(table.pile("t7")).to_be_visible()
    table.button("Help").click()
    expect(table.dialog).to_contain_text("How to play")
    # No install event is waiting for the line.
    assert table.page.evaluate("navigator.serviceWorker.getRegistration()") is None
    gate.set()
    table.wait_for("engine-ready").wait_for("table-painted")


def test_the_table_and_help_are_of_the_links_game_before_the_engine_has_come(table, host):
    gate = host.hold(".wasm")
    table.page.goto(f"{host.url}#crescent-5/7")
    expect(table.page.locator(".game-button")).to_contain_text("Crescent")
    table.button("Help").click()
    expect(table.dialog.get_by_role("combobox")).to_have_value("Crescent")
    gate.set()
    table.wait_for("engine-ready").expect_position(position_of("crescent-5", 7))


def test_ready_offline_outlasts_the_engines_first_answer(table, host):
    gate = host.hold(".wasm")
    table.page.add_init_script(SLOW_ENGINE)
    table.page.goto(host.url)
    table.wait_for("table-painted").tap(table.pile("s"))
    table.expect_moves(1)
    gate.set()
    table.until("navigator.serviceWorker.controller").page.evaluate("wakeEngine()")
    expect_ready_offline(table.wait_for("engine-ready").settle())


@pytest.mark.parametrize("header", ["no-cache", "max-age=600", "no-store"])
def test_a_first_visit_downloads_nothing_twice_and_nothing_from_elsewhere(table, host, header):
    host.cache_control, asked = header, []

    def note(request):
        asked.append(request.url)

    table.page.context.on("request", note)
    expect_ready_offline(table.open()).page.context.remove_listener("request", note)
    assert set(asked) >= {host.origin + path for path in host.downloads if path.endswith(".bin")}
    assert all(url.startswith((host.url, f"blob:{host.origin}")) for url in asked)
    if header == "no-store":
        # Nothing can hand the page's own few files on to the service worker.
        assert not {path for path in host.sent_twice() if path.endswith(".bin")}
    else:
        assert not host.sent_twice()
        (site,) = host.sites.values()
        puzzles = sum(path.stat().st_size for path in site.glob("assets/puzzles-*"))
        assert 0 < puzzles <= PUZZLES_BUDGET
        assert host.bytes_sent - puzzles <= BUDGET


@pytest.mark.parametrize(
    ("part", "fault", "words"),
    [
        (".wasm-7", "cut", "Check your connection"),
        ("packages.zip", 404, "The site did not send"),
        ("engine-", 404, "The site did not send"),
    ],
)
def test_a_failed_first_download_names_its_cause_and_offers_retry(
    table, host, errors, part, fault, words
):
    host.faults[part] = fault
    table.page.add_init_script(NO_LONG_TIMERS)
    table.page.goto(f"{host.url}#{MODE}/{DEAL}")
    expect(table.page.get_by_role("alert")).to_contain_text(words)
    host.faults.clear()
    table.button("Retry").click()
    expect_ready_offline(table).wait_for("engine-ready").expect_position(position_of(MODE, DEAL))
    errors.clear()


def test_a_first_download_goes_on_by_itself_from_where_it_broke_off(table, host, errors):
    host.faults[".wasm-7"] = 503
    table.page.goto(f"{host.url}#{MODE}/{DEAL}")
    expect(table.button("Retry")).to_be_visible()
    host.faults.clear()
    expect_ready_offline(table).wait_for("engine-ready")
    expect(table.button("Retry")).to_be_hidden()
    assert not host.sent_twice()
    expect_to_play_offline(table, host)
    errors.clear()


@pytest.mark.parametrize("part", ["sw.js", "credits.txt"])
def test_the_app_says_when_it_is_not_ready_offline_and_gets_there_later(table, host, errors, part):
    host.faults[part] = 503
    table.open(MODE, DEAL)
    expect(table.page.get_by_text("Not ready for offline use", exact=True)).to_be_visible()
    host.faults.clear()
    expect_ready_offline(table)
    assert not host.sent_twice()
    expect_to_play_offline(table, host)
    errors.clear()
