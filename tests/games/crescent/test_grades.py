"""Crescent's grades, as players find them with luck that did not grade them."""

from itertools import pairwise

import pytest

from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Grade
from solitaire.games import find_mode
from solitaire.games.crescent.solver.board import Board
from solitaire.games.crescent.solver.careful import wins_carefully
from solitaire.games.crescent.solver.casual import wins_casually
from tests.support.games import start_of

pytestmark = pytest.mark.parametrize("name", ["crescent-3", "crescent-5"])


def starts(name, grade, count):
    return [start_of(name, number) for number in find_mode(name).listed(grade)[:count]]


@pytest.mark.slow
def test_each_grade_is_a_clear_step_from_the_next(name):
    luck, shares = random_words(7), []
    for grade in Grade:
        boards = [Board.of(start) for start in starts(name, grade, 30)]
        games = [play(board, luck) for board in boards for play in (wins_casually, wins_carefully)]
        shares.append(sum(map(complete, games)) / len(games))
    assert all(easier - harder > 0.15 for easier, harder in pairwise(shares))


def test_a_hard_deal_opens_below_even_and_an_easy_one_above(name):
    chance = find_mode(name).careful_player.chance
    assert all(complete(chance(start)) <= 0.5 for start in starts(name, Grade.HARD, 5))
    assert all(complete(chance(start)) > 0.5 for start in starts(name, Grade.EASY, 5))
