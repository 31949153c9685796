import pytest

from solitaire.cards import spell
from solitaire.games import find_mode
from solitaire.record import parse_record
from solitaire.search import complete
from solitaire.shuffle import random_words
from tests.support.games import cases, laid_out, run_of, start_of

KLONDIKE_1, KLONDIKE_3 = find_mode("klondike-1").rules, find_mode("klondike-3").rules
CRESCENT = find_mode("crescent-3").rules


@pytest.mark.parametrize("case", cases("positions.jsonl"), ids=lambda case: case["id"])
def test_positions_agree_with_a_separate_implementation(case):
    record = parse_record(case)
    advisor, position = record.mode.advisor, record.positions()[-1]
    found = {
        "legal": sorted(advisor.rules.legal_moves(position)),
        "won": advisor.rules.is_won(position),
        "stuck": complete(advisor.is_stuck(position)),
        "can_finish": bool(complete(advisor.finish(position))),
    }
    assert {key: found[key] for key in case["expect"]} == case["expect"]
    assert (complete(advisor.hint(position)) is None) == (found["won"] or found["stuck"])


@pytest.mark.parametrize("case", cases("wins.jsonl"), ids=lambda case: case["id"])
def test_a_winning_line_wins_and_is_never_called_stuck(case):
    record = parse_record(case | {"moves": case["line"]})
    positions = record.positions()
    assert record.mode.rules.is_won(positions[-1])
    assert not any(complete(record.mode.advisor.is_stuck(position)) for position in positions)


def test_the_generator_is_splitmix64():
    words = random_words(0)
    assert [next(words), next(words)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize("case", cases("deals.jsonl"), ids=lambda c: f"{c['mode']}/{c['deal']}")
def test_a_deal_number_gives_the_same_cards_for_ever(case):
    for mode in {"k": ("klondike-1", "klondike-3"), "c": ("crescent-3", "crescent-5")}[
        case["mode"][0]
    ]:
        deal = find_mode(mode).rules.deal(case["deal"])
        assert [spell(pile) for pile in deal.tableau] == case["tableau"]
        assert spell(deal.stock) == case.get("stock", "")


def test_draw_three_turns_what_is_left_and_then_the_waste_in_order():
    position = laid_out("klondike-3", s="5C 4C 3C 2C 9H")
    wastes = [spell(p.piles["w"]) for p in KLONDIKE_3.replay(position, ["draw"] * 4)]
    assert wastes == ["", "9H 2C 3C", "9H 2C 3C 4C 5C", "", "9H 2C 3C"]


def test_part_of_a_run_moves_and_only_a_king_fills_a_column():
    position = laid_out("klondike-1", t1="2D 9S 8H 7C", t2="9C", t3="KD QS", hidden={"t1": 1})
    assert spell(KLONDIKE_1.play(position, "t1-t2").piles["t2"]) == "9C 8H 7C"
    assert [m for m in KLONDIKE_1.legal_moves(position) if m.endswith("t7")] == ["t3-t7"]


def test_an_uncovered_card_turns_up_in_the_same_move():
    position = laid_out("klondike-1", t1="3D 2D AS", hidden={"t1": 2})
    assert spell(KLONDIKE_1.play(position, "t1-f3").face_up("t1")) == "2D"


def test_a_foundation_card_comes_down_but_never_crosses():
    position = laid_out("klondike-1", f1="AS", t1="2H")
    assert list(KLONDIKE_1.legal_moves(position)) == ["f1-t1"]


def test_king_and_ace_are_neighbours_on_piles_and_emptied_piles_stay_empty():
    position = laid_out("crescent-3", t1="KS", t2="AS", t3="KH", aS="AS", kS="KS")
    assert sorted(CRESCENT.legal_moves(position)) == ["t1-t2", "t2-t1"]


def test_the_starting_cards_never_cross():
    position = laid_out("crescent-3", t1="9S", aS="AS", kS=run_of("S", "KQJT98765432"))
    assert list(CRESCENT.legal_moves(position)) == ["kS-aS"]


def test_a_shift_brings_each_lowest_card_to_the_top_while_shifts_remain():
    start = start_of("crescent-3", 1)
    positions = CRESCENT.replay(start, ["shift"] * 3)
    assert positions[1].piles["t9"] == start.piles["t9"][1:] + start.piles["t9"][:1]
    assert "shift" not in CRESCENT.legal_moves(positions[-1])
    assert "shift" not in CRESCENT.legal_moves(laid_out("crescent-3", 3, t1="9S", t2="4H"))


def score_after(position, moves, score=0, rules=KLONDIKE_1):
    for before, move in zip(rules.replay(position, moves.split()), moves.split(), strict=False):
        score = rules.score(score, before, move)
    return score


def test_standard_scoring():
    position = laid_out("klondike-1", w="AH 8H", t1="4C AS", t2="9C", hidden={"t1": 1})
    assert [score_after(position, move) for move in ("t1-f1", "w-t2", "w-t2 w-f1")] == [15, 5, 15]
    assert [score_after(position, "draw", score) for score in (130, 40, -5)] == [30, 0, -5]
    assert score_after(position, "draw", 130, KLONDIKE_3) == 110


def test_going_to_and_fro_earns_nothing():
    position = laid_out("klondike-1", f1="AS 2S", t1="3H", t2="9C 8H", t3="9S")
    assert score_after(position, "t2-t3 t3-t2 " * 5) == 0
    assert score_after(position, "f1-t1 t1-f1 " * 5) < 0
