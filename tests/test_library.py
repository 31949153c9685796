import copy
import pickle
from itertools import count

import pytest

import solitaire
from solitaire import Game, InputError
from tests.support.games import hinted_game, winnable_deal


@pytest.mark.parametrize("mode", solitaire.modes())
def test_a_solved_line_wins_and_solving_leaves_the_game_alone(mode):
    game = Game(mode, deal=winnable_deal(mode))
    outcome = solitaire.solve(game, seconds=300)
    assert (outcome.verdict, game.moves) == ("winnable", ())
    game.play(outcome.line)
    assert (game.is_won, game.legal_moves, game.hint()) == (True, [], None)


def test_an_illegal_move_is_named_and_none_of_its_line_is_made():
    game = Game("klondike-1", 5)
    with pytest.raises(InputError, match='move 2: "t1-t1" is not a legal move'):
        game.play("DRAW t1-t1")
    with pytest.raises(InputError, match="not a legal move"):
        game.play(game.hint()._replace(count=2))
    with pytest.raises(InputError, match="no move to undo"):
        game.undo()


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_of_a_game_is_played_apart_from_it(clone):
    game = Game("crescent-3", 1)
    game.play("shift")
    duplicate = clone(game)
    assert (duplicate.position, duplicate.deal) == (game.position, 1)
    assert str(duplicate.undo()) == "shift"
    assert (len(game.moves), duplicate.position) == (1, Game("crescent-3", 1).position)


def test_advice_is_a_pair_whose_reason_outlasts_further_play_and_pickling():
    game = Game("crescent-3", 6)
    advice, reason = solitaire.advise(game), solitaire.advise(game).reason
    game.play(advice.line)
    for each in (pickle.loads(pickle.dumps(advice)), copy.copy(advice), advice):
        assert (each, hash(each), each.reason) == (tuple(advice), hash(tuple(advice)), reason)
    with pytest.raises(AttributeError):
        advice.careful_chance = 1


def test_a_review_s_seconds_are_an_amount_of_work_whatever_the_clock_says(monkeypatch):
    game = Game("klondike-3", 5)
    game.play(hinted_game("klondike-3", 5))
    review = solitaire.review(game)
    monkeypatch.setattr("solitaire.core.search.perf_counter", count(step=1000).__next__)
    assert solitaire.review(game) == solitaire.review(game, seconds=float("inf")) == review
