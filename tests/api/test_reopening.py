"""A result is that of the first win, and can be had again for as long as its game is listed."""

import json

import pytest

from tests.support.games import DATA
from tests.support.page import Page
from tests.support.players import (
    DEAL,
    SHORT_WIN,
    WIN,
    daily_link,
    lose,
    make_wins_short,
    opened,
    show,
)

MODE = "klondike-1"
SHOWN = ("deal", "daily", "moves", "time", "unaided", "withoutUndo", "link")


@pytest.fixture(autouse=True)
def _quick_par(monkeypatch):
    monkeypatch.setattr("solitaire.analysis.verdicts.shortest_known.__defaults__", (100,))


@pytest.fixture
def won(monkeypatch):
    """Returns a page that has won today's deal in 1:05."""
    make_wins_short(monkeypatch)
    page = Page(daily_link()).play(SHORT_WIN[:-1])
    page.ask("move", move=SHORT_WIN[-1], clock=65_400)
    return page


def shown(result):
    return {name: result[name] for name in SHOWN}


def finish_again(page):
    page.ask("undo")
    page.ask("redo", clock=300_000)


def review(page):
    page.ask("review")
    page.ask("resume")


def play_longer(page):
    page.ask("undo")
    page.answer("chances")
    piles = page.view["piles"]
    taps = [card["drops"][card["tap"]] for p in piles[2:] for card in p["cards"] if "tap" in card]
    page.play([taps[0], "draw"])


def win_others(page):
    key = page.view["game"]
    page.ask("undo")
    for days_ahead in (-1, -2):
        opened(page, daily_link(days_ahead)).play(SHORT_WIN)
    page.ask("take_up", key=key)
    page.ask("redo")


@pytest.mark.parametrize("since", [finish_again, review, play_longer, win_others])
def test_nothing_after_the_first_win_changes_its_result(won, since):
    first = won.view["result"]
    assert first["link"] == f"#{daily_link()}?beat=3m65su"
    since(won)
    result = won.reloaded().view["result"]
    assert (shown(result), result["notable"]) == (shown(first), first["notable"])
    assert result["counted"]


def test_the_solver_does_not_take_over_a_game_that_has_been_won():
    page = Page(DEAL).play(WIN)
    first = page.think()["result"]
    page.ask("undo")
    assert show(page).view["result"] == first | {"endedBySolver": True}


def test_the_list_and_the_calendar_give_the_result_on_any_device(won):
    first, other = shown(won.view["result"]), Page(seed=7)
    won.ask("new_game")
    other.load(won.export())
    for page in (won.reloaded(), other):
        (game,) = page.ask("statistics")["statistics"]["recent"]
        assert shown(page.ask("result", mode=MODE, id=game["id"])["result"]) == first
        assert shown(page.ask("result", mode=MODE, day=page.today)["result"]) == first


@pytest.mark.parametrize("op", ["wait", "reset_statistics"])
def test_a_days_result_outlasts_the_list_and_a_replay(won, monkeypatch, op):
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 2)
    first = shown(won.view["result"])
    won.ask("new_game")
    lose(won, 3).ask(op)
    opened(won, daily_link()).play(SHORT_WIN)
    assert shown(won.reloaded().ask("result", mode=MODE, day=won.today)["result"]) == first


def test_a_day_that_version_2_marked_has_its_result():
    page = Page(stored=json.loads((DATA / "stored-v2.json").read_text()))
    (mode,) = (of["mode"] for of in page.calendar()["modes"] if of["won"])
    assert "?beat=" in page.ask("result", mode=mode, day="2026-12-26")["result"]["link"]


@pytest.mark.parametrize("which", [{"day": "2027-01-14"}, {"day": "soon"}, {"id": "1-a"}, {}])
def test_a_result_that_there_never_was_is_an_error(won, which):
    assert "error" in won.ask("result", mode=MODE, **which)


def test_an_earlier_win_gets_the_par_that_it_had():
    page = Page(DEAL).play(WIN)
    par = page.think()["result"]["par"]
    page = page.reloaded("crescent-3")
    while "par" not in page.ask("par", mode=MODE, deal=5, moves=len(WIN)):
        pass
    assert page.reply["par"] == par


def test_a_friends_link_to_a_deal_that_is_won_brings_both_results(won):
    first, link = shown(won.view["result"]), f"{daily_link()}?beat=150m200s"
    for reply in (won.reloaded(link).started, won.ask("open_link", link=link)):
        assert (shown(reply["result"]), reply["result"]["toBeat"]["moves"]) == (first, 150)
    assert "result" not in won.ask("open_link", link="klondike-1/9?beat=150m200s")


def test_of_a_win_that_has_left_the_list_a_link_is_still_set_against_the_moves(won, monkeypatch):
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 2)
    opened(won, DEAL).play(SHORT_WIN).ask("new_game")
    result = lose(won, 3).ask("open_link", link=f"{DEAL}?beat=150m200s")["result"]
    assert (result["moves"], result["time"], result["link"]) == (3, None, f"#{DEAL}")


@pytest.mark.parametrize("own_last", [0, 2])
def test_after_show_me_the_result_says_who_moved_and_that_it_will_be_a_loss(own_last):
    page = show(Page(DEAL).play(WIN[:-5]), moves=5)
    for _ in range(own_last):
        page.ask("undo")
    if own_last:
        page.ask("finish")
    result = page.reloaded().view["result"]
    assert (result["winner"], result["moves"]) == ("nobody", len(WIN))
    assert (result["solverMoves"], result["endedBySolver"]) == (5 - own_last, not own_last)
    assert result["countsAsLoss"]
    page.insist("new_game")
    assert page.score() == (1, 0)


def test_after_show_me_in_practice_the_result_threatens_no_loss():
    result = show(Page(f"{DEAL}/{'.'.join(WIN[:-3])}")).view["result"]
    assert (result["winner"], result["counted"], result["countsAsLoss"]) == ("nobody", False, False)
