"""A newcomer's way in: the lessons, the pictures, and being told why a move was refused."""

import pytest
from playwright.sync_api import expect

from e2e.support.scenes import FRESH, PHONE
from e2e.support.table import centre, position_of
from solitaire.games import find_mode
from tests.support.games import ends

HAS_CARDS = """(canvases) => canvases.map((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((level, n) => n % 4 === 3 && level === 255).length > data.length / 4 / 10;
})"""


def make(table, move):
    """Makes the move. A card is moved by the lesson's own Hint and a tap on what it lights."""
    source, target = ends(move)
    table.pause()
    if move == "shift":
        table.button("Shift", table.dialog).click()
    elif not target:
        table.dialog.locator('[data-pile="s"]').click()
    else:
        table.button("Hint", table.dialog).click()
        card = table.dialog.locator(f'[data-pile="{source}"]:focus').element_handle()
        table.tap(card, by="touch")
        moved = table.dialog.locator(f'[data-id="{card.get_attribute("data-id")}"]')
        expect(moved).to_have_attribute("data-pile", target)


@pytest.mark.parametrize("mode", ["klondike-3", "crescent-3"])
def test_the_lessons_leave_the_table_alone_and_lead_to_a_first_deal(new_table, mode):
    table, course = new_table(PHONE).open(mode, 3), find_mode(mode).help.course
    table.button("Learn to play").click()
    for lesson in course.lessons:
        expect(table.dialog).to_contain_text(str(lesson.task))
        for move in lesson.solution.split():
            make(table, move)
        expect(table.dialog).to_contain_text(str(lesson.moral))
        assert table.moves == 0
        table.pause()
        table.dialog.locator(".primary").click()
    table.expect_position(position_of(course.mode, find_mode(course.mode).listed("first")[0]))
    expect(table.button("Learn to play")).to_be_hidden()
    assert table.figures() == {}


def test_the_lessons_are_offered_once_for_each_game_and_stay_within_reach(table):
    expect(table.open(*FRESH).button("Learn to play")).to_be_visible()
    table.play(FRESH[0], position_of(*FRESH), ["draw"])
    table.open("klondike-3").expect_moves(0)
    expect(table.button("Learn to play")).to_be_hidden()
    expect(table.open("crescent-3", 1).button("Learn to play")).to_be_visible()
    for way, name in (("Help", "Learn by playing"), ("Choose a game", "Learn Klondike")):
        table.page.get_by_role("button", name=way).click()
        table.button(name).click()
        expect(table.dialog).to_contain_text("1 of 5")
        expect(table.dialog.locator('[data-card="AH"]')).to_be_visible()
        table.page.keyboard.press("Escape")
        expect(table.dialog).to_be_hidden()
    table.expect_position(position_of("crescent-3", 1))


def test_a_refused_drop_says_which_rule_it_broke(table):
    table.open("crescent-3", 1)
    assert [table.showing()[pile][-1] for pile in ("t1", "t2")] == ["JH", "AH"]
    table.drag(*(centre(table.cards(pile).last.bounding_box()) for pile in ("t1", "t2")))
    expect(table.message).to_contain_text("Same suit, one rank apart")
    table.tap(table.cards("t3").first)
    expect(table.message).to_contain_text("Only the top card")
    assert table.moves == 0


def test_help_and_the_chooser_have_pictures(table):
    table.open("crescent-3", 1).button("Help").click()
    assert table.dialog.locator("figure canvas").evaluate_all(HAS_CARDS) == [True] * 5
    table.page.keyboard.press("Escape")
    table.page.get_by_role("button", name="Choose a game").click()
    assert table.dialog.locator(".game canvas").evaluate_all(HAS_CARDS) == [True] * 7
    expect(table.button("Crescent · Five shifts")).to_have_accessible_description("Start here")


def test_h_and_s_work_in_lessons_and_skipping_the_last_still_offers_the_game(table):
    course = find_mode("crescent-3").help.course
    table.open("crescent-3", 1).button("Learn to play").click()
    for lesson in course.lessons:
        expect(table.dialog).to_contain_text(str(lesson.task))
        if lesson.solution.startswith("shift"):
            table.page.keyboard.press("h")
            expect(table.button("Shift", table.dialog)).to_be_focused()
            table.page.keyboard.press("s")
            expect(table.button("Undo", table.dialog)).to_be_enabled()
        table.pause()
        table.button("Skip").click()
    table.button("Play a first deal").click()
    table.expect_position(position_of(course.mode, find_mode(course.mode).listed("first")[0]))


def test_help_lists_the_keys_of_the_game_that_it_shows(table):
    table.open(*FRESH).button("Help").click()
    table.dialog.get_by_role("combobox").select_option("Crescent")
    keys = table.dialog.locator(".keys kbd").all_text_contents()
    assert ("S" in keys, "D" in keys) == (True, False)
