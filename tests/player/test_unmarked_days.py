"""The first release marked no day for a daily deal that was opened by its link."""

import json

import pytest

from tests.support.page import START, Page
from tests.support.players import SHORT_WIN, daily_link, make_wins_short, opened

DAY, LATER = "2027-01-15", START + 5 * 86_400_000
GAME = f"{START}-3ac55a4947"
NUMBER = int(daily_link().partition("/")[2])


@pytest.fixture(autouse=True)
def short_wins(monkeypatch):
    make_wins_short(monkeypatch)


def first_release(is_won, is_counted):
    """Returns the keys of a first release that has played the deal of DAY."""
    moves = SHORT_WIN if is_won else SHORT_WIN[:1]
    game = {"version": 1, "mode": "klondike-1", "deal": NUMBER, "id": GAME, "automatic": []}
    game |= {"moves": " ".join(moves), "undone": "", "clock": 900, "edits": len(moves)}
    game |= {"started": True, "aided": False, "shown": False, "counts": True}
    game |= {"win": [900, 3, True, False, False] if is_won else None}
    stats = {"version": 1, "origin": "3ac55a4947", "folded": {}, "folded_streak": [0, 0]}
    stats |= {"results": [[GAME, 2 if is_counted else 0, NUMBER, 900, len(moves), is_counted]]}
    stats |= {"lines": {}, "won_deals": str(NUMBER) if is_counted else "", "dailies": ""}
    return {"game.klondike-1": json.dumps(game), "stats.klondike-1": json.dumps(stats)}


def marks(page):
    page.today = "2027-01-20"
    calendar = page.calendar()
    return calendar["won"], calendar["late"]


def test_a_win_that_its_statistics_missed_marks_its_day():
    page = Page(legacy=first_release(is_won=True, is_counted=False))
    assert page.score() == (1, 1)
    assert marks(page.reloaded()) == ([DAY], [])


def test_an_old_tab_that_wins_days_later_marks_the_day_as_late():
    page = Page(legacy=first_release(is_won=False, is_counted=False))
    page = Page(stored=page.stored, legacy=first_release(True, True), now=LATER)
    assert marks(page) == ([DAY], [DAY])


def test_a_guessed_day_does_not_overrule_a_late_one():
    page = Page(now=LATER)
    page.today = "2027-01-20"
    opened(page, daily_link()).play(SHORT_WIN)
    page = Page(stored=page.stored, legacy=first_release(True, True), now=page.now)
    assert marks(page) == ([DAY], [DAY])


def test_an_old_tab_marks_its_day_after_a_reset():
    page = Page(legacy=first_release(is_won=False, is_counted=False))
    page.ask("reset_statistics")
    page = Page(stored=page.stored, legacy=first_release(True, True), now=page.now)
    assert marks(page) == ([DAY], [])
