import pytest

from solitaire.core.moves import notation
from solitaire.core.search import complete, shortest_line
from solitaire.games import all_modes, find_mode
from tests.support.games import WON, hinted_game, laid_out, run_of, start_of, until_finish
from tests.support.taps import tap_on

KLONDIKE, CRESCENT = find_mode("klondike-1").advisor, find_mode("crescent-3").advisor


@pytest.mark.parametrize("deal", range(1, 7))
# A lost game of Spider can be too large to prove stuck, so its hints have a test of their own.
@pytest.mark.parametrize("mode", [name for name in all_modes() if not name.startswith("spider")])
@pytest.mark.slow
def test_following_hints_ends_in_a_win_or_the_stuck_notice(mode, deal):
    advisor = find_mode(mode).advisor
    end = advisor.rules.replay(start_of(mode, deal), hinted_game(mode, deal))[-1]
    assert advisor.rules.is_won(end) != complete(advisor.is_stuck(end))


def test_a_crossing_is_progress_and_is_hinted():
    position = laid_out("crescent-3", t1="5S", aS=run_of("S", "A23456"), kS=run_of("S", "KQJT987"))
    assert not complete(CRESCENT.is_stuck(position))
    assert notation(complete(CRESCENT.hint(position))) == "aS-kS t1-kS"


def test_a_card_that_was_taken_down_for_a_purpose_is_not_sent_straight_back():
    position = laid_out(
        "klondike-1", f1=run_of("H", "A2345"), t1="6C", t2="KD 4S", hidden={"t2": 1}
    )
    assert notation(complete(KLONDIKE.hint(position))) == "f1-t1 t2-t1"
    assert notation(complete(KLONDIKE.hint(KLONDIKE.rules.play(position, "f1-t1")))) == "t2-t1"


def test_a_dead_stock_is_stuck_and_gets_no_hint():
    position = laid_out("klondike-3", s="9H 8D AS 4C", t1="KD 2H", hidden={"t1": 1})
    advisor = find_mode("klondike-3").advisor
    assert complete(advisor.is_stuck(position))
    assert complete(advisor.hint(position)) is None
    assert not complete(KLONDIKE.is_stuck(position))


def test_a_search_that_runs_out_of_budget_proves_nothing():
    start = start_of("crescent-3", 1)
    found = complete(shortest_line(start, lambda _: False, CRESCENT.branches, CRESCENT.key, 2))
    assert found == (None, False)


def test_no_auto_complete_while_the_waste_has_cards():
    assert complete(KLONDIKE.finish(laid_out("klondike-1", w="2S", t1="AS"))) is None


@pytest.mark.parametrize(("mode", "deal"), WON.items())
def test_auto_complete_wins_by_foundation_moves_alone(mode, deal):
    advisor = find_mode(mode).advisor
    position = advisor.rules.replay(start_of(mode, deal), until_finish(mode, deal))[-1]
    line = complete(advisor.finish(position))
    assert advisor.rules.is_won(advisor.rules.replay(position, line)[-1])
    assert {move.target for move in line} <= set(advisor.rules.foundations)


def test_crescent_auto_complete_is_offered_only_when_no_card_blocks_its_own_way():
    sides = {"aS": run_of("S", "A23456789TJQ"), "kS": run_of("S", "KQJT98765432")}
    position = laid_out("crescent-3", t1="KS AS", **sides)
    assert notation(complete(CRESCENT.finish(position))) == "t1-kS t1-aS"
    buried = laid_out("crescent-3", t1="QS KS", aS=run_of("S", "A23456789TJ"))
    assert complete(CRESCENT.finish(buried)) is None


def test_a_tap_prefers_a_foundation():
    position = laid_out("klondike-1", f1="AH", t1="2H", t2="3S")
    assert tap_on("klondike-1", position, "t1") == ("f1", {"f1", "t2"})


def test_a_middle_card_is_safe_only_when_nothing_could_need_it():
    homes = {"f1": "AH 2H 3H", "f2": "AC 2C 3C", "f3": "AS 2S", "f4": "AD 2D"}
    assert list(KLONDIKE.safe_moves(laid_out("klondike-1", t1="4H", **homes))) == []
    homes["f3"] += " 3S"
    assert notation(KLONDIKE.safe_moves(laid_out("klondike-1", t1="4H", **homes))) == "t1-f1"
