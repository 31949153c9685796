import pytest

from solitaire.analysis import verdicts
from solitaire.core.search import complete
from solitaire.games import all_modes, find_mode
from solitaire.search import meter
from solitaire.search.meter import STEPS_PER_SLICE, Meter
from tests.support.games import start_of, winnable_deal


def test_boards_count_against_the_budget_and_steps_toward_a_pause():
    counter = Meter(100)
    pauses = [step for step in range(1, 3 * STEPS_PER_SLICE) if counter.step(2)]
    assert pauses == [STEPS_PER_SLICE, 2 * STEPS_PER_SLICE]
    assert counter.spent == 100 - counter.left == 2 * (3 * STEPS_PER_SLICE - 1)


@pytest.mark.parametrize("name", all_modes())
def test_retuning_the_pause_changes_no_par(name, monkeypatch):
    mode, start = find_mode(name), start_of(name, winnable_deal(name))
    pars, pauses = set(), []
    for steps in (1, 500):
        monkeypatch.setattr(meter, "STEPS_PER_SLICE", steps)
        shortening = verdicts.Shortening(mode, start, complete(mode.solver.solve(start)).line, 1500)
        pauses.append(sum(1 for _ in shortening.search))
        pars.add(shortening.line)
    assert len(pars) == 1
    assert pauses[0] > pauses[1]
