from itertools import pairwise
from statistics import median

import pytest

from solitaire.analysis import verdicts
from solitaire.core.moves import Move, notation
from solitaire.core.search import complete
from solitaire.core.solver import Outcome, Verdict
from solitaire.formats.records import parse_record
from solitaire.games import all_modes, find_mode
from solitaire.search.solvers import BestFirstSolver
from tests.support.games import cases, laid_out, start_of, winnable_deal


def test_a_line_that_does_not_win_never_gets_out(monkeypatch):
    def wishful(position, budget):
        yield
        return Outcome(Verdict.WINNABLE, mode.rules.actions)

    mode = find_mode("klondike-1")
    monkeypatch.setattr(mode.solver, "solve", wishful)
    with pytest.raises(AssertionError, match="does not win"):
        complete(verdicts.solve(mode, start_of(mode.name, 1)))


def test_a_shortening_keeps_its_best_line_and_takes_none_that_does_not_win(monkeypatch):
    def hasty(position, line, budget):
        yield line[0], Move("t1", "f2"), line[3]
        yield line
        yield line[:1]

    mode = find_mode("klondike-1")
    monkeypatch.setattr(mode.solver, "shortened", hasty)
    position = laid_out(mode.name, t1="AS", t2="2H", t3="AH")
    moves = ["t3-f1", "t1-t2", "t2-f2", "t2-f1"]
    line = tuple(move for move, _ in mode.rules.follow(position, moves))
    shortening = verdicts.Shortening(mode, position, line)
    with pytest.raises(AssertionError, match="does not win"):
        complete(shortening.search)
    assert notation(shortening.line) == "t3-f1 t1-f2 t2-f1"


@pytest.mark.parametrize("name", all_modes())
def test_a_budget_that_is_too_small_gives_no_verdict(name):
    assert (
        complete(verdicts.solve(find_mode(name), start_of(name, winnable_deal(name)), 5)).verdict
        == "unknown"
    )


def test_the_default_solver_decides_small_games():
    plain = BestFirstSolver(find_mode("klondike-1").rules, lambda _position: 0)
    blocked = laid_out("klondike-1", t1="AS 2S", hidden={"t1": 1})
    assert complete(plain.solve(blocked)).verdict == "unwinnable"
    assert len(complete(plain.solve(laid_out("klondike-1", t1="2H AS", t2="AH"))).line) == 3


@pytest.mark.parametrize("name", all_modes())
@pytest.mark.slow
def test_more_work_finds_a_shorter_win_and_the_same_work_the_same(name):
    mode, start = find_mode(name), start_of(name, winnable_deal(name))
    first = complete(verdicts.solve(mode, start)).line
    budget = mode.solver.par_budget // 4
    par = complete(verdicts.shortest_known(mode, start, budget))
    assert mode.rules.is_won(mode.rules.replay(start, par)[-1])
    assert len(par) < len(first)
    assert complete(verdicts.shortest_known(mode, start, budget)) == par


def test_a_lost_deal_has_no_shortest_win():
    mode = find_mode("klondike-1")
    assert complete(verdicts.shortest_known(mode, start_of(mode.name, 20))) is None


@pytest.mark.parametrize("name", all_modes())
def test_a_win_is_shortened_from_any_point_of_a_game(name):
    mode, start = find_mode(name), start_of(name, winnable_deal(name))
    line = complete(verdicts.solve(mode, start)).line
    positions = mode.rules.replay(start, line)
    for done in range(len(line), 0, -17):
        found = filter(None, mode.solver.shortened(positions[done], line[done:], 1_500))
        for longer, shorter in pairwise([line[done:], *found]):
            assert len(shorter) < len(longer)
            assert mode.rules.is_won(mode.rules.replay(positions[done], shorter)[-1])


@pytest.mark.slow
def test_short_wins_come_close_to_the_proved_shortest():
    ratios = []
    for case in cases("shortest.jsonl"):
        record = parse_record(case)
        line = complete(verdicts.shortest_known(record.mode, record.positions()[0]))
        ratios.append(len(line) / case["shortest"])
    assert 1 <= min(ratios) <= median(ratios) <= 1.1
