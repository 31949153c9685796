"""Puzzles and the course, through the page."""

from playwright.sync_api import expect

from e2e.support.scenes import PHONE
from e2e.support.table import face_up, position_of
from tests.support.puzzles import DIRECTION, PLACE, TOO_EARLY, puzzle_named


def caption(table):
    return table.page.locator(".puzzle .caption")


def press(table, name):
    table.pause()
    table.tool(name).click()


def start_of(name):
    return puzzle_named(name).record().positions()[-1]


def opened(table, name):
    table.open(f"puzzle/{name}").expect_position(start_of(name))
    return table


def test_a_link_lies_over_the_players_game_and_drags_solve_it(new_table):
    table = opened(new_table(PHONE).resume("freecell", 1, ["t1-c1"]), DIRECTION)
    position = start_of(DIRECTION)
    for move in puzzle_named(DIRECTION).answer.split():
        position = table.make_move("crescent-3", position, move, "touch")
    expect(caption(table)).to_contain_text("Solved!")
    expect(table.page.locator(".puzzle .lead")).to_contain_text("(+")
    press(table, "Next puzzle")
    expect(caption(table)).to_contain_text("Find the way")
    assert table.showing() != face_up(position)
    table.page.go_back()
    table.expect_position(position_of("freecell", 1, ["t1-c1"]))
    table.expect_moves(1)


def test_a_wrong_move_plays_itself_out_and_its_chapter_is_one_tap_away(table):
    press(opened(table, TOO_EARLY), "Shift (1)")
    expect(caption(table)).to_contain_text("That loses")
    expect(caption(table)).to_contain_text("Cards still out: 4", timeout=30_000)
    press(table, "Analyse")
    expect(table.page.locator(".review")).to_contain_text("Analysis board")
    table.page.keyboard.press("Escape")
    press(table, "Try again")
    table.expect_position(start_of(TOO_EARLY))
    table.button("Finish before you shift").click()
    expect(table.dialog).to_contain_text("chapter 1 of 8")


def test_a_puzzle_is_solved_by_keys_and_names_alone(table):
    page = opened(table, PLACE).page
    expect(page.get_by_role("img", name="Drawing brings up: Ace of hearts")).to_be_visible()
    page.keyboard.press("h")
    expect(caption(table)).to_contain_text("Give the place to the right card")
    page.get_by_role("button", name="7 of spades").focus()
    page.keyboard.press("Enter")
    expect(table.tool("Next puzzle")).to_be_focused()
    page.keyboard.press("n")
    expect(caption(table)).to_contain_text("Find the best way")
    expect(page.locator(".table :focus")).to_have_count(1)


def test_a_chapter_leads_from_its_worked_position_through_three_puzzles_to_the_next(table):
    table.open("freecell").from_home("Puzzles")
    table.dialog.locator(".course button").first.click()
    table.button("Worked position").click()
    press(table, "See what happens")
    press(table, "Show the better way")
    for name in ("Three puzzles", "Answer", "Next puzzle", "Answer", "Next puzzle", "Answer"):
        press(table, name)
    press(table, "Next chapter")
    expect(table.dialog).to_contain_text("chapter 2 of 4")


def test_the_cards_and_python_come_before_the_puzzles_which_then_work_offline(table, host):
    table.open("klondike-1").wait_until_installed()
    files = [name for name in host.downloads if "puzzles-" in name or "packages" in name]
    assert sum("puzzles-" in name for name in files) == 6 < len(files)
    assert sorted(files, key=lambda name: "puzzles-" in name) == files
    host.stop()
    table.reload().from_home("Today’s puzzle")
    expect(caption(table)).to_contain_text("Find the best way")
