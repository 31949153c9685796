"""Cards that lie over one another, pairs, and runs."""

import pytest
from playwright.sync_api import expect

from e2e.support.table import centre, position_of
from solitaire.games import find_mode
from tests.support.games import ends, hinted_game

SMALL, ON_ITS_SIDE = (320, 568), (568, 320)
WON = 2
"""A deal that the instant hint wins in both games."""
PYRAMID, PEAKS = ("pyramid", 5), ("tripeaks", 5)
"""The first has 6S KC 8C TH 2S 8D 8H free, and its stock begins TD QD 5S."""
FIVE_SHOWS = (*PYRAMID, hinted_game(*PYRAMID)[:3])
RUN = hinted_game(*PEAKS)[:3]
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"


def tap(table, *piles):
    for pile in piles:
        table.tap(table.pile(pile), "touch")


def expect_moves(table, scene, *moves):
    mode, deal, *before = scene
    line = [*(before[0] if before else ()), *moves]
    table.expect_moves(len(line))
    table.expect_position(position_of(mode, deal, line))


@pytest.mark.parametrize(("mode", "size"), [("pyramid", SMALL), ("tripeaks", ON_ITS_SIDE)])
def test_a_whole_game_is_won_by_taps(new_table, mode, size):
    table, moves = new_table(size).open(mode, WON), hinted_game(mode, WON)
    rules, position = find_mode(mode).rules, position_of(mode, WON)
    for count, move in enumerate(moves, 1):
        table.pause()
        made, is_paired = (
            rules.legal_move(position, move),
            position.is_stock_open
            and any(each.source == "s" and each.discard for each in rules.legal_moves(position)),
        )
        tap(table, *(ends(move) if made.discard else [made.source or "s"]))
        if made.action and is_paired:
            tap(table, "s")
        table.expect_moves(count)
        position = rules.apply(position, made)
    expect(table.dialog).to_contain_text("A win without help or Undo.")


@pytest.mark.parametrize("mode", ["pyramid", "tripeaks"])
def test_a_whole_game_is_won_by_hints_and_keys(new_table, mode):
    new_table().open(mode, WON).win_by_hints()


@pytest.mark.parametrize("piles", [("s", "t28"), ("t28", "s")])
@pytest.mark.parametrize("how", ["taps", "drag", "keys"])
def test_a_pair_is_made_in_either_order(new_table, piles, how):
    table = new_table(SMALL).open(*FIVE_SHOWS)
    if how == "taps":
        tap(table, *piles)
    elif how == "drag":
        table.drag(*(centre(table.pile(pile).bounding_box()) for pile in piles), "touch")
    else:
        table.cards(piles[0]).press("Enter")
        name = "5 of spades, Stock" if piles[1] == "s" else "8 of hearts, Row 7, card 7"
        table.button(f"Pair with {name}").press("Enter")
    expect_moves(table, FIVE_SHOWS, "s-t28")


def test_a_second_tap_puts_a_card_down_and_draws_the_stocks(new_table):
    table = new_table(SMALL).open(*FIVE_SHOWS)
    tap(table, "t28")
    expect(table.page.locator(".chooser button")).to_have_count(1)
    tap(table, "t28")
    expect(table.page.locator(".chooser button")).to_have_count(0)
    table.pause()
    table.double_tap(centre(table.pile("s").bounding_box()))
    expect_moves(table, FIVE_SHOWS, "draw")


def test_a_refused_card_says_what_covers_it_or_what_it_needs(new_table):
    table = new_table(SMALL).open(*FIVE_SHOWS)
    box = table.pile("t16").bounding_box()
    for height in (0.1, 0.9):
        table.pause()
        table.page.touchscreen.tap(box["x"] + box["width"] * 0.8, box["y"] + box["height"] * height)
        expect(table.message).to_have_text("That card is covered by the 6 of spades.")
        tap(table, "t22")
        expect(table.message).to_contain_text("The 6 of spades needs a free card worth 7")
    table.drag(*(centre(table.pile(pile).bounding_box()) for pile in ("t22", "t25")), "touch")
    expect(table.message).to_have_text("6 and 10 make 16. A pair makes 13.")
    assert table.moves == 3


def test_an_emptied_slot_leaves_nothing_to_see_or_to_reach(new_table):
    table = new_table(SMALL).open(*FIVE_SHOWS)
    box = table.pile("t23").bounding_box()
    table.picture()
    assert table.opacity_at(box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.9) == 0
    expect(table.pile("t23")).to_have_attribute("aria-hidden", "true")
    expect(table.cards("t16")).to_have_accessible_name("2 of diamonds, Row 6, card 1, under 1")


def test_a_run_is_tapped_out_behind_a_slow_engine_and_its_length_is_told(new_table):
    table = new_table(SMALL, moving=True).open(*PEAKS).slow_engine(800)
    table.picture()
    for point in [centre(table.pile(ends(move)[0]).bounding_box()) for move in RUN]:
        table.page.touchscreen.tap(*point)
    expect_moves(table, PEAKS, *RUN)
    expect(table.counter("Score")).to_have_text("6")
    expect(table.pile("w")).to_have_accessible_name("Waste, a run of 3")


def test_a_double_tap_does_not_fall_through_to_the_card_that_it_frees(new_table):
    rules, line = find_mode("tripeaks").rules, hinted_game(*PEAKS)
    count = next(
        n
        for n in range(len(line))
        if ends(line[n])[0] in rules.covers.get(ends(line[n + 1])[0], ())
    )
    scene = (*PEAKS, line[:count])
    table = new_table(SMALL).open(*scene)
    over, under = (table.pile(ends(move)[0]).bounding_box() for move in line[count : count + 2])
    table.double_tap(((centre(over)[0] + centre(under)[0]) / 2, over["y"] + 3))
    table.settle()
    expect_moves(table, scene, line[count])


def test_the_focus_stays_among_the_rows_when_its_card_leaves(new_table):
    table = new_table().open(*PEAKS)
    table.cards(ends(RUN[0])[0]).press("Enter")
    table.expect_moves(1)
    assert table.page.evaluate("document.activeElement.dataset.pile").startswith("t")


@pytest.mark.parametrize("scene", [PYRAMID, PEAKS])
def test_the_table_fills_a_small_phone_and_every_index_shows(new_table, scene):
    table = new_table().open(*scene)
    for size in (SMALL, ON_ITS_SIDE):
        table.resize(size)
        room = table.page.locator(".table").bounding_box()
        piles = table.page.locator("div[data-pile]").evaluate_all(BOXES)
        for start, end, length in (("left", "right", "width"), ("top", "bottom", "height")):
            assert max(p[end] for p in piles) - min(p[start] for p in piles) > 0.88 * room[length]
        cards = table.page.locator("[data-card]").evaluate_all(BOXES)
        assert min(min(card["width"], card["height"]) for card in cards) >= 28
