"""A tiny run of each command whose result is Python."""

import subprocess
import sys

import pytest

from solitaire.games import find_mode
from solitaire.games.crescent.solver.cost import STAGE_COSTS
from solitaire.games.klondike.solver import shortest
from solitaire.games.spider.solver.weights import Scale, Weights
from tests.support.games import start_of
from training import costs, klondike_par, vegas_odds
from training.commands import main

TUNERS = {
    "crescent-cost": costs.CRESCENT,
    "freecell-cost": costs.FREECELL,
    "spider-seeing": costs.SPIDER_SEEING,
    "spider-blind": costs.SPIDER_BLIND,
}


@pytest.fixture
def made(tmp_path):
    def run(what, games):
        """Returns the constants that a command writes."""
        main([what, "--games", str(games), "--out", str(tmp_path / "made.py")])
        constants = {}
        exec((tmp_path / "made.py").read_text(), {"Scale": Scale, "Weights": Weights}, constants)
        return constants

    return run


@pytest.mark.parametrize("what", TUNERS)
def test_a_tuner_writes_its_modules_constants_and_leaves_the_shipped_ones_alone(what, made):
    tuner, stage_costs = TUNERS[what], STAGE_COSTS.copy()
    shipped = {name: getattr(tuner.module, name) for name in tuner.constants}
    tuned = made(what, 1)
    assert {n: type(each) for n, each in tuned.items()} == {n: type(shipped[n]) for n in shipped}
    assert tuned != shipped
    assert shipped.items() <= vars(tuner.module).items()
    assert stage_costs == STAGE_COSTS


@pytest.mark.parametrize("what", TUNERS)
def test_a_trials_weights_reach_the_real_search(what):
    tuner = TUNERS[what]
    position = start_of(tuner.mode, find_mode(tuner.mode).listed("first")[0])
    shipped = tuner.shipped()
    loss = tuner.loss(position)
    assert tuner.loss_with(shipped, position) == loss
    assert tuner.loss_with([-weight for weight in shipped], position) > loss


def test_a_trials_weights_for_crescents_suits_reach_the_search_too():
    tuner, position = costs.CRESCENT, start_of("crescent-3", 3)
    *others, _ = tuner.shipped()
    assert list(tuner.constants)[-1] == "BOTH_COMPLETE"
    assert tuner.loss_with([*others, 10**6], position) > tuner.loss(position)


def test_the_guess_for_short_wins_is_tuned_from_its_start(capsys, monkeypatch):
    monkeypatch.setattr(klondike_par, "_WORK", 1_000)
    shipped = shortest.WEIGHTS[3]
    main(["klondike-3-par", "--games", "1"])
    tuned = eval(capsys.readouterr().out, vars(shortest))
    assert type(tuned) is type(shipped)
    assert tuned != klondike_par._START
    assert shortest.WEIGHTS[3] is shipped


def test_lost_games_of_vegas_lower_the_odds(made):
    assert 0 <= made("vegas-odds", 1)["ODDS_FACTOR"] < vegas_odds.ODDS_FACTOR


@pytest.mark.parametrize(
    "arguments",
    ["klondike-1-network", "vegas-odds --games 0", "vegas-odds --out nowhere/made.py", "poker"],
)
def test_a_wrong_command_is_refused_before_any_game_is_played(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())


def test_the_package_runs_as_a_command():
    usage = subprocess.check_output([sys.executable, "-m", "training", "--help"], text=True)
    assert "python -m training" in usage
