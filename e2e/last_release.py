"""Updating from the last release, built from git's history. Run by `python build.py browsers`."""

import pytest
from playwright.sync_api import expect

from e2e.support.builds import LAST_RELEASE, build_commit
from e2e.support.table import position_of
from e2e.support.visits import DEAL, MODE, WIN, cached_names, expect_ready_offline, until_snapshot

PLAYED = [WIN[0], "draw"]


def runs(table, site):
    script = table.page.evaluate("document.querySelector('body > script').textContent")
    return script in (site / "index.html").read_text("utf-8")


@pytest.mark.parametrize("way", ["button", "closing"])
def test_an_installed_copy_updates_keeps_its_game_and_works_offline(table, host, site, way):
    host.publish(build_commit(LAST_RELEASE))
    until_snapshot(expect_ready_offline(table.open("crescent-3", 1))).page.keyboard.press("s")
    table.expect_moves(1)
    table.open(MODE, DEAL).tap(table.cards("t4").last)
    table.page.keyboard.press("d")
    table.expect_moves(2)
    old_names = cached_names(table)

    host.publish(site)
    table.set_hidden(False)
    expect(table.tool("Update")).to_be_visible(timeout=90_000)
    host.stop()
    if way == "button":
        with table.page.expect_event("load"):
            table.tool("Update").click()
    else:
        # The browser may take a moment to notice that the last tab has closed.
        assert any(runs(table.open(), site) for _ in range(20))

    table.wait_for("engine-ready").expect_position(position := position_of(MODE, DEAL, PLAYED))
    assert runs(table, site)
    table.play(MODE, position, ["draw"])
    assert set(old_names) - set(cached_names(table))
    table.open("crescent-3").expect_position(position_of("crescent-3", 1, ["shift"]))
