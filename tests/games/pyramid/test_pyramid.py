import random

import pytest

from solitaire.analysis.advice import fair_advice, weigh
from solitaire.analysis.verdicts import shortest_known, solve
from solitaire.coach.words import announce
from solitaire.core.messages import InputError
from solitaire.core.search import complete
from solitaire.core.steps import step_of, with_draws
from solitaire.core.stock import stock_order
from solitaire.games import find_mode
from tests.games.test_explainers import contrasted, names_for
from tests.support.games import laid_out, legal, start_of
from tests.support.oracle import fewest_moves, late_positions

MODE = find_mode("pyramid")
RULES = MODE.rules


def table(redeals=0, **piles):
    return laid_out("pyramid", redeals, **piles)


def test_free_cards_and_both_tops_pair_and_a_king_goes_alone():
    position = table(s="2C 6D", w="AS 7H", t16="7C", t22="6S", t24="KH", t27="QD", t28="AC")
    assert legal(RULES, position) == ["draw", "t24-f1", "s-w", "w-t22", "t27-t28"]


def test_a_pair_is_read_in_either_order_and_both_cards_leave():
    position = table(w="7H", t1="5C", t28="6S")
    assert str(RULES.legal_move(position, "t28-w")) == "w-t28"
    after = RULES.play(position, "t28-w")
    assert (after.piles["w"], after.piles["t28"], len(after.piles["f1"])) == ((), (), 2)


@pytest.mark.parametrize("move", ["t1-t2", "t2-t2", "t2-f1", "f1-t2", "t2-t3", "t2-w"])
def test_what_is_no_pair_is_refused(move):
    with pytest.raises(InputError, match="not a legal move"):
        RULES.play(table(t1="5C", t2="8D", f1="5H"), move)


def test_the_stock_shows_its_top_card_and_is_known_after_one_of_its_three_passes():
    start = start_of("pyramid", 1)
    passes = RULES.replay(start, ["draw"] * 74)
    assert (len(start.face_up("s")), start.unknown()) == (1, {"s": 23})
    assert (passes[25].piles, passes[25].unknown()) == (start.piles, {})
    assert "draw" not in legal(RULES, passes[-1])


def test_the_game_is_won_whatever_is_left_in_the_stock():
    after = RULES.play(table(s="2C 3C", t1="KC"), "t1-f1")
    assert (RULES.is_won(after), legal(RULES, after)) == (True, [])


def test_the_stuck_notice_waits_only_for_cards_that_have_not_shown():
    position = table(2, s="2C 3C", t1="5H")
    assert complete(MODE.advisor.is_stuck(position))
    assert not complete(MODE.advisor.is_stuck(position._replace(is_stock_secret=True)))


def test_a_pair_is_spoken_with_the_cards_that_come_into_play():
    position = table(s="9D 6S", t1="5H", t2="7C")
    move = RULES.legal_move(position, "s-t2")
    assert str(announce(MODE, step_of(RULES, position, move), RULES.effect(position, move))) == (
        "6 of spades with 7 of clubs. 9 of diamonds is now on top. 5 of hearts is now free."
    )


def test_a_pair_is_the_same_from_the_stock_or_the_waste():
    position = table(s="2C 6S 9D", t1="7C")
    later = RULES.replay(position, ["draw", "draw"])[-1]
    pair = step_of(RULES, later, RULES.legal_move(later, "w-t1"))
    assert [str(step.move) for step in with_draws(RULES, position, pair)] == ["draw", "s-t1"]


@pytest.mark.parametrize(("redeals", "in_reach"), [(0, "3C 4C 5C"), (1, "2C 3C 4C 5C")])
def test_the_stocks_order_includes_the_waste_even_in_the_last_pass(redeals, in_reach):
    order = stock_order(RULES, table(redeals, w="2C 3C", s="5C 4C", t1="7C"))
    assert [str(card) for (card,) in order.draws] == ["2C", "3C", "4C", "5C"]
    assert sorted(map(str, order.in_reach)) == in_reach.split()


def test_the_solver_and_par_agree_with_a_search_of_every_position():
    found = set()
    for position in late_positions(MODE, 7, random.Random(1), count=25):
        line, fewest = complete(shortest_known(MODE, position)), fewest_moves(RULES, position)
        verdict = complete(solve(MODE, position)).verdict
        assert verdict == ("unwinnable" if fewest is None else "winnable")
        assert fewest is None or fewest <= len(line) <= fewest + 1
        found.add(verdict)
    assert len(found) == 2


def test_the_advice_keeps_a_cards_last_partner_without_seeing_the_stock():
    position = table(2, s="2C 3D JH 4S 8D", w="5S", t1="5H", t2="8C")._replace(is_stock_secret=True)
    assert str(complete(fair_advice(MODE, position)).line[0]) == "w-t2"
    assert complete(weigh(MODE, position, RULES.legal_move(position, "s-w"))) == 0


FORKS = {
    "Keep the 8 of diamonds for the 5 of hearts, whose other partners lie over it or under it.": (
        ("partner", "w-t3", "t2-t3"),
        {"w": "8D", "t1": "5H", "t2": "8C", "t3": "5S"},
    ),
    "Keep the 7 of hearts: the 6 of spades in the pyramid still needs a partner.": (
        ("spares", "s-w", "s-t1"),
        {"s": "7H", "w": "6D", "t1": "6S"},
    ),
    "Save the 3 of hearts: the 10 of clubs can leave with the 3 of spades,"
    " which is in the pyramid too.": (
        ("within", "w-t3", "t2-t3"),
        {"s": "TD", "w": "3H", "t2": "3S", "t3": "TC"},
    ),
    "Pair the 8 of hearts with the 5 of clubs,"
    " which blocks more of the pyramid than the 5 of diamonds.": (
        ("dig", "w-t10", "w-t7"),
        {"w": "8H", "t4": "JS", "t7": "5C", "t10": "5D"},
    ),
    "Pair the Jack of spades with the 2 of diamonds first:"
    " after a draw, the waste’s card is out of reach.": (
        ("now", "draw", "w-t2"),
        {"s": "5C", "w": "JS", "t2": "2D", "t3": "9S"},
    ),
}


@pytest.mark.parametrize("lesson", FORKS)
def test_a_principle_names_the_choice_and_the_cause(lesson):
    (principle, played, better), position = FORKS[lesson][0], table(**FORKS[lesson][1])
    reason = contrasted("pyramid", position, played, better)
    assert reason.principle.id == f"pyramid.{principle}"
    assert str(reason.remark(names_for("pyramid", position)).text) == lesson
