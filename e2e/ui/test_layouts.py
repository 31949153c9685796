"""Typing a layout in, and sharing it as text."""

from playwright.sync_api import expect

from e2e.support.table import position_of
from tests.formats.test_typed_deals import in_rows
from tests.games.freecell.test_freecell_layouts import BOARD


def test_a_layout_is_corrected_played_and_shared(table):
    table.open("crescent-3", 1).tool("New game").click()
    expect(table.dialog.get_by_label("Deal number or link")).to_be_visible()
    expect(table.dialog.get_by_text("Enter a layout")).to_have_count(0)
    table.open("freecell", 1).tool("New game").click()
    table.dialog.get_by_text("Enter a layout").click()
    field = table.dialog.get_by_label("A line for each column")
    field.fill(BOARD.replace("7D", "7H"))
    table.button("Open", table.dialog).click()
    expect(table.dialog.get_by_role("alert")).to_contain_text("7D is missing")
    field.fill(BOARD)
    table.button("Open", table.dialog).click()
    expect(table.card("KH")).to_have_attribute("data-pile", "c4")
    expect(table.page.locator(".practice")).to_be_visible()
    table.reload().page.get_by_role("button", name="Share").click()
    table.dialog.get_by_text("Share this deal").click()
    assert "Freecells: - 2S - KH\n: 7D TD" in table.dialog.get_by_label("Layout").input_value()


def test_a_spider_deal_is_entered_as_it_lies_on_another_apps_table(table):
    table.open("spider-2", 1).tool("New game").click()
    table.dialog.get_by_text("Enter a layout").click()
    table.dialog.get_by_label("A line for each column").fill(in_rows("spider-2"))
    expect(table.dialog).to_contain_text("read as rows")
    table.button("Open", table.dialog).click()
    table.expect_position(position_of("spider-2", 7))
    table.page.keyboard.press("d")
    table.expect_position(position_of("spider-2", 7, ["draw"]))
