"""A first visit plays in a prepared deal while the runtime is on its way."""

import json
import re
from itertools import takewhile

from playwright.sync_api import expect

from e2e.support.table import centre, position_of
from tests.support.games import ends, hinted_game

CARDS_BUDGET = 400_000
"""The bytes that take 2 s at 1.6 Mbit/s, which leaves a second for round trips and painting."""


def arrive(table, link=""):
    table.page.goto(table.url + link)
    return table.wait_for("table-painted")


def deal_on(table):
    return int(re.search(r"Deal (\d+)", table.page.locator(".deal").text_content())[1])


def test_cards_and_first_moves_come_before_the_engine_and_no_draw_is_made_unseen(table, host):
    gate = host.hold("engine-")
    deal = deal_on(arrive(table))
    table.wait_for("courts-ready").expect_position(position := position_of("klondike-1", deal))
    assert host.bytes_sent < CARDS_BUDGET
    line = [hinted_game("klondike-1", deal)[0], "draw"]
    table.play("klondike-1", position, line)
    table.page.keyboard.type("uur" + "d" * 20)
    expect(table.message).to_contain_text("Try again when the download is done")
    seen = table.moves
    assert 1 <= seen < 21
    time = table.counter("Time").inner_text()
    table.page.wait_for_timeout(2500)
    assert table.counter("Time").inner_text() == time
    table.page.evaluate("window.card = document.querySelector('[data-pile=t7][data-card]')")
    gate.set()
    assert table.wait_for("engine-ready").settle().moves == seen
    assert table.page.evaluate("card.isConnected")
    table.reload().expect_position(
        position_of("klondike-1", deal, [line[0], *["draw"] * (seen - 1)])
    )


def test_the_progress_bar_keeps_off_the_table_and_a_reload_keeps_the_moves(table, host, errors):
    gate = host.hold("packages.zip")
    deal = deal_on(arrive(table, "#Crescent"))
    table.until("document.querySelector('progress')?.value > 0.1").page.keyboard.type("sur")
    expect(table.page.locator(".status").get_by_role("progressbar")).to_be_visible()
    expect(table.page.locator(".notices > *")).to_have_count(0)
    table.page.reload()
    table.expect_position(shifted := position_of("crescent-3", deal, ["shift"]))
    gate.set()
    table.wait_for("engine-ready").expect_position(shifted)
    expect(table.page.get_by_role("progressbar")).to_have_count(0)


def test_another_mode_has_cards_at_once_too_and_deals_are_picked_at_random(table, host):
    gate, deals = host.hold("engine-"), set()
    for chance in (0, 0.5):
        table.page.add_init_script(f"Math.random = () => {chance}")
        deals.add(deal_on(arrive(table)))
    assert len(deals) == 2
    for name, count in [("Klondike · Draw three", 7), ("Crescent · Five shifts", 104)]:
        table.page.get_by_role("button", name="Choose a game").click()
        table.button(name).click()
        expect(table.page.locator("[data-card]")).to_have_count(count)
    deal = deal_on(table)
    gate.set()
    table.wait_for("engine-ready").settle().expect_position(position_of("crescent-5", deal))


def test_without_a_prepared_deal_the_engine_deals(table, host, errors):
    host.faults["openings"] = 404
    expect(table.open().page.locator("[data-card]")).to_have_count(7)
    errors.clear()


def drag_line(table, mode, deal, moves):
    """Drags each move and expects to see it, even if the page cannot know that it is legal."""
    for count, move in enumerate(moves, 1):
        source, target = ends(move)
        start, goal = table.cards(source).last.bounding_box(), table.pile(target).bounding_box()
        table.drag(centre(start), centre(goal))
        table.expect_position(position_of(mode, deal, moves[:count]))


def choose_mode(table, name):
    table.page.get_by_role("button", name="Choose a game").click()
    table.button(name).click()


