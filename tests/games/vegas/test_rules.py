import pytest

from solitaire.core.fair import Observation
from solitaire.core.moves import notation
from solitaire.core.search import complete
from solitaire.formats.records import parse_record
from solitaire.games import find_mode
from tests.support.games import cases, laid_out, legal, start_of
from tests.support.page import Page

ONE, THREE = find_mode("vegas-1"), find_mode("vegas-3")


@pytest.mark.parametrize("case", cases("vegas-positions.jsonl"), ids=lambda case: case["id"])
def test_positions_agree_with_a_separate_implementation(case):
    record = parse_record(case)
    rules, position = record.mode.rules, record.positions()[-1]
    assert sorted(legal(rules, position)) == sorted(case["expect"]["legal"])
    assert rules.is_won(position) == case["expect"]["won"]


@pytest.mark.parametrize(("draw", "most_draws"), [(1, 24), (3, 3 * 8 + 2)])
def test_move_counts_are_klondikes_without_the_lines_that_turn_the_waste_too_often(
    draw, most_draws
):
    def lines(rules, position, depth, turns=None):
        count = 0
        for move in rules.legal_moves(position):
            left = turns and turns - rules.effect(position, move).is_redeal
            if left != 0:
                count += lines(rules, rules.apply(position, move), depth - 1, left) if depth else 1
        return count

    def drawn(name):
        rules = find_mode(name).rules
        return rules, rules.replay(start_of(name, 3), ["draw"] * (most_draws - 2))[-1]

    vegas, klondike = drawn(f"vegas-{draw}"), drawn(f"klondike-{draw}")
    assert vegas[1].piles == klondike[1].piles
    assert 0 < lines(*vegas, 5) == lines(*klondike, 5, turns=1) < lines(*klondike, 5)


def test_the_stock_is_unknown_until_it_has_been_seen_and_is_then_remembered():
    positions = THREE.rules.replay(start_of("vegas-3", 1), ["draw"] * 10)
    unseen = [len(Observation.of(position).unseen) for position in positions]
    assert unseen == [*range(45, 20, -3), 21, 21]


def test_turning_the_waste_is_no_progress_and_a_spent_waste_is_stuck():
    dead = laid_out("vegas-3", 2, w="9H 8D 4C", t1="KD 2H", hidden={"t1": 1})
    assert complete(THREE.advisor.is_stuck(dead))
    buried = laid_out("vegas-3", 1, w="9H 8D AS 4C", t1="KD 2H", hidden={"t1": 1})
    assert notation(complete(THREE.advisor.hint(buried))) == "draw draw w-f1"
    assert not complete(THREE.advisor.is_stuck(buried))
    assert complete(THREE.advisor.is_stuck(buried._replace(redeals=0)))


@pytest.mark.parametrize("stock", ["AS 9H", "8D 9H"])
def test_the_stuck_check_and_the_hint_wait_for_an_unseen_stock(stock):
    seen = laid_out("vegas-3", s=stock, t1="KD 2H", hidden={"t1": 1})
    unseen = seen._replace(is_stock_secret=True)
    assert complete(THREE.advisor.is_stuck(seen)) is (stock == "8D 9H")
    assert not complete(THREE.advisor.is_stuck(unseen))
    assert notation(complete(THREE.advisor.hint(unseen))) == "draw"


def test_the_stuck_notice_comes_once_the_stock_has_been_seen():
    page = Page("vegas-3/51/t7-t5.t6-t4.t6-t3")
    assert page.answer("hint")["hint"]
    notices = [page.think()["stuck"]] + [page.play("draw").think()["stuck"] for _ in range(8)]
    assert notices == [False] * 8 + [True]


def test_the_stock_shows_its_passes_and_says_when_none_is_left():
    page, passes = Page("vegas-3/1"), []
    for draws in (0, 9, 9, 8):
        passes.append(page.play(["draw"] * draws).view["piles"][0]["passes"])
    assert passes == [2, 1, 0, 0]
    assert page.view["actions"] == []
