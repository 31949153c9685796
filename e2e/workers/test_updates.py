"""New versions: whole, broken, and slow to come."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from e2e.support.builds import NEXT_VERSION, build_with
from e2e.support.table import FILL_UP, position_of
from e2e.support.visits import (
    DEAL,
    IS_NEXT,
    MODE,
    WIN,
    cached_names,
    changed_copy,
    damage_cache,
    expect_ready_offline,
    expect_to_play_offline,
    forget_http_cache,
)


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    return build_with(tmp_path_factory.mktemp("next"), NEXT_VERSION)


def test_an_update_is_offered_keeps_the_game_and_spares_the_runtime(table, host, next_site):
    other = expect_ready_offline(table.open(MODE, DEAL)).another_tab().open()
    host.publish(next_site)
    host.downloads.clear()
    table.set_hidden(False)
    expect(table.tool("Update")).to_be_visible()
    assert not [
        path for path in host.downloads if re.search("pyodide|stdlib|data-|games.pack", path)
    ]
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
    assert len([name for name in cached_names(table) if "shared.packages.zip-0" in name]) == 1


def test_an_update_waits_while_a_game_could_not_be_saved(table, host, next_site):
    expect_ready_offline(table.open("crescent-3", 1)).page.keyboard.press("s")
    table.expect_moves(1)
    other = table.another_tab().open(MODE, DEAL)
    other.picture()
    other.page.evaluate(FILL_UP)
    position = other.play(MODE, position_of(MODE, DEAL), WIN[:2])
    expect(other.page.get_by_role("alert")).to_contain_text("not being saved")
    # Room for the first tab's clock to gain digits, though not for the other's game.
    other.page.evaluate("void (localStorage.filler0 = localStorage.filler0.slice(32))")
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


@pytest.mark.parametrize("fault", ["cut", 404, "half-published"])
def test_a_broken_update_leaves_the_old_version_working_offline(
    table, host, site, next_site, tmp_path, fault
):
    expect_ready_offline(table.open(MODE, DEAL))
    broken = shutil.copytree(next_site, tmp_path / "broken")
    if fault == "half-published":
        shutil.copy(site / "index.html", broken)
    else:
        host.faults["packages.zip"] = fault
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


def test_the_page_fetches_what_an_install_has_no_time_for(table, host, next_site, tmp_path):
    def hurry(script):
        hurried, count = re.subn(rb"(?<=[=(])2e4\b", b"1e3", script)  # Not in a file's hash.
        assert count == 1
        return hurried

    expect_ready_offline(table.open(MODE, DEAL))
    host.publish(changed_copy(next_site, tmp_path / "hurried", {"sw.js": hurry}))
    gate = host.hold("packages.zip")
    with table.page.expect_request(lambda request: "packages.zip" in request.url):
        table.set_hidden(False)
    table.until("navigator.serviceWorker.ready.then(({ installing }) => !installing)")
    expect(table.tool("Update")).to_be_hidden()
    gate.set()
    expect(table.tool("Update")).to_be_visible()
    host.stop()
    with table.page.expect_event("load"):
        table.tool("Update").click()
    table.wait_for("engine-ready").expect_position(position_of(MODE, DEAL))


def test_a_damaged_version_that_the_host_no_longer_has_gives_way_to_the_next(
    table, host, next_site, errors
):
    expect_ready_offline(table.open(MODE, DEAL))
    damage_cache(table, "/engine-", "bytes.slice(0, 99)")
    host.publish(next_site)
    forget_http_cache(table)
    table.page.reload()
    expect(table.page.locator("body")).to_have_css("--next", "1")
    expect_to_play_offline(table.wait_for("engine-ready"), host)
    errors.clear()
