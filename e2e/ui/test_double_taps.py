"""The second half of a double tap never acts on what the first brought, and meant taps count."""

from math import hypot

import pytest
from playwright.sync_api import expect

from e2e.support.scenes import CAN_FINISH, CROSSING, FRESH, LAST_CARD, MIDWAY, PHONE, STUCK
from e2e.support.table import SCREENS, centre, position_of

both = pytest.mark.parametrize("by", ["mouse", "touch"])
SLIPS = [(540, (0, 0)), (120, (-28, -28)), (540, (-40, 0)), (540, (0, -40))]
"""The time from a clumsy double tap's first half to its second, and how far the finger drifts."""
clumsily = pytest.mark.parametrize(("every", "drift"), SLIPS)


def middle(element):
    return centre(element.bounding_box())


def expect_untouched(table, mode, deal, moves=()):
    expect(table.settle().page.get_by_role("dialog")).to_have_count(0)
    assert table.moves == len(moves)
    table.expect_position(position_of(mode, deal, moves))


@both
def test_a_double_tap_that_closes_a_panel_or_a_sheet_presses_nothing_under_it(new_table, by):
    table = new_table(PHONE).open(*MIDWAY)
    table.coach("Review")
    table.double_tap(middle(table.tool("Done")), by)
    expect_untouched(table, *MIDWAY)

    table.tool("New game").click()
    table.double_tap(middle(table.button("Cancel")), by)
    expect_untouched(table, *MIDWAY)

    # The backdrop closes a sheet, and the stock lies under it.
    stock = middle(table.pile("s"))
    table.pause()
    table.tool("Coach").click()
    table.taps(stock, 3, by)
    expect_untouched(table, *MIDWAY)

    table.coach("Show me")
    table.tool("Pause").click()
    table.double_tap(middle(table.tool("Stop")), by)
    expect(table.tool("Undo")).to_be_visible()
    expect(table.page.get_by_role("dialog")).to_have_count(0)


@both
def test_a_double_tap_on_restart_asks_once_and_its_yes_plays_no_card(new_table, by):
    mode, deal, moves = STUCK["crescent-3"]
    table = new_table(PHONE).open(mode, deal, moves)
    table.double_tap(middle(table.button("Restart", table.stuck_notice)), by)
    assert table.moves == len(moves)
    table.double_tap(middle(table.button("Restart", table.dialog)), by)
    expect_untouched(table, mode, deal)
    table.tool("Redo").click()
    table.expect_position(position_of(mode, deal, moves))


def test_a_double_tap_that_opens_a_review_does_not_move_its_slider(new_table):
    table = new_table(PHONE).open(*MIDWAY)
    table.tool("Coach").click()
    table.double_tap(middle(table.button("Review", table.dialog)))
    table.button("Previous move").click()
    table.expect_moves(59)


@pytest.mark.parametrize("way", ["Auto-complete", "last card"])
def test_a_double_tap_that_wins_leaves_the_cascade_running(new_table, way):
    table = new_table(PHONE, moving=True).open(*(LAST_CARD if way == "last card" else CAN_FINISH))
    table.freeze_motion()
    table.double_tap(middle(table.cards("t6").last if way == "last card" else table.tool(way)))
    expect(table.message).to_have_text("You won!")
    table.pause()
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.page.touchscreen.tap(200, 500)
    expect(table.page.get_by_role("dialog", name="You won!")).to_be_visible()


@pytest.mark.parametrize(("moving", "held"), [(True, False), (False, False), (False, True)])
def test_extra_enters_after_the_last_card_do_not_skip_the_result(new_table, moving, held):
    table = new_table(PHONE, moving=moving).open(*LAST_CARD)
    table.cards("t6").last.focus()
    table.enters(5, every=200, held=held)
    expect(table.page.get_by_role("dialog", name="You won!")).to_be_visible()
    assert table.moves == len(LAST_CARD[2]) + 1
    table.pause()
    table.page.keyboard.press("Enter")
    table.expect_moves(0)


def test_a_repeated_enter_moves_a_card_once_and_answers_no_question(table):
    table.open(*CROSSING).cards("kC").last.focus()
    table.enters(2)
    table.tool("New game").focus()
    table.enters(2)
    expect(table.dialog).to_contain_text("Next deal")
    table.page.keyboard.press("Escape")
    expect_untouched(table, *CROSSING[:2], [*CROSSING[2], "kC-aC"])


@pytest.mark.parametrize("by", ["mouse", "touch", "Enter"])
def test_a_double_tap_spends_one_shift_and_a_third_tap_makes_it_three(new_table, by):
    table = new_table(PHONE).open("crescent-5", 1)
    shift, spent = table.tool("Shift"), []
    shift.focus()
    for taps, shifts in [(2, 1), (3, 3)]:
        table.enters(taps) if by == "Enter" else table.taps(middle(shift), taps, by)
        expect_untouched(table, "crescent-5", 1, spent := spent + ["shift"] * shifts)
        table.pause()
        shift.focus()


def test_a_held_enter_spends_one_shift_and_goes_on_undoing(table):
    table.open("crescent-5", 1, ["shift"] * 3).tool("Undo").focus()
    table.enters(3, every=50, held=True)
    table.expect_moves(0)
    table.tool("Shift").focus()
    table.enters(4, every=50, held=True)
    expect_untouched(table, "crescent-5", 1, ["shift"])


