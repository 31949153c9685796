import pytest

import solitaire
from solitaire.analysis.accuracy import accuracy
from solitaire.analysis.advice import fair_advice, weigh
from solitaire.core.search import complete
from solitaire.core.steps import steps_of
from solitaire.games import find_mode
from tests.support.games import hinted_game, start_of


def steps_in(mode, deal, moves):
    start = start_of(mode.name, deal)
    return steps_of(mode.rules, start, [move for move, _ in mode.rules.follow(start, moves)])


def test_a_move_keeps_its_share_of_the_best_chance_and_no_solver_is_asked(monkeypatch):
    mode = find_mode("klondike-3")
    monkeypatch.setattr(mode.solver, "solve", None)
    steps = steps_in(mode, 5, hinted_game(mode.name, 5)[:77])
    position, move, _ = steps[-1]
    best = complete(weigh(mode, position, complete(fair_advice(mode, position)).line[0]))
    share = complete(weigh(mode, position, move)) / best
    before, after = (complete(accuracy(mode, each)) for each in (steps[:-1], steps))
    assert share < 0.3
    assert after == pytest.approx(before * share)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["crescent-3", "freecell", "spider-2", "vegas-3"])
def test_following_the_advice_is_accurate(name):
    game, mode = solitaire.Game(name, 2), find_mode(name)
    while len(game.moves) < 30 and (line := solitaire.advise(game).line):
        game.play(line)
    assert complete(accuracy(mode, steps_in(mode, 2, game.moves))) >= 0.95
