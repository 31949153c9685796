"""Fair advice in Crescent."""

import pytest

from solitaire.core.fair import Observation
from solitaire.core.moves import notation
from solitaire.core.search import complete
from solitaire.games import find_mode
from solitaire.games.crescent import fair
from solitaire.games.crescent.fair import routes
from solitaire.games.crescent.solver import tidying
from solitaire.games.crescent.solver.board import Board
from tests.games.crescent.test_pruning import can_be_won, random_endgame
from tests.support.games import laid_out, run_of, start_of

MODE = find_mode("crescent-3")
RULES, PLAYER = MODE.rules, MODE.fair_player


def advice_for(position):
    return complete(PLAYER.advise(Observation.of(position)))


def followed(position):
    """Where the advice ends, when it is asked afresh after every move."""
    seen = set()
    while line := advice_for(position).line:
        assert position.key() not in seen
        seen.add(position.key())
        *before, last = RULES.replay(position, line)
        assert MODE.advisor.is_progress(before[-1], last)
        assert not any(MODE.advisor.is_progress(position, each) for each in before)
        position = before[1] if len(before) > 1 else last
    return position


@pytest.mark.slow
def test_advice_wins_a_deal_that_the_instant_hint_loses():
    start = start_of(MODE.name, 1)
    assert advice_for(start) == advice_for(start)
    assert advice_for(start).chance > 0.9
    assert advice_for(followed(start)) == ((), 1)


@pytest.mark.slow
def test_advice_wins_the_endgames_that_can_be_won_and_plays_the_others_out():
    for position in map(random_endgame, range(150)):
        if (winnable := can_be_won(position, 500)) is not None:
            assert (advice_for(position).chance > 0.9) is winnable
            end = followed(position)
            assert RULES.is_won(end) is winnable
            assert complete(MODE.advisor.is_stuck(end)) is not winnable


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [(fair, "_FIRST_LOOK", 0), (routes, "_MAX_GOALS", 1), (tidying, "_MAX_ARRANGEMENTS", 2)],
)
def test_advice_that_finds_no_win_goes_on_and_never_circles(monkeypatch, module, limit, value):
    monkeypatch.setattr(fair, "BUDGET", 60)
    monkeypatch.setattr(fair, "_FIRST_LOOK", 10)
    monkeypatch.setattr(module, limit, value)
    start = start_of(MODE.name, 2)
    assert advice_for(start).chance is None
    end = followed(start)
    assert RULES.home(end) > 40
    assert RULES.is_won(end) or complete(MODE.advisor.is_stuck(end))


def test_every_arrangement_of_the_top_runs_has_the_same_tidiest():
    clubs = {"aC": run_of("C", "A23456"), "kC": run_of("C", "KQJ")}
    one = laid_out(MODE.name, t1="KC 9C 8C", t2="AC 7C", t3="2C 9C", **clubs)
    boards = [Board.of(RULES.replay(one, moves)[-1]) for moves in ([], ["t1-t2"], ["t1-t3"])]
    assert len(set(boards)) == 3
    assert len({complete(tidying.tidiest(board)) for board in boards}) == 1


def test_the_move_that_loses_weighs_far_less_than_the_one_that_wins():
    clubs = {"aC": run_of("C", "A23456789TJQ"), "kC": run_of("C", "KQJT9876543")}
    position = laid_out(MODE.name, t1="KC", t2="2C AC", **clubs)
    weights = {
        move: complete(PLAYER.weigh(Observation.of(position), RULES.legal_move(position, move)))
        for move in ("t2-t1", "t1-aC")
    }
    assert weights["t1-aC"] == 0 < 0.9 < weights["t2-t1"]
    assert notation(advice_for(position).line) == "t2-t1 t2-kC"
