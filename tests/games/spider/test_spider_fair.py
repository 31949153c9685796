"""The learned player's chances, and the way in which it keeps out of circles."""

import pytest

from solitaire.analysis.advice import estimate, fair_advice, weigh
from solitaire.core.fair import Observation
from solitaire.core.moves import notation
from solitaire.core.search import complete
from solitaire.core.steps import step_of
from solitaire.core.teaching import Sketch
from solitaire.games import find_mode
from solitaire.games.spider.effects import leaves_its_place
from solitaire.games.spider.fair import judge
from solitaire.games.spider.fair.planning import Plan
from solitaire.games.spider.fair.player import SpiderPlayer
from solitaire.games.spider.fair.steadying import steady_line
from solitaire.games.spider.rules import COLUMNS, DRAW, FOUNDATIONS
from tests.support.games import run_of, start_of

MODE = find_mode("spider-2")
RULES = MODE.rules


def advised_positions(deal, count):
    position = start_of(MODE.name, deal)
    for _ in range(count):
        yield position
        position = RULES.replay(position, complete(fair_advice(MODE, position)).line)[-1]


def test_more_suits_make_the_same_deal_harder():
    names = ["spider-1", "spider-2", "spider-4"]
    one, two, four = (complete(estimate(find_mode(name), start_of(name, 1))) for name in names)
    assert 1 > one > two > 0.6 > four > 0.1


def test_the_advised_move_keeps_the_chance_and_no_move_adds_to_it():
    for position in advised_positions(1, 4):
        line, chance = complete(fair_advice(MODE, position))
        weights = {m: complete(weigh(MODE, position, m)) for m in RULES.legal_moves(position)}
        assert weights[line[0]] == max(weights.values()) == chance
        assert weights[DRAW] < chance


def test_a_move_that_can_be_taken_back_costs_nothing_even_if_a_search_misses_the_way(monkeypatch):
    def shortfall(*_):
        yield
        return 100_000

    monkeypatch.setattr(SpiderPlayer, "_shortfall", shortfall)
    costs = {
        (step.reveals, complete(estimate(MODE, start)) > complete(weigh(MODE, start, step.move)))
        for start in advised_positions(1, 12)
        for step in (step_of(RULES, start, move) for move in RULES.legal_moves(start))
        if leaves_its_place(step) or step.move == DRAW
    }
    assert {(False, False), (True, True)} <= costs
    assert (False, True) not in costs


def test_dealing_the_whole_stock_at_once_throws_the_game_away():
    start = start_of(MODE.name, 1)
    assert complete(estimate(MODE, RULES.replay(start, [DRAW] * 5)[-1])) < 0.15


def test_only_a_win_is_certain_and_a_table_without_moves_is_hopeless():
    halves = {"t1": run_of("S", "KQJT987"), "t2": run_of("S", "65432A")}
    position = Sketch((halves,)).position(RULES)
    (move,), chance = complete(fair_advice(MODE, position))
    assert (str(move), chance < 1) == ("t2-t1", True)
    stuck = Sketch((dict.fromkeys(COLUMNS[:5], "2S | AS") | dict.fromkeys(COLUMNS[5:], "KH"),))
    assert complete(fair_advice(MODE, stuck.position(RULES))) == ((), 0.001)


def test_the_last_run_is_as_good_as_won_though_it_lies_in_many_pieces():
    mode = find_mode("spider-1")
    pieces = ["QS JS TS", "", "4S", "9S 8S 7S", "KS", "6S 5S 2S", "", "", "AS", "3S"]
    cleared = dict.fromkeys(FOUNDATIONS[:-1], run_of("S", "KQJT98765432A"))
    position = Sketch((cleared, dict(zip(COLUMNS, pieces, strict=True)))).position(mode.rules)
    assert complete(estimate(mode, position)) > 0.99


def test_what_the_player_remembers_changes_no_answer(monkeypatch):
    observations = [Observation.of(position) for position in advised_positions(2, 8)]
    answers = [complete(MODE.fair_player.advise(each)) for each in observations]
    monkeypatch.setattr(judge, "MOST_COLUMNS", 0)
    forgetful = SpiderPlayer(MODE.advisor)
    assert [complete(forgetful.advise(each)) for each in observations[::-1]] == answers[::-1]


def planner(start, plans):
    """Returns a planner whose plans and their worths are given by the moves that lead there."""
    known = {}
    for before, (line, worth) in plans.items():
        position = RULES.replay(start, before.split())[-1]
        known[position] = Plan(tuple(m for m, _ in RULES.follow(position, line.split())), 0, worth)

    def plan_from(position):
        yield
        return known.get(position)

    return plan_from


@pytest.mark.parametrize(
    ("worth", "advice"),
    [(2, "t1-t2 t3-t5 t2-t5"), (0, "t1-t4")],
    ids=["the first plan is better", "the second plan is better"],
)
def test_of_two_plans_that_undo_each_other_the_better_is_followed(worth, advice):
    piles = {"t1": "8S 7H", "t2": "8S", "t3": "9S 8H", "t4": "9S 8S", "t5": "9S"}
    start = Sketch((piles,)).position(RULES)
    plans = {
        "": ("t1-t2 t3-t5 t2-t5", worth),
        "t1-t2": ("t2-t1 t1-t4", 1),
        "t1-t2 t3-t5": ("t2-t5", worth),
    }
    line = complete(steady_line(RULES, start, planner(start, plans)))
    assert notation(line) == advice
