"""When the app opens on Home, and where Home leads."""

import pytest
from playwright.sync_api import expect

from e2e.support.table import position_of
from tests.support.games import hinted_game
from tests.support.page import Page
from tests.support.players import DEAL, WIN, opened

HOURS_LATER = "void (Date.now = ((now) => () => now() + 8 * 3_600_000)(Date.now))"


def home(table):
    return table.page.get_by_role("dialog", name="Home")


def test_a_first_visit_shows_cards_and_a_later_one_with_no_game_opens_on_home(table):
    expect(table.open().settle().page.get_by_role("dialog")).to_have_count(0)
    expect(table.reload().settle().page.get_by_role("dialog")).to_have_count(0)
    expect(table.open().button("Play today’s deal")).to_be_focused()
    table.page.keyboard.press("Enter")
    expect(home(table)).to_be_hidden()
    assert table.settle().saved_game()["daily"]


def test_yesterdays_win_gives_way_to_home_and_keeps_its_result(table):
    table.store(Page(DEAL).play(WIN).stored).open()
    expect(home(table)).to_contain_text("Won 1 of 1 played")
    assert table.page.get_by_role("dialog").count() == 1
    table.button("Close").click()
    table.button("Result").click()
    expect(table.dialog).to_contain_text("You won!")

    table.set_hidden(True)
    table.page.evaluate(HOURS_LATER)
    table.set_hidden(False)
    expect(home(table)).to_be_visible()
    expect(table.page.get_by_role("dialog")).to_have_count(1)


@pytest.mark.parametrize(("moves", "link"), [(WIN[:3], ()), (WIN, ("crescent-3", 4))])
def test_a_game_in_progress_and_a_link_open_on_the_table(table, moves, link):
    table.store(Page(DEAL).play(moves).stored).open(*link).settle()
    expect(table.page.get_by_role("dialog")).to_have_count(0)


def test_home_resumes_the_game_on_the_table_and_takes_up_another(table):
    engine = opened(Page("crescent-3/4").play("shift"), DEAL).play(WIN[:3])
    table.store(engine.stored).open().from_home("Resume")
    table.expect_moves(3)
    table.from_home("Crescent · Three shifts")
    table.expect_position(position_of("crescent-3", 4, ["shift"]))


def test_the_link_to_today_shows_the_calendar_on_the_smallest_phone(new_table):
    table = new_table((320, 568)).open("today")
    expect(home(table).locator("[aria-current=date]")).to_be_in_viewport()


def test_a_won_freecell_number_leads_to_the_next_and_is_listed(table):
    *moves, last = hinted_game("freecell", 1)
    engine = Page("freecell/1").choose(autoplay=False).play(moves)
    table.store(engine.stored).open().play("freecell", position_of("freecell", 1, moves), [last])
    table.button("Deal 2", table.dialog).click()
    table.expect_position(position_of("freecell", 2))
    table.tool("New game").click()
    table.dialog.get_by_text("Numbers won: 1").click()
    expect(table.dialog.locator("details[open] p")).to_have_text("1")


def test_the_coach_shows_the_stocks_seen_cards_and_no_others(table):
    table.resume("klondike-3", 1, ["draw"]).coach("Cards seen in the stock")
    spoken = table.dialog.get_by_label("an unseen card").get_attribute("aria-label")
    assert (spoken.count("an unseen card"), spoken.count(" of ")) == (21, 4)
