"""Killed tabs, full disks, damaged data and second tabs."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from e2e.support.table import FILL_UP, position_of
from e2e.support.visits import expect_ready_offline
from tests.support.games import DATA, hinted_game, until_finish
from tests.support.page import Page

MODE, DEAL = "klondike-1", 5
WIN = hinted_game(MODE, DEAL)
SAMPLE = json.loads((DATA / "stored-v1.json").read_text())


def about_to_finish(table):
    return table.store(Page(f"{MODE}/{DEAL}").play(until_finish(MODE, DEAL)).stored).open()


def test_a_killed_tab_loses_nothing_that_it_has_shown_as_counted(new_table):
    table = new_table(first_visit=True)
    position = table.open(MODE, DEAL).play(MODE, position_of(MODE, DEAL), WIN[:4])
    table.expect_moves(4)
    witness = table.another_tab()
    witness.page.goto(f"{table.url}credits.txt")
    witness.until("Object.values(localStorage).some((text) => text.includes('\"edits\":4'))")
    witness.page.close()
    with table.page.expect_event("crash"), suppress(Error):
        table.page.goto("chrome://kill")
    table.page.close()
    table.another_tab().open().expect_position(position)


@pytest.mark.parametrize("upset", ["reload", "rotation", "death between two writes"])
def test_an_upset_during_auto_complete_leaves_one_win_and_the_result(new_table, upset):
    table = about_to_finish(new_table(moving=True))
    if upset == "death between two writes":
        table.page.evaluate("""() => {
            const write = Storage.prototype.setItem;
            Storage.prototype.setItem = function (key, text) {
                write.call(this, key, text);
                if (key.includes(":stats.")) Storage.prototype.setItem = () => {};
            };
        }""")
    table.tool("Auto-complete").click()
    expect(table.message).to_have_text("You won!")
    table.resize((390, 844)) if upset == "rotation" else table.reload()
    if upset == "death between two writes":
        table.tool("Auto-complete").click()
    expect(table.dialog).to_contain_text("You won!")
    table.reload().button("Close").click()
    assert table.figures()["Won"] == "1"


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(table):
    table.store({}).page.evaluate(FILL_UP)
    position = table.open(MODE, DEAL).play(MODE, position_of(MODE, DEAL), WIN[:3])
    expect(table.page.get_by_role("alert")).to_contain_text("not being saved")
    with table.page.expect_download() as download:
        table.button("Export a backup").click()
    assert json.loads(download.value.path().read_text())["games"][0]["moves"] == " ".join(WIN[:3])
    table.page.evaluate("localStorage.removeItem('filler0')")
    position = table.play(MODE, position, WIN[3:4])
    expect(table.page.get_by_role("alert")).to_be_hidden()
    table.reload().expect_position(position)


def test_with_storage_blocked_play_goes_on_even_through_an_engine_crash(table):
    table.page.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError"); } })""")
    position = table.open(MODE, DEAL).play(MODE, position_of(MODE, DEAL), WIN[:3])
    expect(table.button("Export a backup")).to_be_visible()
    table.page.workers[0].evaluate("postMessage({ failure: 'out of memory' })")
    table.play(MODE, position, WIN[3:5])
    table.expect_moves(5)


def test_a_tab_that_meets_newer_data_saves_nothing_and_asks_for_a_reload(table):
    position = table.open(MODE, DEAL).play(MODE, position_of(MODE, DEAL), WIN[:1])
    table.another_tab().store({"stats.crescent-3": '{"version":99}'})
    expect(table.button("Reload")).to_be_visible()
    before = table.stored()
    table.play(MODE, position, WIN[1:2])
    assert table.stored() == before


@pytest.mark.parametrize("by", ["this tab", "another tab"])
def test_storage_that_is_cleared_under_an_open_tab_is_written_back(table, by):
    table.store_sample()
    (table if by == "this tab" else table.another_tab().store({})).page.evaluate(
        "localStorage.clear()"
    )
    table.page.keyboard.press("d")
    expect(table.page.get_by_role("alert")).to_contain_text("saved again")
    table.expect_moves(3)
    table.reload().expect_moves(3)
    assert table.figures()["Won"] == "1"


