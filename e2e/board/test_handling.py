"""Cards under a mouse, a finger and the keyboard."""

import pytest
from playwright.sync_api import expect

from e2e.support.scenes import PHONE
from e2e.support.table import centre, position_of
from solitaire.games import find_mode
from tests.support.games import ends, hinted_game, legal

MODE, DEAL = "klondike-1", 5
RULES = find_mode(MODE).rules
WIN = hinted_game(MODE, DEAL)
POSITIONS = RULES.replay(position_of(MODE, DEAL), WIN)
both = pytest.mark.parametrize("by", ["mouse", "touch"])


def open_when(table, holds):
    """Opens the game at the first position that has a legal move for which `holds`."""
    for count, position in enumerate(POSITIONS):
        for move in legal(RULES, position):
            if "-" in move and holds(position, *ends(move), RULES.play(position, move)):
                table.open(MODE, DEAL, WIN[:count])
                return position, *ends(move)
    raise AssertionError("the game has no such position")


def has_two_columns(position, source, target, after):
    targets = [ends(move)[1] for move in legal(RULES, position) if ends(move)[0] == source]
    return source == "w" and len(targets) == 2 and all(name[0] == "t" for name in targets)


def test_taps_draw_play_and_shake(new_table):
    table = new_table(PHONE, moving=True).open(MODE, DEAL)
    table.picture()
    table.page.evaluate("""() => {
        const draw = CanvasRenderingContext2D.prototype.clearRect;
        window.repaints = 0;
        CanvasRenderingContext2D.prototype.clearRect = function (...box) {
            window.repaints++;
            draw.apply(this, box);
        };
    }""")
    table.tap(table.cards("t2").last, "touch")
    table.until("window.repaints > 0")
    table.expect_position(POSITIONS[0])
    table.tap(table.cards("t4").last, "touch")
    table.expect_position(POSITIONS[1])
    table.tap(table.pile("s"))
    table.expect_position(RULES.play(POSITIONS[1], "draw"))


def test_a_slow_press_that_drifts_is_a_tap(new_table):
    table = new_table(PHONE).open(MODE, DEAL)
    x, y = centre(table.cards("t4").last.bounding_box())
    table.touch("Start", (x, y))
    table.touch("Move", (x + 6, y))
    table.page.wait_for_timeout(400)
    table.touch("End")
    table.expect_position(POSITIONS[1])


@both
def test_a_double_tap_moves_one_card_though_the_next_could_play(new_table, by):
    def next_plays_too(position, source, target, after):
        again = [move for move in legal(RULES, after) if ends(move)[0] == source]
        return source == "w" and target[0] == "f" and again

    table = new_table(PHONE)
    position, source, target = open_when(table, next_plays_too)
    table.double_tap(centre(table.cards(source).last.bounding_box()), by)
    table.page.keyboard.press("d")
    table.expect_position(RULES.replay(position, [f"{source}-{target}", "draw"])[-1])


@both
def test_a_card_follows_the_pointer_and_slides_home_from_nowhere(new_table, by):
    table = new_table(PHONE, moving=True).open(MODE, DEAL)
    at_rest = table.picture()
    start = centre(table.cards("t4").last.bounding_box())
    table.drag(start, (340, 600), by, release=False)
    assert table.looks_unlike(at_rest)
    assert table.opacity_at(340, 600) == 255
    table.release(by)
    assert table.looks_like(at_rest)
    table.expect_moves(0)


def test_a_cancelled_drag_goes_home_and_a_cancelled_second_finger_draws_nothing(new_table):
    table = new_table(PHONE, moving=True).open(MODE, DEAL)
    at_rest = table.picture()
    start, goal = (centre(table.cards(name).last.bounding_box()) for name in ("t4", "t1"))
    table.drag(start, goal, "touch", release=False)
    table.touch("Start", goal, centre(table.pile("s").bounding_box()))
    table.touch("Cancel")
    assert table.looks_like(at_rest)
    table.expect_moves(0)


