from datetime import date, timedelta
from hashlib import sha256

import pytest

from solitaire.analysis import verdicts
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.core.solver import Grade
from solitaire.games import all_modes, find_mode
from solitaire.player.daily import FIRST_DAY, daily_deal, daily_streak
from tests.support.games import start_of
from tests.support.page import Page

MODES = [
    pytest.param(name, marks=[pytest.mark.slow] * name.startswith("spider")) for name in all_modes()
]


@pytest.mark.parametrize("level", Grade)
@pytest.mark.parametrize("mode", MODES)
def test_the_reserve_has_the_grade_that_it_is_listed_under(mode, level):
    mode = find_mode(mode)
    number, *others = mode.listed(level)
    assert len({number, *others}) == len(others) + 1
    grade, line = complete(verdicts.grade(mode, number))
    assert grade == level
    assert mode.rules.is_won(mode.rules.replay(start_of(mode.name, number), line)[-1])
    if level is not Grade.EASY:
        assert complete(verdicts.grade(mode, number, Grade.EASY)) is None


@pytest.mark.parametrize(("kind", "share"), [("easy", 0.5), ("first", 0.65)])
@pytest.mark.parametrize("mode", [mode for mode in MODES if "spider-4" not in mode.values])
@pytest.mark.slow
def test_a_casual_player_usually_wins_easy_deals_with_luck_that_did_not_grade_them(
    mode, kind, share
):
    mode, luck = find_mode(mode), random_words(99)
    starts = [start_of(mode.name, number) for number in mode.listed(kind)] * 10
    # Crescent's Easy deals are won about 58 times in 100, too near half for 100 games to tell.
    games = starts[: 400 if mode.game == "Crescent" else 100]
    wins = sum(complete(mode.solver.wins_casually(start, luck)) for start in games)
    assert wins > len(games) * share
    assert set(mode.listed(kind)) <= set(mode.listed("easy"))


def test_a_deal_that_the_instant_hint_loses_is_not_easy():
    mode = find_mode("crescent-5")
    assert complete(mode.solver.casual_grade(start_of(mode.name, 253625396))) is Grade.EASY
    assert complete(verdicts.grade(mode, 253625396)).grade is Grade.MEDIUM


def test_a_deal_that_is_not_won_has_no_grade():
    assert complete(verdicts.grade(find_mode("klondike-1"), 20)) is None


def test_winnable_deals_come_from_the_reserve_until_fresh_ones_are_ready():
    mode, page = find_mode("klondike-3"), Page("klondike-3/1")
    first = page.insist("new_game", deals="easy")["view"]
    assert (first["grade"], first["deal"] in mode.listed("easy")) == ("easy", True)
    assert page.insist("new_game")["view"]["deal"] != first["deal"]
    page.think()
    fresh = page.reloaded().insist("new_game")["view"]["deal"]
    assert fresh not in mode.listed("easy")
    assert complete(verdicts.grade(mode, fresh)).grade == "easy"


DAILY_LISTS = {
    "klondike-1": "c03000f920ea1064",
    "klondike-3": "a293e2bdef4bbfbb",
    "crescent-3": "4856cb95835794dd",
    "crescent-5": "6b7da865d049c009",
    "freecell": "7f5be99bb62c00f5",
    "spider-1": "f350dd91ad6420bc",
    "spider-2": "4b87fa54e982b5ae",
    "spider-4": "830561d45404488a",
    "vegas-1": "65032169fd41337a",
    "vegas-3": "1ab776acd95db7fc",
    "pyramid": "2dfd5f2e3e4c6ec8",
    "tripeaks": "246c0908db4125c5",
}


@pytest.mark.parametrize("mode", all_modes())
def test_the_daily_lists_never_change_and_begin_again_when_they_run_out(mode):
    numbers = find_mode(mode).listed("daily")
    assert sha256(str(numbers).encode()).hexdigest()[:16] == DAILY_LISTS[mode]
    assert len(set(numbers)) == 1096
    for days in (0, 1096):
        assert daily_deal(find_mode(mode), FIRST_DAY + timedelta(days + 1)) == numbers[1]


def test_a_streak_waits_for_today_and_is_broken_by_a_missed_day():
    won = {date(2027, 1, day) for day in (1, 3, 4)}
    assert [daily_streak(won, date(2027, 1, day)) for day in (4, 5, 6)] == [2, 2, 0]
