import random
from statistics import fmean

import pytest

from solitaire.analysis.accuracy import Assessor
from solitaire.analysis.rating import Rating, Try, rate, stretches, until_decided
from solitaire.analysis.strength import RECENT, strength, trend
from solitaire.core.fair import Scale
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.steps import steps_of
from solitaire.games import find_mode
from solitaire.games.crescent.careful import CarefulCrescentPlayer
from tests.support.games import start_of

SCALE = Scale(0.5, 0.5, 0.15)


def games(count, gap, seed=1, weight=1):
    luck = random.Random(seed)
    return [Rating(weight * luck.gauss(gap, 0.3), weight) for _ in range(count)]


def test_there_is_no_strength_until_there_are_enough_whole_games():
    assert strength(SCALE, games(4, -0.4)) is None
    assert strength(SCALE, games(9, -0.4, weight=0.5)) is None
    assert strength(SCALE, games(5, -0.4))


@pytest.mark.parametrize("count", [6, 20])
def test_the_margin_holds_the_true_strength_about_19_times_in_20(count):
    found = [strength(SCALE, games(count, -0.4, seed)) for seed in range(300)]
    assert 0.91 < fmean(abs(each.share - 0.3) <= each.margin for each in found) < 0.99


def test_strength_follows_the_latest_games():
    assert strength(SCALE, games(99, -0.9) + games(RECENT, 0)) == strength(SCALE, games(RECENT, 0))


def test_a_trend_is_told_only_if_it_is_more_than_chance():
    assert trend(SCALE, games(6, -0.5)) is None
    assert trend(SCALE, games(40, -0.5)) == 0
    assert trend(SCALE, games(20, -0.7) + games(20, -0.2, 2)) == pytest.approx(0.25, abs=0.1)


@pytest.mark.slow
def test_fifteen_games_tell_a_narrow_crescent_player_from_a_wide_one():
    mode = find_mode("crescent-3")

    def rating(width, deal):
        start, assessor = start_of(mode.name, deal), Assessor(mode)
        line = complete(CarefulCrescentPlayer(width).play(start, random_words(deal)))
        tries = [Try(steps_of(mode.rules, start, line), is_left=True)]
        return complete(rate(assessor, complete(until_decided(assessor, stretches(mode, tries)))))

    narrow, wide = (strength(mode.scale, [rating(w, n) for n in range(1, 16)]) for w in (1, 8))
    assert narrow.share < mode.scale.reference < wide.share