def test_a_long_run_lands_when_its_first_card_half_covers_any_part_of_a_column(new_table):
    def is_long(position, source, target, after):
        return len(position.piles[source]) - len(after.piles[source]) >= 9 and target[0] == "t"

    table = new_table(PHONE)
    position, source, target = open_when(table, is_long)
    after = RULES.play(position, f"{source}-{target}")
    count = len(position.piles[source]) - len(after.piles[source])
    card, column = table.cards(source).nth(-count).bounding_box(), table.pile(target).bounding_box()
    table.drag(centre(card), (column["x"], column["y"] + 10), "touch")
    table.expect_position(after)


def test_a_card_dropped_between_two_columns_that_take_it_goes_to_the_closer(table):
    position, *_ = open_when(table, has_two_columns)
    for move in (move for move in legal(RULES, position) if move[0] == "w"):
        x, y = centre(table.pile(ends(move)[1]).bounding_box())
        table.drag(centre(table.cards("w").last.bounding_box()), (x + 45, y + 200))
        table.expect_position(RULES.play(position, move))
        table.tool("Undo").click()
        table.expect_position(position)


@pytest.mark.parametrize("way", ["long press", "setting"])
def test_either_destination_can_be_chosen_by_taps(new_table, way):
    table = new_table(PHONE)
    table.page.add_init_script("delete Element.prototype.ariaLabel")  # As before Firefox 119.
    position, *_ = open_when(table, has_two_columns)
    if way == "setting":
        table.choose("Ask where a card goes")
    for move in (move for move in legal(RULES, position) if move[0] == "w"):
        table.touch("Start", centre(table.cards("w").last.bounding_box()))
        if way == "long press":
            expect(table.page.get_by_role("button", name="Move to")).to_have_count(2)
        table.touch("End")
        expect(table.page.get_by_role("group", name="Where to put")).to_have_count(1)
        table.tap(table.page.get_by_role("button", name=f"Move to Column {move[-1]}"), "touch")
        table.expect_position(RULES.play(position, move))
        table.tool("Undo").click()
        table.expect_position(position)


def test_a_screen_readers_click_plays_a_card(table):
    table.open(MODE, DEAL).cards("t4").last.dispatch_event("click")
    table.expect_position(POSITIONS[1])
    expect(table.page.get_by_role("log")).to_contain_text("is now on top")


def test_the_waste_fans_three_and_shows_what_lies_under_a_lifted_card(table):
    table.open("klondike-3", 3, ["draw", "draw"])
    assert [card.is_visible() for card in table.cards("w").all()] == [False] * 3 + [True] * 3
    table.open(MODE, DEAL, ["draw", "draw"])
    x, y = centre(table.cards("w").last.bounding_box())
    table.drag((x, y), (x, y + 400), release=False)
    table.picture()
    assert table.opacity_at(x, y) == 255


def test_a_burst_of_taps_and_undos_all_count(new_table):
    table = new_table(PHONE, moving=True).open("klondike-3", 3)
    stock, undo = centre(table.pile("s").bounding_box()), centre(table.tool("Undo").bounding_box())
    for point in [stock] * 30 + [undo] * 20:
        table.page.touchscreen.tap(*point)
    table.expect_moves(10)
    table.expect_position(position_of("klondike-3", 3, ["draw"] * 10))
    picture = table.picture()
    assert table.reload().looks_like(picture)


def test_a_long_press_spreads_a_crowded_pile(new_table):
    moves = hinted_game("crescent-3", 1)[:28]
    position = position_of("crescent-3", 1, moves)
    name = max(
        (name for name in position.piles if name[0] == "t"), key=lambda n: len(position.piles[n])
    )
    table = new_table((320, 568)).open("crescent-3", 1, moves)
    assert table.cards(name).first.bounding_box()["width"] < 11
    table.touch("Start", centre(table.cards(name).first.bounding_box()))
    expect(table.pile(name)).to_have_class("spread")
    table.touch("End")
    assert table.cards(name).first.bounding_box()["width"] >= 12
    table.expect_position(position)