@pytest.mark.parametrize(("taps", "every", "count"), [(7, 315, 7), (3, 60, 3), (2, 315, 1)])
def test_taps_in_a_rhythm_on_one_pile_all_count(new_table, taps, every, count):
    table = new_table(PHONE).open(*CROSSING)
    table.taps(middle(table.pile("kC")), taps, every=every)
    expect_untouched(table, *CROSSING[:2], [*CROSSING[2], *["kC-aC"] * count])


def test_both_taps_count_on_the_stock_undo_redo_and_a_reviews_steps(new_table):
    table = new_table(PHONE).open(*FRESH)
    for element, count in [(table.pile("s"), 2), (table.tool("Undo"), 0), (table.tool("Redo"), 2)]:
        table.double_tap(middle(element))
        table.expect_moves(count)
    table.coach("Review")
    table.double_tap(middle(table.button("Previous move")))
    table.expect_moves(0)


def test_quick_presses_on_different_things_all_count(table):
    table.open(*FRESH)
    for pile in ("t4", "t5", "t7"):
        table.cards(pile).last.press("Enter")
    table.tool("Restart").press("Enter")
    table.button("Restart", table.dialog).press("Enter")
    table.expect_moves(0)
    for pile in ("t4", "t5", "t7"):
        table.tap(table.cards(pile).last, "touch")
    table.expect_moves(3)


def distance(box, point):
    x, y = point
    across = max(box["x"] - x, 0, x - box["x"] - box["width"])
    return hypot(across, max(box["y"] - y, 0, y - box["y"] - box["height"]))


@pytest.mark.parametrize("size", SCREENS)
def test_what_ends_a_game_never_appears_under_the_finger(new_table, size):
    mode, deal, (*moves, last) = STUCK["crescent-3"]
    table = new_table(size).open(mode, deal, moves)
    table.play(mode, position_of(mode, deal, moves), [last])

    def tap_and_expect_room(opener, yes):
        opener.scroll_into_view_if_needed()
        point = middle(opener)
        table.pause()
        table.page.touchscreen.tap(*point)
        expect(table.dialog.locator(".final")).to_contain_text(yes)
        assert distance(table.dialog.locator(".final").bounding_box(), point) > 40
        table.page.keyboard.press("Escape")

    tap_and_expect_room(table.button("New game", table.stuck_notice), "New game")
    tap_and_expect_room(table.tool("New game"), "New game")
    tap_and_expect_room(table.tool("Coach"), "Show me")
    table.tool("Undo").click()
    table.page.get_by_role("button", name="Choose a game").click()
    table.page.get_by_role("button", name="Unfinished games").click()
    tap_and_expect_room(table.button("Give up"), "Give up")


@clumsily
def test_a_clumsy_double_tap_on_new_game_ends_no_game(new_table, every, drift):
    table = new_table(PHONE).open(*FRESH)
    table.page.keyboard.press("d")
    table.expect_moves(1)
    table.taps(middle(table.tool("New game")), 2, every=every, drift=drift)
    expect(table.settle().dialog).to_contain_text("Next deal")
    table.page.keyboard.press("Escape")
    expect_untouched(table, *FRESH, ["draw"])


@pytest.mark.parametrize(("every", "drift"), [(540, (0, 0)), (120, (0, -24)), (540, (0, -24))])
@pytest.mark.parametrize(("mode", "move"), [("crescent-5", "shift"), ("spider-1", "draw")])
def test_a_clumsy_double_tap_spends_one_shift_or_row(new_table, mode, move, every, drift):
    table = new_table(PHONE).open(mode, 1)
    x, y = middle(table.tool("Shift") if move == "shift" else table.pile("s"))
    table.taps((x, y + 12), 2, every=every, drift=drift)
    expect_untouched(table, mode, 1, [move])
    # One pause could still be in the rhythm of the slow double tap, and make its second half count.
    table.pause()
    table.pause()
    table.taps((x, y), 3, every=300)
    expect_untouched(table, mode, 1, [move] * 4)


def test_a_clumsy_double_tap_goes_back_one_game(new_table):
    table = new_table(PHONE)
    for deal in (1, 2, 3):
        table.open("klondike-1", deal).page.keyboard.press("d")
        table.expect_moves(1)
    table.taps(middle(table.tool("Back to my game")), 2, every=540, drift=(-30, 0))
    expect_untouched(table, "klondike-1", 2, ["draw"])


def test_a_clumsy_double_tap_skips_no_lesson(new_table):
    table = new_table(PHONE).open(*FRESH)
    table.button("Learn to play").click()
    while table.dialog.locator(".remark.done").count() == 0:
        expect(table.button("Skip")).to_be_visible()
        table.page.keyboard.press("h")
        table.page.keyboard.press("Enter")
        table.pause()
    table.taps(middle(table.button("Next")), 2, every=540, drift=(30, 0))
    table.pause()
    expect(table.dialog).to_contain_text("2 of 5")
    table.taps(middle(table.button("Skip")), 2, every=540)
    table.pause()
    expect(table.dialog).to_contain_text("3 of 5")
