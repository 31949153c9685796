import random

import pytest

from solitaire.analysis.advice import fair_advice
from solitaire.analysis.verdicts import shortest_known, solve
from solitaire.core.search import complete
from solitaire.games import find_mode
from tests.games.test_explainers import contrasted, names_for
from tests.support.games import hinted_game, laid_out, legal, start_of
from tests.support.oracle import fewest_moves, late_positions
from tests.support.page import Page

MODE = find_mode("tripeaks")
RULES = MODE.rules


def table(**piles):
    return laid_out("tripeaks", **piles)


def test_each_card_lies_under_the_pair_that_the_rules_name():
    firsts = [4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28)]
    assert list(RULES.covers.values()) == [(f"t{n}", f"t{n + 1}") for n in firsts] + [()] * 10


def test_the_deal_turns_one_card_and_shows_only_the_lowest_row():
    start, deal = start_of("tripeaks", 1), RULES.deal(1)
    assert (start.piles["w"], len(start.piles["s"])) == (deal.stock[:1], 23)
    assert [name for name in start.piles if start.face_up(name)] == ["w", *RULES.tableau[18:]]


def test_king_and_ace_are_neighbours_and_there_is_one_pass():
    position = table(w="2C KH", t19="AS", t20="QS", t21="KS", t22="2S")
    assert legal(RULES, position) == ["t19-w", "t20-w"]


def test_a_card_turns_up_when_the_second_card_over_it_goes():
    position = table(w="5C", t1="9D", t4="6H", t5="7H", hidden={"t1": 1})
    _, first, second = RULES.replay(position, ["t4-w", "t5-w"])
    assert [len(each.face_up("t1")) for each in (first, second)] == [0, 1]
    assert RULES.effect(first, RULES.legal_move(first, "t5-w")).turned_up == position.piles["t1"]


def test_each_card_of_a_run_scores_one_more_and_a_peak_fifteen():
    position, scores = table(s="9S", w="4C", t1="8D", t4="6H", t5="5H", t2="7C"), [0]
    for text in ["t5-w", "t4-w", "draw", "t1-w", "t2-w"]:
        move = RULES.legal_move(position, text)
        scores.append(RULES.score(scores[-1], move, RULES.effect(position, move)))
        position = RULES.apply(position, move)
    assert scores[1:] == [1, 3, 3, 19, 36]
    assert RULES.is_won(position)


def test_undo_takes_the_run_and_its_points_back():
    page = Page("tripeaks/5").play(hinted_game("tripeaks", 5)[:2])
    page.ask("undo")
    assert (page.view["score"], page.view["piles"][1]["run"]) == (1, 1)


def test_the_solver_and_par_agree_with_a_search_of_every_position():
    found = set()
    for position in late_positions(MODE, 9, random.Random(1), count=25):
        line, fewest = complete(shortest_known(MODE, position)), fewest_moves(RULES, position)
        verdict = complete(solve(MODE, position)).verdict
        assert (verdict, line and len(line)) == ("winnable" if fewest else "unwinnable", fewest)
        found.add(verdict)
    assert len(found) == 2


def test_the_advice_sees_a_run_that_wins():
    position = table(s="KD QD", w="7C", t1="8S", t2="6H", t3="7D")._replace(is_stock_secret=True)
    assert complete(fair_advice(MODE, position)).chance == 1


HIDDEN = {"hidden": {"t10": 1, "t12": 1}, "t10": "2D", "t12": "QS"}
FORKS = {
    "A run of 2 is in sight from the 6 of diamonds, and only 1 from the 8 of spades.": (
        ("run", "t19-w", "t20-w"),
        {"w": "7H", "t19": "8S", "t20": "6D", "t21": "5C"},
    ),
    "Playing the 9 of clubs leads to a hidden card,"
    " and no run from the Jack of diamonds turns one up.": (
        ("turn", "t22-w", "t20-w"),
        {"w": "TH", "t20": "9C", "t21": "4S", "t22": "JD", **HIDDEN},
    ),
    "Take the 3 of hearts, which blocks more hidden cards than the 3 of spades.": (
        ("dig", "t28-w", "t20-w"),
        {"w": "4D", "t19": "JC", "t20": "3H", "t21": "9S", "t28": "3S", **HIDDEN},
    ),
    "Take the Queen of clubs, whose rank shows more than once,"
    " and keep the 10 of diamonds, whose rank does not.": (
        ("spread", "t20-w", "t19-w"),
        {"w": "JS", "t19": "QC", "t20": "TD", "t22": "QH"},
    ),
}


@pytest.mark.parametrize("lesson", FORKS)
def test_a_principle_names_the_choice_and_the_cause(lesson):
    (principle, played, better), position = FORKS[lesson][0], table(**FORKS[lesson][1])
    reason = contrasted("tripeaks", position, played, better)
    assert reason.principle.id == f"tripeaks.{principle}"
    assert str(reason.remark(names_for("tripeaks", position)).text) == lesson