@pytest.mark.parametrize("mode", ["klondike-3", "crescent-3"])
def test_the_arrow_keys_reach_every_card_that_shows(table, mode):
    table.open(mode, 3, hinted_game(mode, 3)[:30])
    unreached = table.page.evaluate("""() => {
        const stops = [...document.querySelectorAll("[data-card]:enabled, [data-pile=s]")];
        const reached = new Set([stops[0]]);
        for (const from of reached) {
            for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
                from.focus();
                from.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                reached.add(document.activeElement);
            }
        }
        return stops.filter((stop) => !reached.has(stop)).map((stop) => stop.ariaLabel);
    }""")
    assert unreached == []


def test_shortcuts(table):
    keys = table.open("crescent-3", 1).page.keyboard
    for key, moves, left in [
        ("s", 1, 2),
        ("u", 0, 3),
        ("r", 1, 2),
        ("Control+z", 0, 3),
        ("S", 1, 2),
    ]:
        keys.press(key)
        table.expect_moves(moves)
        expect(table.tool("Shift")).to_contain_text(str(left))
    keys.press("Meta+z")
    table.expect_moves(0)
    table.open(MODE, DEAL)
    keys.press("h")
    table.until("document.documentElement.dataset.hint")
    keys.press("n")
    table.until(f"!document.querySelector('.deal').textContent.endsWith('Deal {DEAL}')")
    keys.press("?")
    expect(table.dialog).to_contain_text("Draw")


def test_single_keys_can_be_turned_off(table):
    table.open(MODE, DEAL, ["draw", "draw"]).choose("Single-key shortcuts")
    for key in ("d", "n", "Control+z"):
        table.page.keyboard.press(key)
    table.expect_position(position_of(MODE, DEAL, ["draw"]))


def test_keys_behind_a_dialog_move_no_cards_and_the_clock_stands(table):
    table.open(MODE, DEAL).page.keyboard.press("d")
    expect(table.counter("Time")).not_to_have_text("0:00")
    for cover, uncover in [
        (table.page.get_by_role("button", name="Pause").click, table.button("Resume").click),
        (lambda: table.set_hidden(True), lambda: table.set_hidden(False)),
    ]:
        cover()
        stood = table.counter("Time").inner_text()
        if table.dialog.count():
            table.page.keyboard.type("ddun")
        table.page.wait_for_timeout(1300)
        assert table.counter("Time").inner_text() == stood
        uncover()
        expect(table.counter("Time")).not_to_have_text(stood)
    table.expect_moves(1)
    before = table.counter("Time").inner_text()
    assert table.reload().counter("Time").inner_text() >= before


def test_a_slip_onto_restart_or_new_game_does_not_cost_the_game(table):
    table.open(MODE, DEAL, WIN[:59]).play(MODE, POSITIONS[59], WIN[59:60])
    table.tool("Restart").click()
    table.page.keyboard.press("Enter")
    expect(table.dialog).to_be_hidden()
    table.expect_position(POSITIONS[60])
    table.restart()
    table.expect_position(POSITIONS[0])
    table.tool("Redo").click()
    table.expect_position(POSITIONS[60])
    for slip in (table.tool("New game").click, lambda: table.page.keyboard.press("n")):
        slip()
        expect(table.dialog).to_contain_text("This ends")
        table.button("Cancel").click()
    table.reload().expect_position(POSITIONS[60])


def test_with_every_move_undone_the_clock_keeps_its_time_and_stands(table):
    clock, keys = table.open(MODE, DEAL).counter("Time"), table.page.keyboard
    keys.press("d")
    expect(clock).not_to_have_text("0:00")
    keys.press("u")
    table.expect_moves(0)
    stood = clock.inner_text()
    table.page.wait_for_timeout(1300)
    assert clock.inner_text() == stood != "0:00"
    keys.press("d")
    expect(clock).not_to_have_text(stood)
    assert clock.inner_text() > stood


def test_a_double_tap_on_new_game_does_not_also_confirm_it(new_table):
    table = new_table(PHONE).open(MODE, DEAL)
    table.play(MODE, POSITIONS[0], WIN[:1])
    box = table.tool("New game").bounding_box()
    table.double_tap((box["x"] + 15, box["y"] + 15), "mouse")
    table.page.keyboard.press("Enter")
    expect(table.dialog).to_be_hidden()
    table.reload().expect_position(POSITIONS[1])
