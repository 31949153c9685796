"""The main job: install, go offline, and win."""

import re

import pytest
from playwright.sync_api import expect

from e2e.support.table import position_of
from e2e.support.visits import expect_ready_offline
from solitaire.games import find_mode
from tests.support.games import WON, ends, hinted_game, until_finish


def offline(table, host, mode, played=()):
    if played:
        table.resume(mode, WON[mode], played).wait_until_installed()
    else:
        expect_ready_offline(table.open(mode, WON[mode]))
    host.stop()
    return table.reload()


@pytest.mark.parametrize(
    ("mode", "by", "size", "skipped"),
    [
        ("klondike-1", "touch", (390, 844), 0),
        ("klondike-3", "mouse", (1440, 900), 0),
        ("crescent-5", "touch", (320, 568), 0),
        ("crescent-5", "mouse", (820, 1180), 90),
        ("freecell", "touch", (320, 568), 0),
    ],
)
def test_a_game_is_won_with_the_server_stopped(new_table, host, mode, by, size, skipped):
    line = until_finish(mode, WON[mode])
    played, moves = line[:skipped], line[skipped:]
    table = offline(new_table(size, moving=by == "touch"), host, mode, played)
    position = table.play(mode, position_of(mode, WON[mode], played), moves[:40], by)
    expect(table.tool("Auto-complete")).to_be_hidden()
    table.reload().play(mode, position, moves[40:], by)
    table.tool("Auto-complete").click()
    expect(table.dialog).to_contain_text("A win without help or Undo.")
    table.button("New game", table.dialog).click()
    table.expect_moves(0)
    figures = table.reload().figures()
    assert (figures["Won"], figures["Win rate"], figures["Streak"]) == ("1", "100%", "1")


def test_a_game_for_points_is_won_and_the_next_given_up_in_another_tab(new_table):
    mode = "vegas-3"
    table = new_table((390, 844)).open(mode, WON[mode])
    expect(table.counter("Score")).to_have_text("-52")
    expect(table.pile("s")).to_have_accessible_name("Stock, 24 face down, 2 further passes")
    table.play(mode, position_of(mode, WON[mode]), until_finish(mode, WON[mode]), "touch")
    table.tool("Auto-complete").click()
    expect(table.dialog).to_contain_text(re.compile(r"Score\s*208\s*Total\s*208"))
    table.button("New game", table.dialog).click()
    table.expect_moves(0)
    table.tap(table.pile("s"))
    table.expect_moves(1)

    other = table.another_tab().open()
    other.tool("New game").click()
    expect(other.dialog).to_contain_text("its score of -52 goes into your total")
    other.button("New game", other.dialog).click()
    for tab in (other, table):
        expect(tab.counter("Total")).to_have_text("156")
    assert table.figures()["Total"] == "156"


def focus_on(page, pattern, key="Tab"):
    name = "document.activeElement.ariaLabel ?? document.activeElement.textContent"
    for _ in range(80):
        if re.search(pattern, page.evaluate(name)):
            return
        page.keyboard.press(key)
    raise AssertionError(f"the keyboard does not reach {pattern}")


@pytest.mark.parametrize("name", ["klondike-1", "crescent-5"])
def test_a_game_is_won_offline_by_keys_and_accessible_names_alone(new_table, host, name):
    table = offline(new_table(), host, name)
    page, mode, position = table.page, find_mode(name), position_of(name, WON[name])
    order = [pile.name for pile in mode.table.piles]
    for count, move in enumerate(hinted_game(name, WON[name]), 1):
        (source, target), after = ends(move), mode.rules.play(position, move)
        here = page.evaluate("document.activeElement.dataset.pile")
        goal = source if target else "s"
        key = (
            "Shift+Tab"
            if here and goal in order and order.index(goal) < order.index(here)
            else "Tab"
        )
        if target:
            card = position.piles[source][len(after.piles[source])]
            depth = "(on top|under)" if source[0] == "t" and name[0] == "k" else "on top"
            focus_on(page, f"^{card.name}, {mode.table.label(source)}, {depth}", key)
            page.keyboard.press("Shift+Enter")
            if page.get_by_role("group", name="Where to put").count():
                focus_on(page, rf"^Move to {mode.table.label(target)}\b", "ArrowRight")
                page.keyboard.press("Enter")
        else:
            focus_on(page, "^Stock" if move == "draw" else "^Shift", key)
            page.keyboard.press("Space")
        table.expect_moves(count)
        table.expect_position(position := after)
        assert page.evaluate("document.activeElement !== document.body")
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("You won!")
