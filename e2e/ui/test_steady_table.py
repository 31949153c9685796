"""No sentence, notice or button that comes and goes moves the cards."""

import pytest
from playwright.sync_api import expect

from e2e.support.scenes import FRESH, STUCK
from e2e.support.screens import catalogue, clipped
from e2e.support.table import SCREENS
from e2e.ui.test_stuck_notice import COVERED
from solitaire.site.phrases import SHIPPED
from tests.support.games import hinted_game

PLAIN = [(size, 16) for size in [*SCREENS, (360, 640), (667, 375), (844, 390), (1024, 768)]]
ENLARGED = [((360, 640), 32), ((568, 320), 32), ((390, 844), 24), ((1440, 900), 32)]
LONGEST_HINT = 190
"""The letters in a plan, its reason and the name of its principle, in the wordiest language."""
IS_SCROLLED = "(part) => part.scrollHeight > part.clientHeight"


def on_each(table, screens):
    for size, text in screens:
        table.set_text_size(text)
        table.resize(size)
        yield size, text
    table.set_text_size(16)


def room(table):
    """Returns the box that the cards' places follow from."""
    return table.page.evaluate("document.querySelector('main').getBoundingClientRect().toJSON()")


def rooms(table):
    return {screen: room(table) for screen in on_each(table, PLAIN + ENLARGED)}


def hint_beside_the_way_back(table, words):
    """Returns the table's rooms from before either had come."""
    table.open("crescent-3", 1, hinted_game("crescent-3", 1)[:3]).page.keyboard.press("s")
    table.until("document.documentElement.dataset.moves === '4'")
    before = rooms(table)
    table.page.goto(f"{table.url}#crescent-3/2")
    expect(table.button(words["button.back_to_game"])).to_be_visible()
    table.page.keyboard.press("h")
    table.until("document.documentElement.dataset.hint")
    return before


@pytest.mark.parametrize("language", ["en", *SHIPPED])
def test_a_hint_beside_a_button_moves_no_card_and_is_read_whole(new_table, language):
    table = new_table(locale=language)
    before = hint_beside_the_way_back(table, catalogue(language))
    for size, text in on_each(table, PLAIN + ENLARGED):
        assert room(table) == before[size, text], (size, text)
        if (size, text) in PLAIN:
            assert not table.message.evaluate(IS_SCROLLED), size
            assert clipped(table, size) == [], size


def test_the_longest_hint_fits_and_any_longer_sentence_scrolls(table):
    before = hint_beside_the_way_back(table, catalogue())
    sentences, say = f"{table.message.inner_text()} " * 20, "(part, text) => part.innerText = text"
    table.message.evaluate(say, sentences[:LONGEST_HINT])
    for size, _ in on_each(table, PLAIN):
        assert not table.message.evaluate(IS_SCROLLED), size
    table.message.evaluate(say, sentences)
    assert rooms(table) == before
    table.resize((568, 320))
    table.message.hover()
    table.page.mouse.wheel(0, 50)
    table.until("document.querySelector('.message').scrollTop > 0")


@pytest.mark.parametrize("language", ["en", *SHIPPED])
def test_the_stuck_notice_moves_no_card(new_table, language):
    table = new_table(locale=language).open(*STUCK["crescent-3"])
    expect(table.stuck_notice).to_be_visible()
    with_it = {}
    for size, text in on_each(table, PLAIN + ENLARGED):
        with_it[size, text] = room(table)
        if (size, text) in PLAIN:
            assert clipped(table, size) == [], size
            assert table.page.evaluate(COVERED) == [], size
    table.button(catalogue(language)["button.dismiss"]).click()
    assert rooms(table) == with_it


def test_the_controls_of_show_me_move_no_card(table):
    before = rooms(table.open(*FRESH))
    table.coach("Show me")
    table.tool("Pause").click()
    assert rooms(table) == before
