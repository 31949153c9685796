"""The overview, a mode's page, and a game's accuracy."""

from playwright.sync_api import expect

from tests.support.games import hinted_game
from tests.support.page import Page
from tests.support.players import DEAL, WIN, lose, opened


def test_the_overview_leads_to_a_mode_whose_latest_game_is_appraised_while_it_is_open(table):
    engine = lose(Page("vegas-1/1"), 3)
    engine.think()
    opened(engine, "klondike-3/5").choose(autoplay=False).play(hinted_game("klondike-3", 5))
    engine.insist("new_game")
    table.store(engine.stored).open("klondike-3").button("Statistics").click()
    expect(table.dialog.locator(".item")).to_have_count(2)
    table.dialog.locator(".item", has_text="Vegas · Draw one").click()
    expect(table.dialog.locator("figure").first).to_contain_text("Total over time")
    table.button("All games").click()
    table.dialog.locator(".item", has_text="Klondike · Draw three").click()
    expect(table.dialog).to_contain_text("Your strength is not yet known.")
    expect(table.dialog).to_contain_text("You lose the most on", timeout=60_000)
    table.dialog.locator(".habits button").first.click()
    expect(table.page.locator("dialog .diagram")).to_be_visible()
    table.page.keyboard.press("Escape")
    table.button("Costliest: move 77").click()
    expect(table.page.locator(".review")).to_contain_text("Move 77:")


def test_a_win_with_help_says_so_and_shows_its_accuracy_in_place_of_stars(table):
    engine = Page(DEAL)
    engine.answer("hint")
    table.store(engine.play(WIN).stored).open().reload()
    expect(table.dialog).to_contain_text("This win had help")
    expect(table.dialog.locator(".accuracy")).to_contain_text("played with help", timeout=60_000)
    expect(table.dialog.locator(".stars")).to_have_count(0)
    table.page.keyboard.press("Escape")
    figures = table.figures()
    assert (figures["Won"], figures["Fewest moves"]) == ("1", f"–\n{len(WIN)} with help")
