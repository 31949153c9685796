"""Backups, sound and the screen's edges in the installed app, and what a Safari tab is told."""

import json

import pytest
from playwright.sync_api import expect

from e2e.support import phones
from e2e.support.scenes import FRESH, PHONE
from e2e.support.screens import BOXES
from e2e.support.table import centre
from solitaire.games import all_modes
from tests.support.page import Page
from tests.support.players import WIN

EXPORTED = "has been exported as solitaire-"


@pytest.fixture
def iphone(new_table):
    return phones.launch(new_table(PHONE), phones.IOS_APP)


def export(table):
    table.button("Settings").click()
    table.button("Export").click()


def shared_files(table):
    return table.page.evaluate("shareSheet.files")


def draw(table):
    moves = table.moves
    table.page.keyboard.press("d")
    table.expect_moves(moves + 1)
    return table


def test_export_says_that_it_is_done_and_a_double_click_saves_one_file(table):
    downloads = []
    table.page.on("download", lambda download: downloads.append(download))
    table.open(*FRESH).button("Settings").click()
    table.button("Export").scroll_into_view_if_needed()
    table.double_tap(centre(table.button("Export").bounding_box()), "mouse")
    expect(table.dialog.get_by_text(EXPORTED)).to_be_in_viewport()
    table.button("Close").click()
    table.settle()
    (download,) = downloads
    assert json.loads(download.path().read_text())["format"] == "solitaire-backup"


def test_on_ios_the_app_knows_that_it_is_installed_and_exports_by_the_share_sheet(iphone):
    export(draw(iphone))
    expect(iphone.dialog).to_contain_text(EXPORTED)
    expect(iphone.dialog).not_to_contain_text("Install the app")
    (file,) = shared_files(iphone)
    assert file["name"].endswith(".json")
    assert json.loads(file["text"])["games"][0]["moves"] == "draw"


def test_a_tap_too_old_for_the_share_sheet_is_asked_for_again(iphone):
    iphone.page.evaluate("shareSheet.needsTheTapItself = true")
    export(iphone)
    expect(iphone.dialog).to_contain_text("The backup is ready")
    iphone.page.keyboard.press("Escape")
    expect(iphone.page.locator("dialog")).to_have_count(1)
    expect(iphone.dialog).not_to_contain_text("exported")
    iphone.button("Export").click()
    iphone.pause()
    iphone.button("Save the file").click()
    expect(iphone.dialog).to_contain_text(EXPORTED)
    assert len(shared_files(iphone)) == 1


def test_a_cancelled_share_is_neither_done_nor_an_error_and_a_failed_one_says_so(iphone):
    iphone.page.evaluate("shareSheet.refusal = 'AbortError'")
    export(iphone)
    iphone.until("shareSheet.wasOpened")
    expect(iphone.dialog).not_to_contain_text("exported")
    iphone.page.evaluate("shareSheet.refusal = 'DataError'")
    iphone.button("Export").click()
    expect(iphone.dialog).to_contain_text("could not be exported")


@pytest.mark.parametrize(("claim", "is_hidden"), [("interrupted", False), ("running", True)])
def test_sound_comes_back_after_a_call_or_another_app(table, claim, is_hidden):
    table.page.add_init_script(phones.IOS_AUDIO)
    table.open(*FRESH).choose("Sounds")
    draw(table).until("heard").page.evaluate("(claim) => interrupt(claim)", claim)
    if is_hidden:
        table.set_hidden(True)
        table.set_hidden(False)
    table.page.evaluate("heard = 0")
    assert draw(table).page.evaluate("[heard > 0, contexts.length]") == [True, 2]


@pytest.mark.parametrize(
    ("size", "insets"),
    [(PHONE, {"top": 47, "bottom": 34}), (PHONE[::-1], {"left": 47, "right": 47, "bottom": 21})],
)
def test_the_cloth_fills_the_screen_and_the_controls_keep_off_its_edges(iphone, size, insets):
    page, (width, height) = iphone.page, size
    # Under a translucent one, iOS ends the page a status bar's height above the screen's foot.
    status_bar = page.locator("meta[name=apple-mobile-web-app-status-bar-style]")
    expect(status_bar).to_have_attribute("content", "default")
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    iphone.resize(size)
    assert page.locator(".app").bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
    for box in page.evaluate(BOXES, "button"):
        gaps = box | {"right": width - box["right"], "bottom": height - box["bottom"]}
        assert all(gaps[edge] >= inset for edge, inset in insets.items()), box["name"]


def safari_notice(table):
    return table.settle().page.get_by_text("Safari may erase").locator("visible=true").first


def test_a_safari_tab_is_told_once_after_a_win(new_table):
    table = new_table((320, 568))
    table.page.add_init_script(phones.SAFARI_TAB)
    expect(safari_notice(table.open(*FRESH))).to_be_hidden()
    # Another tab plays most of the game. Coming back to a game would be a reason to be told.
    table.another_tab().store(Page(stored=table.stored()).play(WIN[:-5]).stored).page.close()
    table.expect_moves(len(WIN) - 5)
    expect(safari_notice(table)).to_be_hidden()
    table.win_by_hints()
    notice = table.page.locator(".notice", has_text="Safari may erase")
    expect(notice).to_contain_text("Add to Home Screen. The installed app keeps its own data")
    table.pause()
    with table.page.expect_download():
        table.button("Export a backup", notice).click()
    expect(table.message).to_contain_text(EXPORTED)
    table.reload().page.keyboard.press("Escape")
    expect(safari_notice(table)).to_be_hidden()


def test_a_safari_tab_that_comes_back_to_a_game_is_told_beside_the_table(table):
    table.page.add_init_script(phones.SAFARI_TAB)
    table.open(*FRESH).reload()
    # Each mode is looked into in turn, and one wait lets one answer through.
    for _ in all_modes():
        expect(safari_notice(table)).to_be_hidden()
    draw(table).open("spider-1", 1)
    expect(table.message).to_contain_text("Safari may erase")
    expect(table.page.locator(".notices > *")).to_have_count(0)
    expect(safari_notice(table.reload())).to_be_hidden()


@pytest.mark.parametrize("script", [phones.IOS_APP, ""], ids=["installed", "another browser"])
def test_no_one_else_is_told_of_safari(table, script):
    table.page.add_init_script(script or ";")
    expect(safari_notice(draw(table.open(*FRESH)).reload())).to_be_hidden()
