import copy
import pickle

import pytest

import solitaire
from solitaire import Game, InputError
from tests.support.games import winnable_deal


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
