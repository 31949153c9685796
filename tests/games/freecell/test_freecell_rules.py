"""FreeCell's rules, taps, automatic play and refusals."""

import pytest

from solitaire import Game
from solitaire.core.cards import spell
from solitaire.core.moves import notation
from solitaire.core.search import complete
from solitaire.core.teaching import Attempt, Sketch
from solitaire.formats.records import parse_record
from solitaire.games import find_mode
from tests.support.games import cases, laid_out, legal, run_of, start_of
from tests.support.page import Page
from tests.support.taps import tap_on

MODE = find_mode("freecell")
RULES, ADVISOR = MODE.rules, MODE.advisor
CASES = {case["id"]: case for case in cases("freecell-positions.jsonl")}


def crowded(**piles):
    """The columns that are not named have a card each."""
    return Sketch((piles,), is_crowded=True).position(RULES)


@pytest.mark.parametrize(
    ("number", "column"),
    [
        (1, "JD KD 2S 4C 3S 6D 6S"),
        (617, "7D TD TH KD 4C 4S JD"),
        (999_999_999, "4H AD TS 6C 7S 2H 2S"),
    ],
)
def test_deal_numbers_are_microsofts(number, column):
    assert spell(RULES.deal(number).tableau[0]) == column


@pytest.mark.parametrize("name", CASES)
def test_positions_agree_with_a_separate_implementation(name):
    game = Game.from_record(CASES[name])
    assert {"legal": sorted(map(str, game.legal_moves)), "won": game.is_won} == CASES[name][
        "expect"
    ]
    assert game.to_record()["moves"] == CASES[name]["moves"]


@pytest.mark.parametrize(
    ("record", "counts"),
    [
        ({"mode": "freecell", "deal": 1}, [32, 792, 14040]),
        (CASES["freecell-p0@73"], [59, 2095, 63752]),
        (CASES["freecell-p0@62"], [35, 874, 22043]),
    ],
)
def test_move_counts_to_each_depth_are_those_of_a_separate_implementation(record, counts):
    level = parse_record(record).positions()[-1:]
    for count in counts[:-1]:
        level = [RULES.apply(p, move) for p in level for move in RULES.legal_moves(p)]
        assert len(level) == count
    assert sum(len([*RULES.legal_moves(position)]) for position in level) == counts[-1]


ROOMY = crowded(
    c1="KD", c2="KH", t1="2D QS JH TS 9H 8S 7H 6S", t2="QC", t3="", t4="KD", t5="9C", f1="AH"
)
"""Two free cells and one empty column."""


def test_six_cards_go_onto_a_card_and_three_into_the_empty_column():
    moves = {str(m): m.count for m in RULES.legal_moves(ROOMY) if m.source == "t1"}
    assert moves == {"t1-t2": 6, "t1-t3": 1, "t1-t3x2": 2, "t1-t3x3": 3, "t1-c3": 1, "t1-c4": 1}


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (("t1", 7, "t4"), "Only 6 cards can move now, and that run has 7"),
        (("t1", 7), "Only 6 cards can move now"),
        (("t1", 4, "t3"), "Only 3 cards can move to an empty column now, and that run has 4"),
        (("t1", 5), "Only 3 cards can move to an empty column"),
        (("t1", 8), "2 of diamonds is buried"),
        (("t1", 1, "t5"), "one rank at a time"),
        (("t1", 2, "c3"), "one card at a time"),
        (("t1", 1, "c1"), "holds only one card"),
        (("c1", 1, "c3"), "one cell to another"),
        (("t1", 1, "f1"), "needs the 2 of hearts"),
        (("t1", 1, "f2"), "Only an Ace"),
        (("f1", 1, "t3"), "No card comes back"),
    ],
)
def test_a_refusal_names_the_rule(attempt, words):
    assert words in str(MODE.help.objection(ROOMY, Attempt(*attempt)))


def test_a_run_and_its_last_card_each_have_their_own_drop_and_the_rest_is_shaded():
    game = Game.from_record(CASES["freecell-p0@73"])
    text = MODE.foreign.to_text(game.position)
    page = Page("freecell/1")
    piles = {
        pile["name"]: pile["cards"] for pile in page.ask("open_layout", text=text)["view"]["piles"]
    }
    drops = [card["drops"]["t5"] for card in piles["t1"][-3:]]
    assert drops == ["t1-t5x3", "t1-t5x2", "t1-t5"]
    covered = [card for name in piles if name[0] == "t" for card in piles[name][:-1]]
    assert {("drops" in card, "isInRun" in card) for card in covered} == {
        (True, True),
        (False, False),
    }
    moved = page.play("t1-t5x3").faces("t5")
    assert (len(moved), page.reloaded().faces("t5")) == (3, moved)


@pytest.mark.parametrize("written", ["t1-t5x3", "T1-T5X3", "t1-t5×3"])
def test_a_count_is_read_as_people_write_it(written):
    game = Game.from_record(CASES["freecell-p0@73"])
    game.play(written)
    assert (str(game.moves[-1]), len(game.position.piles["t5"])) == ("t1-t5x3", 3)


def test_a_tap_keeps_an_empty_column_for_a_king():
    position = crowded(t1="9D 5H", t2="9C KH", t3="")
    assert [tap_on(MODE.name, position, source)[0] for source in ("t1", "t2")] == ["c1", "t3"]


def test_automatic_play_leaves_a_card_that_could_still_be_a_parent():
    homes = {"f1": "AH 2H 3H", "f2": "AC 2C 3C", "f3": "AS 2S"}
    assert notation(ADVISOR.safe_moves(laid_out("freecell", c1="4H", t1="AD", **homes))) == "t1-f4"
    homes["f3"] += " 3S"
    assert notation(ADVISOR.safe_moves(laid_out("freecell", c1="4H", **homes))) == "c1-f1"


def test_auto_complete_is_offered_as_soon_as_it_is_sure_even_with_columns_out_of_order():
    homes = {f"f{n}": run_of(suit, "A23456789TJ") for n, suit in enumerate("HS", 1)}
    sure = laid_out("freecell", t1="QH KS", c1="QS", t2="KH", **homes)
    assert notation(complete(ADVISOR.finish(sure))) == "c1-f2 t1-f2 t1-f1 t2-f1"
    assert complete(ADVISOR.finish(laid_out("freecell", t1="QH KS", t2="QS KH", **homes))) is None


def test_a_card_that_can_only_go_to_and_fro_is_stuck():
    cells = {"c1": "KC", "c2": "KD", "c3": "KH", "c4": "KS"}
    tops = ["9S 8H", "9C", "5C", "5D", "5H", "5S", "JC", "JD"]
    position = laid_out(
        "freecell", **cells, **{f"t{n}": f"AC {top}" for n, top in enumerate(tops, 1)}
    )
    assert legal(RULES, position) == ["t1-t2"]
    assert complete(ADVISOR.is_stuck(position))
    assert complete(ADVISOR.hint(position)) is None
    assert not complete(ADVISOR.is_stuck(start_of("freecell", 11982)))
