"""The hand never waits for the engine, and loses no move by being ahead of it."""

import pytest
from playwright.sync_api import expect

from e2e.support.scenes import CROSSING, FRESH, PHONE
from e2e.support.table import centre, position_of
from solitaire.games import find_mode
from tests.support.games import ends, hinted_game

FIVE_CROSSINGS = ["kC-aC"] * 5


def five_from_one_pile(mode, deal):
    """Returns a game up to where its next five moves are all from one column, and those moves."""
    line, rules = hinted_game(mode, deal), find_mode(mode).rules
    for n in range(len(line) - 5):
        sources = {ends(move)[0] for move in line[n : n + 5]}
        if len(sources) == 1 and (source := sources.pop()).startswith("t"):
            before = position_of(mode, deal, line[:n])
            after = rules.replay(before, line[n : n + 5])[-1]
            if len(before.piles[source]) - len(after.piles[source]) == 5:
                return (mode, deal, line[:n]), line[n : n + 5]
    return five_from_one_pile(mode, deal + 1)


def drag_tops(table, moves):
    for move in moves:
        source, target = ends(move)
        card, goal = table.cards(source).last.bounding_box(), table.pile(target).bounding_box()
        x, y = centre(card)
        table.drag((x, y), (goal["x"] + x - card["x"], goal["y"] + y - card["y"]), "touch")


@pytest.mark.parametrize("mode", ["crescent-5", "freecell", None])
def test_five_cards_dragged_from_one_pile_all_play_behind_a_slow_engine(new_table, mode):
    scene, moves = five_from_one_pile(mode, 1) if mode else (CROSSING, FIVE_CROSSINGS)
    table = new_table(PHONE).open(*scene).slow_engine(800)
    drag_tops(table, moves)
    table.expect_moves(len(scene[2]) + 5)
    table.expect_position(position_of(*scene[:2], [*scene[2], *moves]))


@pytest.mark.parametrize("every", [120, 700])
def test_five_taps_on_one_pile_all_play_behind_a_slow_engine(new_table, every):
    mode, deal, line = five_from_one_pile("crescent-5", 1)[0]
    source = ends(hinted_game(mode, deal)[len(line)])[0]
    table = new_table(PHONE).open(mode, deal, line)
    for count in range(1, 6):
        table.pause()
        table.tap(table.cards(source).last, "touch")
        table.expect_moves(len(line) + count)
    wanted = table.showing()
    table.page.keyboard.type("u" * 5)
    table.expect_moves(len(line))
    table.slow_engine(1500)
    if every < 300:
        table.taps(centre(table.cards(source).last.bounding_box()), 5, every=every)
    for _ in range(5 * (every > 300)):
        table.tap_top_card(source)
        table.page.wait_for_timeout(every)
    table.expect_moves(len(line) + 5)
    assert table.showing() == wanted


def test_a_drop_that_was_taken_on_trust_goes_back_with_its_reason(new_table):
    table = new_table(PHONE).open(*FRESH).slow_engine(800)
    drag_tops(table, ["t4-t1", "t2-t1"])
    expect(table.cards("t1")).to_have_count(3)
    table.expect_position(position_of(*FRESH, ["t4-t1"]))
    expect(table.message).not_to_be_empty()


def test_moves_that_the_engine_has_yet_to_answer_outlast_a_reload(new_table):
    table = new_table(PHONE).open(*CROSSING).slow_engine(60_000)
    drag_tops(table, FIVE_CROSSINGS)
    table.reload().expect_moves(len(CROSSING[2]) + 5)
    assert table.reload().settle().moves == len(CROSSING[2]) + 5
