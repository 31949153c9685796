"""What Home shows: trophies, milestones, unfinished games and the player's strength."""

from datetime import date, timedelta

import pytest

from solitaire.player.daily import whole_months
from tests.support.page import Page
from tests.support.players import SHORT_WIN, lose, make_wins_short, opened


@pytest.fixture(autouse=True)
def _short_wins(monkeypatch):
    make_wins_short(monkeypatch)


def home(page):
    return page.ask("home")["home"]


def reached(page):
    return [each["name"] for each in home(page)["milestones"] if each["isReached"]]


def days(first, count):
    return {first + timedelta(n) for n in range(count)}


@pytest.mark.parametrize(
    ("won", "months"),
    [
        (days(date(2027, 2, 1), 28), [date(2027, 2, 1)]),
        (days(date(2028, 2, 1), 28), []),
        (days(date(2027, 1, 2), 58), [date(2027, 2, 1)]),
        (days(date(2027, 1, 1), 31) - {date(2027, 1, 9)}, []),
        (days(date(9999, 12, 1), 31), [date(9999, 12, 1)]),
    ],
)
def test_a_month_is_whole_only_with_every_day(won, months):
    assert whole_months(won) == months


def test_the_win_that_finishes_a_month_earns_its_trophy_in_whichever_mode():
    page = Page()
    for day in sorted(days(date(2026, 12, 1), 31) - {date(2026, 12, 9)}):
        page.ask("daily", day=str(day))
        assert "trophy" not in page.play(SHORT_WIN).view["result"]["notable"]
    assert page.calendar()["trophies"] == []
    page.ask("daily", mode="klondike-3", day="2026-12-09")
    assert "its trophy is yours" in page.play("draw").view["result"]["notable"]
    page.ask("daily", mode="klondike-1", day="2026-12-09")
    assert "trophy" not in page.play(SHORT_WIN).view["result"]["notable"]
    other = Page(seed=7)
    other.load(page.export())
    assert other.calendar()["trophies"] == ["2026-12-01"]


def test_a_milestone_needs_a_win_of_ones_own_and_is_announced_once():
    page = Page("klondike-1/1").choose(verdict=True)
    assert "Milestone" not in page.play(SHORT_WIN).view["result"]["notable"]
    assert reached(page) == []
    opened(page.choose(verdict=False), "klondike-1/2").play("draw").ask("undo")
    assert page.play(SHORT_WIN).view["result"]["notable"] == "Milestone: A win without help."
    page.ask("new_game", deals="hard")
    notable = page.play(SHORT_WIN).reloaded().view["result"]["notable"]
    assert notable == "Milestone: A Hard deal won without help."
    assert "Milestone" not in opened(page, "3").play(SHORT_WIN).view["result"]["notable"]
    assert len(reached(page)) == 3


def test_home_lists_the_latest_unfinished_games_and_counts_them_all():
    page = Page()
    for number in range(1, 6):
        opened(page, f"klondike-1/{number}").play("draw")
    unfinished = home(page)["unfinished"]
    assert ([game["deal"] for game in unfinished["games"]], unfinished["total"]) == ([5, 4, 3], 5)


def test_the_strength_is_that_of_the_mode_on_the_table_or_else_of_the_one_finished_last():
    page = Page("klondike-1/1")
    assert home(page)["skill"] is None
    lose(page).ask("switch", mode="crescent-3")
    assert home(page)["skill"]["mode"] == "klondike-1"


def test_a_game_is_in_progress_from_its_first_move_to_its_win():
    page = Page("klondike-1/1")
    assert not page.view["isUnfinished"]
    assert [page.play([move]).view["isUnfinished"] for move in SHORT_WIN] == [True, True, False]
