"""Spider's ten columns, and its very long ones, on the smallest screens."""

from playwright.sync_api import expect

from e2e.support.table import centre, position_of
from solitaire.games import find_mode
from tests.support.games import ends, hinted_game, legal, start_of, until_finish

MOVES = """
t6-t10 t7-t6 t7-t1 t9-t1 t8-t1 t3-t4 t6-t5 t6-t9 t9-t10 t6-t9 t9-t7 t9-t4 t10-t3 t5-t8 draw
t3-t7 t3-t1 t8-t1 t10-t1 t7-t2 t7-t1 t2-t1 t8-t1 t7-t6 t3-t5 draw t10-t1 t5-t1 t10-t1 t4-t1
t8-t1 t4-t1 t10-t1 t2-t4 t5-t6 draw t7-t3 t7-t3 t7-t1 t2-t5 t3-t2 t8-t3 t8-t3 t4-t8 t4-t1
"""
LONG = ("spider-2", 20, MOVES.split())
"""A game whose first column has 30 cards."""
WON = ("spider-1", 1)
RULES = find_mode("spider-1").rules
HEIGHTS = "(cards) => cards.map((card) => card.getBoundingClientRect().height)"
PAPERS = """(cards) => cards.map((card) => {
    const canvas = document.querySelector("canvas");
    const [frame, box] = [canvas.getBoundingClientRect(), card.getBoundingClientRect()];
    const area = [box.x - frame.x + 2, box.y - frame.y + 2, box.width - 4, box.height - 4];
    const { data } = canvas.getContext("2d").getImageData(...area);
    return Math.max(...data.filter((_, n) => n % 4 === 1));
})"""


def test_a_column_of_thirty_cards_is_read_and_played_on_a_phone_on_its_side(new_table):
    table, position = new_table((568, 320)).open(*LONG), position_of(*LONG)
    cards = table.cards("t1")
    assert len(position.piles["t1"]) == 30
    assert min(cards.evaluate_all(HEIGHTS)) >= 7

    table.touch("Start", centre(cards.first.bounding_box()))
    expect(table.page.locator(".overlay .spread")).to_have_count(1)
    table.release("touch")
    assert min(cards.evaluate_all(HEIGHTS)) >= 24

    table.picture()
    papers, lifts = cards.evaluate_all(PAPERS), RULES.lifts(position, "t1")
    assert max(papers[:-lifts]) < min(papers[-lifts:]) - 20, "only what can be lifted is bright"

    move = next(move for move in legal(RULES, position) if ends(move)[0] == "t1")
    table.play(LONG[0], position, [move], "touch")


def test_a_deal_that_an_empty_column_stops_says_why(new_table):
    moves = hinted_game(*WON)
    positions = enumerate(RULES.replay(start_of(*WON), moves))
    count = next(n for n, position in positions if "draw" not in legal(RULES, position))
    table = new_table((320, 568)).open(*WON, moves[:count])
    table.tap(table.pile("s"), "touch")
    expect(table.message).to_have_text("Every column needs a card before you can deal.")
    assert table.moves == count


def test_a_whole_game_is_won_by_touch_on_the_narrowest_phone(new_table):
    table = new_table((320, 568)).open(*WON)
    table.play(WON[0], position_of(*WON), until_finish(*WON), "touch")
    table.tool("Auto-complete").click()
    expect(table.dialog).to_contain_text("You won!")
