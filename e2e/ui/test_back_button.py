import pytest
from playwright.sync_api import expect

from e2e.support import phones
from e2e.support.scenes import MIDWAY


def back(table):
    table.page.evaluate("void setTimeout(() => history.back())")


def test_back_closes_what_is_on_top_and_then_leaves(table):
    dialogs = table.open(*MIDWAY).page.locator("dialog")
    table.from_home("Puzzles")
    for count in (2, 1):
        expect(dialogs).to_have_count(count)
        back(table)
    expect(dialogs).to_have_count(0)

    table.coach("Review")
    expect(table.button("Done")).to_be_visible()
    table.button("Help").click()
    back(table)
    expect(dialogs).to_have_count(0)
    expect(table.button("Done")).to_be_visible()
    back(table)
    expect(table.tool("Undo")).to_be_visible()
    assert table.moves == 60
    back(table)
    table.page.wait_for_url("about:blank")


def test_sheets_that_were_closed_by_hand_leave_nothing_for_back_to_step_through(table):
    table.open(*MIDWAY)
    for _ in range(3):
        table.figures()
    table.reload()
    back(table)
    table.page.wait_for_url("about:blank")


@pytest.fixture
def app(table):
    return phones.launch(table, phones.ANDROID_APP)


def test_one_back_leaves_the_installed_app_however_a_sheet_was_closed(app):
    # Android's Back reaches a dialog as Escape does, and the history hears nothing of it.
    escape, close = lambda: app.page.keyboard.press("Escape"), app.button("Close").click
    for shut in (escape, close, lambda: back(app), app.reload):
        app.button("Help").click()
        app.until("navigation.canGoBack")
        shut()
        phones.wait_until_back_leaves(app)


def test_in_the_installed_app_back_closes_one_layer_and_a_link_adds_none(app):
    mode, deal, moves = MIDWAY
    app.page.evaluate("(link) => location.hash = link", f"{mode}/{deal}/{'.'.join(moves)}")
    app.expect_moves(60)
    phones.wait_until_back_leaves(app)

    app.coach("Review")
    expect(app.button("Done")).to_be_visible()
    app.button("Help").click()
    app.until("history.state === 2").page.keyboard.press("Escape")
    app.until("history.state === 1")
    expect(app.button("Done")).to_be_visible()
    back(app)
    expect(app.tool("Undo")).to_be_visible()
    phones.wait_until_back_leaves(app)
    assert app.moves == 60
