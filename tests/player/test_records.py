"""Records, stars and the figures of skill come from play without help."""

import pytest

from solitaire.formats.results import Bests, Totals
from tests.support.page import Page
from tests.support.players import DEAL, SHORT_WIN, WIN, make_wins_short, opened


def win(page, deal, seconds, *, helped=False):
    opened(page, f"klondike-1/{deal}").play(SHORT_WIN[:1])
    if helped:
        page.answer("chances")
    page.clock = seconds * 1000
    return page.play(SHORT_WIN[1:]).view["result"]


def bests(page):
    return page.ask("statistics")["statistics"]["bests"]["time"]


def test_a_win_with_help_counts_and_keeps_its_streak_but_sets_no_record(monkeypatch):
    make_wins_short(monkeypatch)
    page = Page()
    win(page, 1, 60)
    result = win(page, 2, 5, helped=True)
    assert not any(result[name] for name in ("bestTime", "withoutUndo", "unaided"))
    assert (page.tallies()["won"], page.tallies()["streak"]) == (2, 2)
    assert bests(page) == {"own": 60_000, "other": 5_000, "hadHelp": True}
    assert win(page, 3, 30)["notable"] == "Your fastest win yet."
    assert bests(page.reloaded())["own"] == 30_000


@pytest.mark.slow
def test_a_win_with_help_gets_no_stars_and_no_best_on_its_deal():
    page = Page(DEAL)
    page.answer("hint")
    assert page.play(WIN).think()["result"]["par"] is None
    page.ask("new_game")
    assert opened(page, DEAL).play(WIN).view["result"]["earlierBest"] is None


def test_help_on_an_untouched_deal_is_not_forgotten_with_the_deal(monkeypatch):
    make_wins_short(monkeypatch)
    page = Page("klondike-1/1")
    page.answer("chances")
    page.ask("new_game")
    assert not win(page.reloaded(), 1, 9)["unaided"]


@pytest.mark.parametrize(
    ("unaided", "own", "helped"),
    [(3, Bests(40, 90), Bests()), (0, Bests(), Bests(40, 90)), (1, Bests(), Bests())],
)
def test_an_older_best_is_the_player_s_own_only_if_all_those_wins_were(unaided, own, helped):
    sums = {"through": 1, "played": 5, "won": 3, "ms": 200, "moves": 300, "earned": 0}
    older = sums | {"unaided": unaided, "best_ms": 40, "fewest_moves": 90, "counts": {}}
    totals = Totals.from_json(older)
    assert (totals.own, totals.helped, totals.best_ms) == (own, helped, 40)
    assert Totals.from_json(totals.to_json()) == totals


def test_the_running_total_says_how_much_of_it_had_help():
    page = Page("vegas-1/1").play("draw")
    page.answer("chances")  # No move follows this, so it has helped with none.
    page.insist("new_game")
    page.answer("hint")
    page.play("draw")
    helped = page.view["score"]
    page.insist("new_game")
    statistics = page.ask("statistics")["statistics"]
    assert (statistics["helpedPoints"], statistics["helpUnknown"]) == (helped, 0)
    assert statistics["totals"] == [0, -52, -52 + helped]
