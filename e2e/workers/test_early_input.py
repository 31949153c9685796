"""Input that comes before Python is up."""

import pytest
from playwright.sync_api import expect

from e2e.support.slow_engine import SLOW_ENGINE
from e2e.support.table import position_of
from e2e.support.visits import DEAL, MODE, WIN
from tests.support.games import hinted_game


@pytest.fixture
def table(new_table):
    return new_table(first_visit=False)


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
    # The game is in progress, or Home would open over it.
    table.open(MODE, DEAL).page.keyboard.press("d")
    note = table.settle().stored()["view"]
    table.page.keyboard.press("d")
    table.settle().store({"view": note}).page.add_init_script(SLOW_ENGINE)
    table.page.goto(table.url)
    table.wait_for("table-painted").tap(table.cards("t4").last)
    table.page.evaluate("wakeEngine()")
    table.wait_for("engine-ready").page.keyboard.press("d")
    table.expect_position(position_of(MODE, DEAL, ["draw"] * 3))


def test_a_tap_that_waits_behind_a_change_of_mode_is_not_made_in_the_other_game(table):
    table.open("crescent-3", 1).page.keyboard.press("s")
    table.expect_moves(1)
    table.open("crescent-5", 1).page.add_init_script(SLOW_ENGINE)
    table.page.reload()
    table.wait_for("table-painted").page.get_by_role("button", name="Choose a game").click()
    table.button("Crescent · Three shifts").click()
    table.tap(table.cards(hinted_game("crescent-5", 1)[0].split("-")[0]).last)
    table.page.evaluate("wakeEngine()")
    expect(table.tool("Shift")).to_contain_text("2")
    table.tool("Shift").click()
    table.expect_position(position_of("crescent-3", 1, ["shift", "shift"]))
