"""Positions that are spelled out: in records, in Freecell Solver's text, and in the page."""

import pytest

from solitaire import Game, InputError
from solitaire.core.cards import spell
from solitaire.formats.layouts import layout_text, read_layout
from solitaire.games import find_mode
from tests.support.games import hinted_game, start_of
from tests.support.page import Page

MODE = find_mode("freecell")
BOARD = """Foundations: H-A C-0 D-0 S-0
Freecells: - 2S - KH
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS QH JS
: 5C QD 3H 9S 9C 2H KC
:
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH TC
"""
RECORD = {
    "mode": "freecell",
    "tableau": [line[2:] for line in BOARD.splitlines()[2:]],
    "cells": "- 2S - KH",
    "foundations": "AH - - -",
    "moves": "",
}
FORMS = [
    BOARD,
    BOARD.lower().replace("t", "10").replace("founda10ions", "Founds"),
    "\ufeff" + BOARD.replace("\n", " # why\r\n\r\n"),
    BOARD.replace("\n: ", "\n").replace("\n:", "\n"),
    BOARD.replace("Freecells", "FC").replace("H-A C-0 D-0 S-0", "A♥").replace("D ", "♦, "),
    "".join(BOARD.splitlines(True)[n] for n in (1, 0, *range(2, 10))),
]
FRESH = layout_text(MODE, start_of("freecell", 1))
BARE = "\n".join(map(spell, MODE.rules.deal(1).tableau))
ROWS = "\n".join(
    " ".join(spell(column[n : n + 1]) for column in MODE.rules.deal(1).tableau) for n in range(7)
)


@pytest.mark.parametrize("text", FORMS)
def test_every_way_of_writing_a_board_gives_the_same_record(text):
    assert read_layout(MODE, text).record.to_json() == RECORD


@pytest.mark.parametrize("text", [FRESH, BARE, ROWS])
def test_a_fresh_deal_is_read_down_or_across(text):
    assert read_layout(MODE, text).record.positions() == [start_of("freecell", 1)]


@pytest.mark.parametrize("cells", ["- 2S - KH", [None, "2S", "", "KH"], ["-", "2s", "-", "k♥"]])
def test_a_record_gives_cells_and_foundations_by_their_top_cards(cells):
    game = Game.from_record(RECORD | {"cells": cells, "foundations": ["AH"], "deal": 617})
    assert (game.to_record(), game.deal) == (RECORD, None)
    game.play("c4-t4")


def test_cells_mean_nothing_in_another_game_and_need_a_tableau_in_this_one():
    assert Game.from_record({"mode": "klondike-1", "deal": 1, "cells": 4}).deal == 1
    with pytest.raises(InputError, match='need a "tableau"'):
        Game.from_record({"mode": "freecell", "deal": 1, "cells": "AH"})


def test_any_position_comes_back_from_its_text():
    for position in MODE.rules.replay(start_of("freecell", 1), hinted_game("freecell", 1)):
        assert read_layout(MODE, layout_text(MODE, position)).record.positions() == [position]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOARD.replace("7H", "7d"), 'line 9: "7d" is doubled, since line 3 has it already; 7H is'),
        (BOARD.replace("H-A", "H-2"), 'line 5: "2H" is doubled, since line 1'),
        (BOARD.replace(" KH", ""), "KH is missing"),
        (BOARD.replace("9H", "\uff19\uff38"), 'line 7: "\uff19\uff38" is not a card'),
        (BOARD.replace("- 2S - KH", "2Z"), 'line 2: "2Z" is not a card'),
        (BOARD.replace("H-A", "H-X"), 'line 1: "H-X" is not a card'),
        ("Mine\n```\n\n" + BARE.replace("QD", "QO"), 'line 7: "QO" is not a card'),
        (BARE.replace("5H 3H 3C 7S 7D TC", "5H 3X 3X 7X"), 'line 8: "3X" is not a card'),
        (BOARD.replace("KH", "KH 7♦"), 'line 2: there is no room for "7♦"'),
        (BOARD + "7D", "line 11: the layout is already whole"),
        ("What a hard one!", 'line 1: "What a hard one!" is neither a layout nor a record'),
        ('{"mode": "spider-1", "deal": 1}', "a deal of another game"),
        ('{"tableau piles": [], "stock": ["AH"]}', "a deal of another game"),
        ("Talon: " + BARE, "a deal of another game"),
        ("\n```\n```", "it is empty"),
        ("AH " * 4000, "longer than 10,000"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_wrong_layout_names_the_card_and_leaves_the_table_alone(text, cause):
    page = Page("freecell/1")
    assert cause in page.ask("open_layout", text=text)["error"]
    assert page.view["deal"] == 1


def test_a_typed_layout_is_practice_is_kept_and_is_shared_as_text():
    page = Page("freecell/1").play("t1-c1")
    view = page.ask("open_layout", text=BOARD)["view"]
    assert (view["deal"], view["counts"], view["canGoBack"]) == (None, False, True)
    page = page.play("c4-t4").reloaded()
    shared = page.ask("links")["layouts"]
    assert shared["deal"] == BOARD.strip()
    assert "Freecells: - 2S - -\n" in shared["position"]
    other = Page("klondike-1/1", seed=7)
    other.load(page.export())
    assert (None, 1) in other.unfinished()
    page.insist("new_game")
    assert page.score() == (0, 0)
