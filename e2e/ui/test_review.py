"""The analysis board, on a game that move 20 lost."""

import pytest
from playwright.sync_api import expect

from e2e.support.scenes import PHONE
from e2e.support.screens import catalogue, clipped
from e2e.support.table import PATIENCE, centre, position_of
from tests.support.reviewed import LEFT_OPEN, TOO_SOON

DEAL, MOVES = TOO_SOON[:2], TOO_SOON[2]
LESSON = "Leave the 3 of spades in the waste"
IS_LESSON_WHOLE = """(caption) => caption.scrollHeight <= caption.clientHeight &&
    [...caption.querySelectorAll("p")].slice(0, 2).every((each) => !each.matches(".unseen"))"""


def reviewing(table):
    table.open(*DEAL, MOVES).coach("Review")
    expect(table.caption).to_contain_text(LESSON)
    return table


def test_the_graph_the_list_and_the_keys_lead_through_the_game(table):
    page = reviewing(table).page
    expect(page.locator(".arrows path")).to_have_count(2)
    expect(page.locator(".moves [aria-current]")).to_be_in_viewport()
    slider = page.get_by_role("slider")
    expect(slider).to_have_accessible_description("The coach’s chance, without peeking")
    box = page.locator(".graph .plot").bounding_box()
    y = box["y"] + box["height"] / 2
    table.drag((box["x"] + box["width"] / 4, y), (box["x"] + box["width"] / 2, y))
    table.expect_position(position_of(*DEAL, MOVES[:13]))
    page.mouse.click(box["x"] + box["width"] * 18.3 / 26, y)
    expect(table.caption).to_contain_text(LESSON)
    page.locator(".moves button", has_text="Draw 4 times").first.click()
    table.expect_moves(7)
    page.keyboard.press("ArrowRight")
    table.expect_position(position_of(*DEAL, MOVES[:8]))
    page.keyboard.press("End")
    table.expect_moves(26)
    table.button("Next key move").click()
    expect(table.caption).to_contain_text(LESSON)


def test_home_and_its_button_return_to_the_deal_from_a_variation(table):
    reviewing(table)
    for go_home in (
        table.button("Go to the deal").click,
        lambda: table.page.keyboard.press("Home"),
    ):
        table.button("Show the win").click()
        expect(table.caption).to_contain_text("The better way")
        go_home()
        expect(table.caption).to_contain_text("Move 1: Draw")
        table.expect_position(position_of(*DEAL))


def test_moves_are_tried_and_cards_turned_up_without_touching_the_game(new_table):
    table = reviewing(new_table(PHONE))
    table.button("Hidden cards").click()
    expect(table.cards("t7")).to_have_count(7)
    table.tap(table.card("3S"), "touch")
    table.expect_moves(20)
    table.button("Previous move").click()
    table.button("Show the win").click()
    expect(table.caption).to_contain_text("The better way")
    table.button("Done").click()
    table.expect_position(position_of(*DEAL, MOVES))
    table.reload().expect_moves(len(MOVES))


def test_the_principle_and_the_sentences_that_do_not_fit_are_one_tap_away(new_table):
    table = reviewing(new_table((320, 568)))
    table.button("Mind the order of the stock").click()
    expect(table.dialog.locator(".diagram")).to_be_visible()
    table.page.keyboard.press("Escape")
    table.button("Hidden cards").click()
    table.button("More").click()
    expect(table.dialog).to_contain_text(LESSON)
    expect(table.dialog).to_contain_text("The stock, as it is drawn")


@pytest.mark.parametrize("language", ["de", "ru"])
def test_on_a_small_phone_the_lesson_shows_whole_and_no_words_move_the_cards(new_table, language):
    table, words = new_table((320, 568)), catalogue(language)
    table.set_language(language)
    table.open(*DEAL, MOVES).tool(words["button.coach"]).click()
    table.button(words["button.review"], table.dialog).click()
    expect(table.caption).to_be_visible()
    at_first = table.page.locator("main").bounding_box()
    expect(table.button(words["review.second_try"])).to_be_visible()
    assert table.page.locator("main").bounding_box() == at_first
    for size in [(320, 568), (568, 320)]:
        assert clipped(table, size) == []
        assert table.caption.evaluate(IS_LESSON_WHOLE)
        expect(table.button(words["review.play_from_here"])).to_be_in_viewport(ratio=1)


def test_giving_up_leads_to_the_lesson_a_second_try_and_practice(new_table):
    table = new_table(PHONE).resume(*DEAL, MOVES)
    table.tool("New game").first.click()
    table.button("New game", table.dialog).click()
    table.button("That deal could be won until move 20: see why").click()
    table.button("Try a better move").click()
    expect(table.page.locator(".arrows .better")).to_have_count(0)
    table.tap(table.card("3S"), "touch")
    expect(table.caption).to_contain_text("That is the move you played")
    table.expect_position(position_of(*DEAL, MOVES[:19]))
    table.tap(table.pile("s"), "touch")
    expect(table.caption).to_contain_text("Yes!")
    table.button("Play from here").click()
    expect(table.page.locator("header .practice")).to_be_visible()
    table.expect_position(position_of(*DEAL, [*MOVES[:19], "draw"]))


def test_the_button_that_began_the_win_goes_on_with_it_in_the_same_place(new_table):
    table = reviewing(new_table(PHONE))
    spot = centre(table.button("Show the win").bounding_box())
    for count in (20, 21, 22):
        table.page.touchscreen.tap(*spot)
        table.expect_moves(count)


def test_the_headline_looks_like_a_link_only_away_from_its_move(table):
    summary = reviewing(table).page.locator(".summary")
    expect(summary).to_have_css("text-decoration-line", "none")
    table.button("Go to the deal").click()
    expect(summary).to_have_css("text-decoration-line", "underline")
    summary.click()
    expect(table.caption).to_contain_text(LESSON)


def test_a_mistake_of_an_unfinished_first_game_comes_back_after_a_reload(table):
    table.resume(*DEAL, MOVES).coach("Review")
    expect(table.caption).to_contain_text(LESSON)
    table.reload().from_home("Puzzles")
    table.button("Once more").click()
    expect(table.caption).to_contain_text("Find a better move")
    table.expect_position(position_of(*DEAL, MOVES[:19]))


def test_a_bad_deal_from_the_stock_is_ringed_since_it_has_no_arrow(table):
    table.open(*LEFT_OPEN).coach("Review")
    ring = table.page.locator(".arrows .warning")
    expect(ring).to_be_visible()
    # Each new finding draws the ring anew, so it is found and measured in one step.
    box = table.page.evaluate("document.querySelector('.arrows .warning').getBoundingClientRect()")
    assert centre(box) == pytest.approx(centre(table.pile("s").bounding_box()), abs=3)
    table.button("Next move").click()
    expect(ring).to_have_count(0)


def test_look_deeper_goes_on_with_the_analysis_and_says_what_came_of_it(table):
    table.open(*LEFT_OPEN).coach("Review")
    deeper, summary = table.button("Look deeper"), table.page.locator(".summary")
    deeper.click(timeout=PATIENCE)
    expect(summary).to_contain_text("Still analysing")
    expect(table.page.get_by_role("progressbar", name="Analysis")).to_be_visible()
    expect(deeper).to_be_hidden()
    expect(summary).to_contain_text("No new key move was found.", timeout=PATIENCE)
