"""Daily deals, par and shared results, in the page."""

import pytest
from playwright.sync_api import expect

from e2e.support.table import position_of
from solitaire import Game, solve
from solitaire.games import find_mode
from tests.support.games import until_finish
from tests.support.page import Page

MODE = "klondike-1"
DAILIES = find_mode(MODE).listed("daily")
HOLD_REQUESTS = """const awake = Promise.withResolvers();
    window.wakeEngine = awake.resolve;
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
        apply: (...call) => void awake.promise.then(() => Reflect.apply(...call)),
    });"""
AT_NEW_YEAR = """window.ahead = new Date(2026, 11, 31, 23, 30) - Date.now();
    window.Date = class extends Date {
        constructor(...parts) { super(...(parts.length ? parts : [Date.now() + ahead])); }
    }"""


def test_a_calendar_left_open_over_midnight_moves_on_and_a_win_gets_its_tick(table):
    engine = Page()
    *moves, last = map(str, solve(Game(MODE, deal=DAILIES[31])).line)
    engine.ask("daily", day="2027-01-01")
    engine.play(moves).ask("switch", mode="crescent-3")
    table.page.add_init_script(AT_NEW_YEAR)
    table.store(engine.stored).open()
    expect(table.dialog).to_contain_text("December 2026")
    table.page.evaluate("ahead += 3_600_000")
    expect(table.dialog).to_contain_text("January 2027")
    table.dialog.get_by_text("Today’s deal in every game").click()
    table.button("Klondike · Draw one", table.dialog.locator(".dailies")).click()
    table.expect_moves(len(moves))
    table.play(MODE, position_of(MODE, DAILIES[31], moves), [last])
    expect(table.dialog).to_contain_text("You won!")
    table.button("Close").click()
    table.button("Home").click()
    expect(table.button("January 1, won")).to_be_visible()


@pytest.mark.parametrize(
    ("way", "content"),
    [
        (["Home"], "Milestones"),
        (["Statistics"], "No games yet"),
        (["Choose a game", "Unfinished games"], "No unfinished games"),
    ],
)
def test_a_sheet_opens_before_the_engine_is_up_and_says_that_it_waits(table, way, content):
    table.open().page.add_init_script(HOLD_REQUESTS)
    table.page.reload()
    for name in way:
        table.page.get_by_role("button", name=name).click()
    expect(table.dialog).to_contain_text("finished loading")
    table.page.evaluate("wakeEngine()")
    expect(table.dialog).to_contain_text(content)
    expect(table.dialog).not_to_contain_text("finished loading")


def test_a_shared_result_is_played_against_and_shown_side_by_side(table, new_table):
    moves = until_finish(MODE, 5)
    table.page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    table.store(Page(f"{MODE}/5?beat=150m260s").play(moves).stored).open()
    table.tool("Auto-complete").click()
    expect(table.dialog.get_by_role("row", name="Time")).to_contain_text("4:20")
    expect(table.dialog.get_by_role("img", name="Stars")).to_be_visible()
    table.button("Share result").click()
    *lines, link = table.until("window.shared").page.evaluate("shared").splitlines()
    assert lines[0] == "Klondike · Draw one · Deal 5"
    assert lines[2].startswith("★")
    table = new_table().open()
    table.page.goto(f"{table.url}#{link.partition('#')[2]}")
    expect(table.message).to_contain_text(f"result to beat: {lines[1]}")
    table.expect_position(position_of(MODE, 5))
