"""Whatever a hint lights is what a tap on it does."""

import pytest
from playwright.sync_api import expect

import solitaire
from e2e.support.scenes import CROSSING, FRESH, PHONE, STUCK
from e2e.support.table import centre
from e2e.ui.test_steady_table import room
from tests.support.page import Page

BOUNCING = ("crescent-5", 597061025, ["t4-aD", "t14-kD", "t5-t2"])


def ask_for_hint(table):
    table.tool("Hint").click()
    return table.until("document.documentElement.dataset.hint").hint


def played(table, mode):
    return table.saved_game()["moves"].split()


@pytest.mark.parametrize("asks_where", [False, True])
def test_a_tap_or_enter_on_the_lit_card_or_its_target_plays_the_hint(new_table, asks_where):
    table = new_table(PHONE).open(*BOUNCING)
    if asks_where:
        table.choose("Ask where a card goes")
    table.coach("Can I still win?")
    expect(table.message).to_contain_text("Yes")
    for turn in range(12):
        hint, count = ask_for_hint(table), table.moves
        ends = hint.split("-")
        lit = table.cards(ends[turn % 2]).last if len(ends) == 2 else table.tool("Shift")
        lit.press("Enter") if turn % 4 > 1 else table.tap(lit, "touch")
        table.expect_moves(count + 1)
        assert (played(table, BOUNCING[0])[-1], table.hint) == (hint, None)


def test_any_card_of_a_lit_run_plays_the_whole_run(table):
    game = solitaire.Game(*FRESH)
    while (move := solitaire.advise(game).line[0]).count < 2:
        game.play(move)
    table.open(*FRESH, map(str, game.moves)).choose("Hints may peek")
    assert ask_for_hint(table) == str(move)
    expect(table.page.locator(".arrows .better")).to_be_visible()
    table.tap(table.cards(move.source).last)
    game.play(move)
    table.expect_position(game.position)
    expect(table.page.locator(".arrows .better")).to_have_count(0)


def test_the_better_move_stays_lit_after_play_from_here(table):
    table.open(*STUCK["klondike-1"]).coach("Review")
    expect(table.caption).to_contain_text("Better: ")
    better, count = table.hint, int(table.counter("Moves").inner_text())
    table.button("Play from here").click()
    expect(table.tool("Undo")).to_be_visible()
    assert (table.hint, table.moves) == (better, count)
    table.page.keyboard.press("Enter")
    table.expect_moves(count + 1)
    assert played(table, "klondike-1")[count] == better


def test_enter_after_h_waits_for_the_hint(table):
    table.open(*FRESH).slow_engine(500).cards("t7").last.focus()
    for key in ["h", "Enter"] * 2:
        table.page.keyboard.press(key)
    table.expect_moves(2)
    ahead = table.showing()
    table.page.keyboard.type("uu")
    table.expect_moves(0)
    for count in (1, 2):
        table.page.keyboard.press("h")
        table.until("document.documentElement.dataset.hint").page.keyboard.press("Enter")
        table.expect_moves(count)
    assert table.showing() == ahead


def test_looking_at_a_foundation_never_crosses(table):
    table.open(*CROSSING).tap(table.cards("kC").last, "touch")
    expect(table.message).to_contain_text("To cross, drag its card or tap it twice")
    table.pause()
    table.touch("Start", centre(table.cards("kC").last.bounding_box()))
    table.page.wait_for_timeout(700)
    table.touch("End")
    table.tap(table.cards("aC").last, "touch")
    expect(table.message).to_contain_text("climbs")
    assert table.settle().moves == len(CROSSING[2])


def test_neither_a_look_nor_a_preview_spoils_a_hint(table):
    table.open("crescent-3", 1).tool("Hint").click()
    table.until("document.documentElement.dataset.hint")
    hint, words, picture = table.hint, table.message.inner_text(), table.picture()
    other = next(pile for pile in ("aH", "aS") if pile not in hint)
    table.tap(table.cards(other).last)
    table.page.mouse.move(*centre(table.tool("Shift").bounding_box()))
    table.page.mouse.down()
    expect(table.message).to_contain_text("A preview")
    table.page.mouse.up()
    assert table.looks_like(picture)
    assert (table.settle().hint, table.message.inner_text()) == (hint, words)


def moves_until(link, is_wanted):
    """Returns the hinted moves up to a position whose first hint is as wanted, and that hint."""
    page, moves = Page(link), []
    while not is_wanted(hint := Page(f"{link}/{'.'.join(moves)}".rstrip("/")).answer("hint")):
        moves.append(page.answer("hint")["hint"]["move"])
        page.play(moves[-1:])
    return moves, hint


@pytest.mark.parametrize("by", ["double tap", "key"])
def test_a_row_of_draws_has_a_control_that_plays_it_once_and_moves_no_card(new_table, by):
    moves, hint = moves_until("klondike-1/7", lambda hint: hint["draws"] > 2)
    table, draws = new_table(PHONE).open("klondike-1", 7, moves), hint["draws"]
    before = room(table)
    assert ask_for_hint(table) == "draw"
    table.tap(table.pile("s"), "touch")
    control = table.button(f"Draw ×{draws - 1}")
    expect(control).to_be_visible()
    assert (table.moves, table.hint, room(table)) == (len(moves) + 1, "draw", before)
    if by == "key":
        table.page.keyboard.press("f")
    else:
        table.double_tap(centre(control.bounding_box()))
    expect(control).to_be_hidden()
    assert (table.settle().moves, room(table)) == (len(moves) + draws, before)
    assert table.hint.startswith("w-")


def test_a_nudge_names_the_principle_which_opens_and_a_second_press_lights_the_move(table):
    moves, hint = moves_until("crescent-3/1", lambda hint: hint["principle"])
    table.open("crescent-3", 1, moves).choose("A nudge before the move")
    table.tool("Hint").click()
    principle = table.message.get_by_role("button")
    name = principle.inner_text()
    assert table.hint is None
    principle.click()
    expect(table.dialog.get_by_role("heading")).to_have_text(name)
    table.button("Close", table.dialog).click()
    assert ask_for_hint(table) == hint["hint"]["move"]
    expect(table.message).to_have_text(f"{hint['text']} {name}")