def test_moves_clock_and_settings_outlast_a_closed_tab(table, host):
    gate = host.hold("engine-")
    deal = deal_on(arrive(table, "#crescent-5"))
    line = list(takewhile(lambda move: move != "shift", hinted_game("crescent-5", deal)))[:8]
    drag_line(table, "crescent-5", deal, line[:1])
    expect(table.counter("Time")).to_have_text("0:02")
    table.page.keyboard.press("u")
    drag_line(table, "crescent-5", deal, line)
    expect(table.message).to_contain_text("will be checked")
    table.choose("Left-handed layout")
    time, later = table.counter("Time").inner_text(), table.another_tab()
    table.page.close()
    arrive(later).expect_position(played := position_of("crescent-5", deal, line))
    assert later.counter("Time").inner_text() >= time
    gate.set()
    later.wait_for("engine-ready").settle().reload().expect_position(played)
    assert later.saved_game()["clock"] >= 2000
    assert json.loads(later.stored()["settings"])["chosen"] == {"leftHanded": True}
    noted = [key for key in later.page.evaluate("Object.keys(localStorage)") if ":noted:" in key]
    assert all(":visit" in key or ":offered" in key for key in noted)


def test_two_tabs_play_one_game(table, host):
    gate = host.hold("engine-")
    arrive(table)
    other = arrive(table.another_tab())
    table.page.keyboard.press("d")
    other.expect_moves(1)
    other.page.keyboard.press("d")
    table.expect_moves(2)
    drawn = position_of("klondike-1", deal_on(table), ["draw"] * 2)
    gate.set()
    for tab in (table, other):
        tab.wait_for("engine-ready").settle().expect_position(drawn)
    assert len([key for key in table.stored() if key.startswith("game.")]) == 1


def test_another_game_comes_at_once_and_the_first_is_kept(table, host):
    gate = host.hold("engine-")
    drawn = position_of("klondike-1", deal_on(arrive(table)), ["draw"])
    table.page.keyboard.press("d")
    choose_mode(table, "Crescent · Three shifts")
    expect(table.page.locator("[data-card]")).to_have_count(104)
    table.page.keyboard.press("s")
    shifted = position_of("crescent-3", deal_on(table), ["shift"])
    choose_mode(table, "Klondike · Draw one")
    table.expect_position(drawn)
    gate.set()
    table.wait_for("engine-ready").settle().expect_position(drawn)
    choose_mode(table, "Crescent · Three shifts")
    table.expect_position(shifted)


def test_a_new_game_clears_the_table_until_it_can_be_dealt(table, host):
    gate = host.hold("engine-")
    arrive(table).page.keyboard.type("dn")
    table.button("New game", table.dialog).click()
    expect(table.page.locator(".notices").get_by_role("progressbar")).to_be_visible()
    expect(table.page.locator("[data-card]")).to_have_count(0)
    gate.set()
    expect(table.wait_for("engine-ready").settle().page.get_by_role("dialog")).to_have_count(0)
    assert (table.moves, table.figures()["Played"]) == (0, "1")


def test_the_lessons_show_a_failed_download_and_begin_once_it_is_mended(table, host, errors):
    gate, host.faults["engine-"] = host.hold("engine-"), 404
    arrive(table, "#klondike").button("Learn to play").click()
    expect(table.dialog).to_contain_text("as soon as the app has finished loading")
    gate.set()
    expect(table.dialog.get_by_role("alert")).to_contain_text("The site did not send")
    host.faults.clear()
    expect(table.dialog).to_contain_text("1 of 5")
    expect(table.button("Retry")).to_be_hidden()
    errors.clear()


def test_a_waiting_link_gives_way_to_a_chosen_game_which_can_be_restarted(table, host):
    gate = host.hold("engine-")
    table.page.goto(f"{table.url}#freecell/617")
    choose_mode(table, "Klondike · Draw one")
    table.wait_for("table-painted").page.keyboard.type("dd")
    table.restart()
    table.expect_moves(0)
    table.page.keyboard.press("d")
    drawn = position_of("klondike-1", deal_on(table), ["draw"])
    table.page.reload()
    table.expect_position(drawn)
    gate.set()
    table.wait_for("engine-ready").settle().expect_position(drawn)