def test_what_a_tab_of_the_first_release_stores_is_merged_and_left_in_place(table):
    table.store_sample().expect_moves(2)
    key = "game.crescent-5"
    later = SAMPLE[key].replace('"id":"1798178922443', '"id":"1798178999999')
    old_tab = table.another_tab().store({key: later}, legacy=True)
    table.until("Object.keys(localStorage).some((key) => key.includes('1798178999999'))")
    table.expect_moves(2)
    assert {*(SAMPLE | {key: later}).values()} <= {
        *old_tab.page.evaluate("Object.values(localStorage)")
    }


def test_an_unreadable_game_is_set_aside_and_the_rest_loads(table):
    bad = SAMPLE[f"game.{MODE}"][:200]
    table.store(SAMPLE | {f"game.{MODE}": bad}, legacy=True).open(MODE)
    expect(table.page.get_by_role("alert")).to_contain_text("set aside")
    table.page.keyboard.press("d")
    table.expect_moves(1)
    assert table.figures()["Won"] == "1"
    assert bad in table.stored().values()
    table.open("crescent-5").expect_moves(9)


@pytest.mark.parametrize(
    "damage", [lambda text: text[:99], lambda text: text.replace('"cards"', '"x"')]
)
def test_a_damaged_note_of_the_last_view_costs_nothing(table, damage):
    note = table.open(MODE, DEAL, WIN[:3]).stored()["view"]
    table.store({"view": damage(note)}).open().expect_position(position_of(MODE, DEAL, WIN[:3]))


def test_two_tabs_follow_each_other(table):
    other = table.open(MODE, DEAL).another_tab().open().reload()
    position = position_of(MODE, DEAL)
    for turn, move in enumerate(WIN[:4]):
        position = (table, other)[turn % 2].play(MODE, position, [move])
        (other, table)[turn % 2].expect_position(position)
    other.open("crescent-3", 1).play("crescent-3", position_of("crescent-3", 1), ["shift"])
    table.play(MODE, position, WIN[4:5])
    other.open(MODE).expect_moves(5)
    table.open("crescent-3").expect_moves(1)


def test_a_tab_that_missed_a_win_does_not_undo_it(table):
    about_to_finish(table)
    asleep = table.another_tab()
    asleep.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    asleep.open()
    table.tool("Auto-complete").click()
    expect(table.dialog).to_contain_text("You won!")
    asleep.tool("Undo").click()
    expect(asleep.dialog).to_contain_text("You won!")
    assert asleep.saved_game()["win"]


def test_two_copies_under_one_origin_leave_each_other_alone(table, host, site):
    host.publish(site, "/games/other/")
    table.open(MODE, DEAL, WIN[:2])
    other = table.another_tab(f"{host.origin}/games/other/").open("crescent-3", 1)
    expect_ready_offline(other)
    host.stop()
    table.reload().expect_position(position_of(MODE, DEAL, WIN[:2]))
    other.reload().expect_position(position_of("crescent-3", 1))


def test_hidden_tabs_do_not_keep_each_other_writing(table):
    other = table.open(MODE, DEAL).another_tab().open("crescent-3", 1)
    for tab in (other, table):
        tab.set_hidden(True)
    # What each writes as it is hidden may still be on its way.
    table.page.wait_for_timeout(1000)
    other.page.evaluate("window.heard = 0; addEventListener('storage', () => heard++)")
    table.page.wait_for_timeout(500)
    assert other.page.evaluate("heard") == 0


def test_a_review_outlasts_another_tabs_move_and_then_the_tab_catches_up(table):
    table.open(MODE, DEAL).play(MODE, position_of(MODE, DEAL), WIN[:2])
    table.coach("Review")
    expect(table.button("Done")).to_be_visible()
    position = table.another_tab().open().play(MODE, position_of(MODE, DEAL, WIN[:2]), WIN[2:3])
    table.button("Previous move").click()
    table.expect_position(position_of(MODE, DEAL, WIN[:1]))
    table.button("Done").click()
    table.expect_position(position)


def test_new_game_does_not_end_a_game_that_another_tab_has_begun_meanwhile(table):
    table.open(MODE, DEAL).tool("New game").click()
    position = table.another_tab().open().reload().play(MODE, position_of(MODE, DEAL), ["draw"])
    table.button("New game", table.dialog).click()
    table.button("Keep my game").click()
    table.expect_position(position)


def test_the_result_goes_when_another_tab_deals(table):
    about_to_finish(table).tool("Auto-complete").click()
    expect(table.dialog).to_contain_text("You won!")
    other = table.another_tab().open().reload()
    other.button("New game", other.dialog).click()
    expect(table.page.get_by_role("dialog")).to_have_count(0)
