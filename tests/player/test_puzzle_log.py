"""The record of the puzzles: its rating, its backup and its merge."""

import json
from datetime import date
from random import Random
from statistics import fmean

import pytest

from solitaire.player.glicko import Glicko
from solitaire.player.repetition import Repetition
from tests.support.page import START, Page
from tests.support.puzzles import PLACE, REGROUPED, give_up, offered, opened, solve


def test_a_result_moves_the_rating_as_glickmans_formulas_say():
    # Worked from the formulas, with the player's deviation at 200.4 after the drift, and 80.
    rating = Glicko(1500, 200).after(1400, is_solved=True)
    assert (round(rating.rating), round(rating.deviation)) == (1563, 176)


def test_the_rating_finds_a_solvers_skill_and_settles_within_30_puzzles():
    dice, ends = Random(1), []
    for _ in range(200):
        rating = Glicko()
        for _ in range(30):
            puzzle = rating.rating_for(2 / 3)
            rating = rating.after(puzzle, dice.random() < Glicko(1700).expected(puzzle))
        ends.append(rating)
    assert not any(rating.is_provisional for rating in ends)
    assert fmean(rating.rating for rating in ends) == pytest.approx(1700, abs=50)


def test_a_long_absence_makes_a_rating_provisional_again():
    assert Glicko(1500, 70).after(1500, is_solved=True, days=365).is_provisional


def test_what_was_tried_under_a_wrong_clock_is_due():
    state = Repetition().after(is_solved=False, now=1, today=date(2040, 1, 1))
    assert state.is_due(date(2027, 1, 1))


def test_a_backup_brings_the_rating_and_the_progress_and_a_second_import_adds_nothing():
    page, other = give_up(opened(solve(opened(Page(), PLACE)), REGROUPED)), Page(seed=9)
    assert other.load(page.export())["preview"]["changes"] == ["Adds your progress in 2 puzzles."]
    assert offered(other) == offered(page)
    assert other.load(page.export())["preview"]["changes"] == []
    assert page.load(other.export())["preview"]["changes"] == []


def test_a_puzzle_that_two_devices_have_tried_counts_once_by_the_earlier_try():
    first = give_up(opened(Page(), PLACE))
    second = solve(opened(solve(opened(Page(seed=9, now=START + 10**6), PLACE)), REGROUPED))
    backups = first.export(), second.export()
    first.load(backups[1])
    second.load(backups[0])
    assert first.stored["puzzles"] == second.stored["puzzles"]
    assert (offered(first)["tried"], offered(first)["solved"]) == (2, 1)


@pytest.mark.parametrize(("name", "value"), [("first", "won"), ("rating", 10**9), ("deal", "x")])
def test_a_damaged_record_is_set_aside(name, value):
    page = solve(opened(Page(), PLACE))
    document = json.loads(page.stored["puzzles"])
    document["entries"][name] = [value]
    page = Page(stored=page.stored | {"puzzles": json.dumps(document)})
    assert offered(page)["tried"] == 0
    assert "Your progress in the puzzles could not be read" in page.reply["warnings"][0]
