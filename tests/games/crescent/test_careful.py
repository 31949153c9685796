"""Crescent's careful player and its chance."""

import pytest

from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.games import find_mode
from solitaire.games.crescent.careful import CarefulCrescentPlayer
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.careful import CarefulGame
from solitaire.games.crescent.solver.chance import LUCKS
from solitaire.games.crescent.solver.deadlock import is_deadlocked
from tests.games.crescent.test_pruning import can_be_won, random_endgame
from tests.games.crescent.test_solver import endgame
from tests.support.games import hinted_game, start_of

MODE = find_mode("crescent-3")
RULES, PLAYER = MODE.rules, MODE.careful_player


def chance(position):
    return complete(PLAYER.chance(position))


def game(position, seed, player=PLAYER):
    return RULES.replay(position, complete(player.play(position, random_words(seed))))


def test_luck_alone_decides_how_a_game_goes():
    start = start_of(MODE.name, 1)
    assert game(start, 1) == game(start, 1) != game(start, 2)


def test_a_wider_player_wins_more():
    starts = [start_of(MODE.name, number) for number in range(1, 17)]
    narrow, wide = (
        sum(RULES.is_won(game(start, 1, CarefulCrescentPlayer(width))[-1]) for start in starts)
        for width in (1, 6)
    )
    assert wide >= narrow + 4


def test_the_chance_is_the_same_on_every_device():
    assert [chance(start_of(MODE.name, number)) for number in (1, 2, 3)] == [0.128, 0.329, 0.49]


def test_the_chance_tells_the_deals_that_the_player_wins_from_the_others():
    starts = sorted((start_of(MODE.name, number) for number in range(101, 121)), key=chance)
    worst, best = (
        sum(RULES.is_won(game(start, seed)[-1]) for start in some for seed in range(5))
        for some in (starts[:4], starts[-4:])
    )
    assert worst <= 6 < 12 <= best


def test_what_a_game_remembers_changes_no_outline():
    boards = map(Board.of, RULES.replay(start_of(MODE.name, 2), hinted_game(MODE.name, 2))[:30])
    used = CarefulGame(LUCKS[0])
    for board in boards:
        assert complete(used.outline(board)) == complete(CarefulGame(LUCKS[0]).outline(board))


def test_a_move_that_can_be_taken_back_leaves_the_chance_alone():
    kinds = set()
    for position in game(start_of(MODE.name, 2), 1)[:80:4]:
        for move in RULES.legal_moves(position):
            after = RULES.apply(position, move)
            if position in [RULES.apply(after, back) for back in RULES.legal_moves(after)]:
                assert chance(after) == chance(position)
                kinds.add(move.source in RULES.foundations)
    assert kinds == {False, True}


def test_a_won_game_is_certain_and_so_is_a_deadlock():
    assert chance(endgame("")) == 1
    assert chance(endgame("QC KH | QH KC", clubs=(11, 1), hearts=(11, 1))) == 0


@pytest.mark.slow
def test_only_a_lost_endgame_has_no_chance_and_it_need_not_be_a_deadlock():
    hopeless = [each for each in map(random_endgame, range(120)) if not chance(each)]
    assert not any(can_be_won(position, 300) for position in hopeless)
    assert not all(is_deadlocked(Board.of(position)) for position in hopeless)
