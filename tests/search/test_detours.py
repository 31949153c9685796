"""A solver that may persevere reaches a verdict, however small its own budget."""

from itertools import islice

import pytest

from solitaire.analysis import verdicts
from solitaire.core.search import Task, complete
from solitaire.games import all_modes, find_mode
from solitaire.search import detours
from tests.search.test_default_parts import LADDER, start_of
from tests.support import games


def starve(monkeypatch, mode, budget):
    monkeypatch.setattr(mode.solver, "budget", budget)
    monkeypatch.setattr(mode.solver, "grading_budget", budget)


@pytest.mark.parametrize(("deal", "verdict"), [(5, "winnable"), (14, "unwinnable")])
def test_the_default_solver_decides_what_no_search_within_its_budget_can(
    monkeypatch, deal, verdict
):
    starve(monkeypatch, LADDER, 20)
    start = start_of(LADDER, deal)
    assert complete(verdicts.solve(LADDER, start)).verdict == "unknown"
    assert complete(verdicts.persevere(LADDER, start)).verdict == verdict


def test_detours_that_run_out_of_room_begin_again_and_claim_no_loss(monkeypatch):
    starve(monkeypatch, LADDER, 20)
    monkeypatch.setattr(detours, "_MOST_POSITIONS", 3)
    assert len([*islice(verdicts.persevere(LADDER, start_of(LADDER, 5)), 200)]) == 200


@pytest.mark.parametrize("name", all_modes())
def test_no_solver_stops_where_its_budget_ends(monkeypatch, name):
    mode, start = find_mode(name), games.start_of(name, games.winnable_deal(name))
    starve(monkeypatch, mode, 5)
    assert complete(verdicts.solve(mode, start)).verdict == "unknown"
    task = Task(verdicts.persevere(mode, start))
    is_done = any(task.run(0) for _ in range(100))
    assert not is_done or task.result.verdict == "winnable"
