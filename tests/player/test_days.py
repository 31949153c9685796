"""A daily deal is credited to its own day, once, and is spoken of as it was won."""

import pytest

from tests.support.page import Page
from tests.support.players import SHORT_WIN, daily_link, make_wins_short, opened


@pytest.fixture(autouse=True)
def _short_wins(monkeypatch):
    make_wins_short(monkeypatch)


def win(page, days_ahead):
    return opened(page, daily_link(days_ahead)).play(SHORT_WIN).view["result"]["notable"]


def test_the_morning_after_a_win_the_day_is_won_and_not_made_up():
    page = Page()
    win(page, -1)
    assert win(page, 0) == "Today’s deal is won. That makes 2 days in a row."
    for page.today in ("2027-01-16", "2027-03-01"):
        notable = page.ask("wait")["view"]["result"]["notable"]
        assert notable == "That day’s deal is won. That makes 2 days in a row."


@pytest.mark.parametrize(
    ("ahead", "day"), [(1, "2027-01-16"), (2, "2027-01-17"), (31, "2027-02-15")]
)
def test_a_link_from_a_later_date_marks_its_day(ahead, day):
    page = Page("klondike-1/1").play(SHORT_WIN)
    assert win(page, ahead) == "That day is won ahead of time."
    assert page.calendar()["streak"] == 0
    page.today = day
    calendar = page.calendar()
    assert (calendar["won"], calendar["late"], calendar["streak"]) == ([day], [], 1)
    page.ask("daily")
    assert page.play(SHORT_WIN).score() == (2, 2)


def test_once_the_list_has_begun_again_a_link_from_tomorrow_is_tomorrows():
    page = Page()
    page.today = "2030-01-15"
    assert opened(page, daily_link(1)).view["daily"] == "2030-01-16"
    assert opened(page, daily_link(9)).view["daily"] == "2027-01-24"


@pytest.mark.parametrize(
    ("won", "made_up", "run"),
    [((0, -1), -9, None), ((-8,), -9, None), ((0, -2), -1, 3), ((-1,), -2, 2), ((0, -1), -3, None)],
)
def test_a_day_that_is_made_up_claims_only_a_run_that_it_is_a_part_of(won, made_up, run):
    page = Page()
    for days_ahead in won:
        win(page, days_ahead)
    running = f" That makes {run} days in a row." if run else ""
    assert win(page, made_up) == f"That day is made up.{running}"
