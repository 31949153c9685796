"""A result can be reopened and shared from the table, the calendar and the list of games."""

from datetime import date
from functools import cache

import pytest
from playwright.sync_api import expect

from e2e.support.screens import BOXES, OVERFLOWING, OVERPRINTED, overlap
from e2e.support.table import SCREENS
from solitaire import Game, solve
from solitaire.games import find_mode
from tests.support.games import hinted_game
from tests.support.page import Page
from tests.support.players import DEAL, WIN, show

MODE = "klondike-1"
DAY = date(2026, 12, 20)
DAILY = find_mode(MODE).listed("daily")[DAY.day - 1]
ON_THE_DAY_AFTER = """window.Date = class extends Date {
    constructor(...parts) { super(...(parts.length ? parts : [2026, 11, 21, 12])); }
};
navigator.share = async ({ text }) => { window.shared = text; };"""


@cache
def daily_win():
    return tuple(map(str, solve(Game(MODE, deal=DAILY)).line))


def winner():
    """Returns a page that has won the day's deal in 1:05."""
    engine, (*moves, last) = Page(), daily_win()
    engine.today = DAY.isoformat()
    engine.ask("daily")
    engine.play(moves).ask("move", move=last, clock=65_000)
    return engine


@pytest.fixture
def table(new_table):
    table = new_table()
    table.page.add_init_script(ON_THE_DAY_AFTER)
    return table


def expect_the_win_is_shared(table):
    expect(table.dialog).to_contain_text("1:05")
    table.page.evaluate("window.shared = ''")
    table.button("Share result").click()
    name, *_, link = table.until("window.shared").page.evaluate("shared").splitlines()
    assert "Dec 20, 2026" in name
    assert link.endswith(f"#{MODE}/{DAILY}?beat={len(daily_win())}m65su")


def test_a_won_table_has_a_button_for_its_result_that_moves_no_card(table):
    table.store(winner().stored).open().button("Close").click()
    box = table.pile("t7").bounding_box()
    table.tool("Undo").click()
    expect(table.button("Result")).to_be_hidden()
    assert table.pile("t7").bounding_box() == box
    table.tool("Redo").click()
    table.button("Review", table.dialog).click()
    table.button("Done").click()
    table.button("Result").press("Enter")
    expect(table.dialog).to_contain_text("Milestone")
    expect_the_win_is_shared(table)


@pytest.mark.parametrize(
    ("mode", "deal"),
    [
        ("klondike-1", 5),
        ("crescent-5", 6),
        ("freecell", 1),
        ("spider-1", 1),
        ("pyramid", 2),
        ("tripeaks", 2),
    ],
)
def test_the_button_for_the_result_covers_no_card(table, mode, deal):
    engine = Page(f"{mode}/{deal}").choose(autoplay=False).play(hinted_game(mode, deal))
    table.store(engine.stored).open().button("Close").click()
    for size in SCREENS:
        table.resize(size)
        (button,) = table.page.evaluate(BOXES, ".reopen-result")
        cards = table.page.evaluate(BOXES, "[data-card]")
        assert not any(overlap(card, button) for card in cards), size


def test_the_calendar_and_the_list_of_games_lead_to_a_result(table):
    engine = winner()
    engine.ask("new_game")
    table.store(engine.stored).open()
    table.button("December 20, won").click()
    expect(table.dialog.get_by_role("img", name="Stars")).to_be_visible()
    expect_the_win_is_shared(table)
    table.reload().button("Statistics").click()
    table.button(f"Result of deal {DAILY}").click()
    expect_the_win_is_shared(table)
    table.button("Replay", table.dialog).click()
    expect(table.page.get_by_role("banner")).to_contain_text("Practice")
    expect(table.page.get_by_role("dialog")).to_have_count(0)


def test_a_day_won_in_another_mode_offers_that_result_and_this_modes_deal(table):
    table.store(winner().stored).open("crescent-3").button("Home").click()
    table.button("December 20, won").click()
    table.button("Klondike · Draw one", table.dialog).click()
    expect_the_win_is_shared(table)
    table.page.keyboard.press("Escape")
    table.button("Crescent · Three shifts", table.dialog).click()
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert table.saved_game()["daily"] == DAY.isoformat()


@pytest.mark.parametrize("is_open", [False, True])
def test_a_friends_link_to_a_deal_that_is_won_shows_both_results(table, is_open):
    table.store(winner().stored)
    if is_open:
        table.open()
    table.page.goto(f"{table.url}#{MODE}/{DAILY}?beat=150m260s")
    expect(table.message).to_contain_text("1:05. This link’s result to beat: 150 moves in 4:20.")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.tool("Result").click()
    expect(table.dialog.get_by_role("row", name="Time")).to_have_text("Time1:054:20")
    for size in ((320, 568), (568, 320)):
        table.resize(size)
        assert table.page.evaluate(OVERPRINTED) + table.page.evaluate(OVERFLOWING) == []


def test_a_game_that_the_player_finishes_after_show_me_is_neither_won_nor_the_solvers(table):
    table.store(show(Page(DEAL).play(WIN[:-5]), moves=2).stored).open()
    table.tool("Auto-complete").click()
    expect(table.dialog).to_contain_text("counts as a loss")
    expect(table.dialog.get_by_role("heading")).to_have_text("Finished")
    expect(table.dialog).to_contain_text("2 by the solver")
