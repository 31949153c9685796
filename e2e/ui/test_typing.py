"""What has been typed is used or kept."""

import re

import pytest
from playwright.sync_api import expect

from e2e.support.scenes import FRESH, PHONE
from e2e.support.table import position_of


def layout_field(table):
    table.pause()
    table.tool("New game").click()
    table.page.get_by_role("button", name="Enter a layout").click()
    return table.dialog.get_by_role("textbox")


@pytest.mark.parametrize("way", ["Back", "outside", "reload"])
def test_a_typed_layout_is_still_there_after_its_sheet_has_gone(new_table, way):
    table = new_table(PHONE).open("freecell", 1)
    layout_field(table).fill("JD KD 2S")
    if way == "reload":
        table.reload()
    while table.page.get_by_role("dialog").count():
        table.page.go_back() if way == "Back" else table.page.touchscreen.tap(5, 5)
        table.pause()
    expect(layout_field(table)).to_have_value("JD KD 2S")


def test_the_green_button_opens_a_typed_number_and_parks_the_game(table):
    table.open(*FRESH).page.keyboard.press("d")
    table.expect_moves(1)
    table.tool("New game").click()
    table.dialog.get_by_role("textbox").fill("617x")
    expect(table.dialog.locator(".warning")).to_be_hidden()
    table.button("New game", table.dialog).click()
    expect(table.dialog.get_by_role("alert")).to_contain_text("cannot be opened")
    table.page.keyboard.press("Escape")
    table.tool("New game").click()
    table.dialog.get_by_role("textbox").press("End")
    table.dialog.get_by_role("textbox").press("Backspace")
    table.button("New game", table.dialog).click()
    table.expect_position(position_of(FRESH[0], 617))
    assert table.figures() == {}
    table.tool("Back to my game").click()
    table.expect_position(position_of(*FRESH, ["draw"]))
    table.tool("New game").click()
    expect(table.dialog.get_by_role("textbox")).to_have_value("")


def test_bad_links_leave_one_notice_and_a_good_one_none(table):
    table.open(*FRESH)
    for word in ("nothing", "nowhere", "never"):
        table.page.evaluate(f"location.hash = '{word}'")
        expect(table.page.locator(".notices .notice")).to_have_text([re.compile(word)])
    table.page.evaluate("location.hash = 'freecell/1'")
    expect(table.page.locator(".notices .notice")).to_have_count(0)


@pytest.mark.parametrize("link", ["today。", "*Today*", "\u200etoday", "\uff54oday»"])
def test_the_link_to_today_survives_punctuation(table, link):
    table.page.goto(f"{table.url}#{link}")
    expect(table.wait_for("engine-ready").dialog).to_contain_text("Today")
    expect(table.page.locator(".notices .notice")).to_have_count(0)


def test_a_layout_is_shown_as_it_was_read_before_it_is_opened(new_table):
    table, dealt = new_table(PHONE).open("freecell", 1), position_of("freecell", 617)
    columns = [dealt.piles[f"t{n}"] for n in range(1, 9)]
    in_dealing_order = [str(columns[n % 8][n // 8]) for n in range(52)]
    layout_field(table).fill(" ".join(in_dealing_order))
    expect(table.dialog.locator("figure canvas")).to_be_visible()
    expect(table.dialog.locator("figcaption")).to_contain_text("dealing order")
    assert table.dialog.locator("dd").all_text_contents()[:7] == [c.name for c in columns[0]]
    table.dialog.get_by_role("textbox").press("x")
    expect(table.dialog.locator("figure canvas")).to_have_count(0)
    table.dialog.get_by_role("textbox").press("Backspace")
    table.button("Open", table.dialog).click()
    table.expect_position(dealt)
    expect(layout_field(table)).to_have_value("")


def test_a_kind_that_is_chosen_after_a_number_has_the_last_word(table):
    table.open(*FRESH).tool("New game").click()
    table.dialog.get_by_role("textbox").fill("617")
    table.dialog.get_by_label("Hard").check()
    table.button("New game", table.dialog).click()
    expect(table.page.locator(".deal")).to_contain_text("Hard")
    table.open("spider-1", 1).tool("New game").click()
    expect(table.dialog.get_by_role("textbox")).to_have_value("")
