"""The running total is the sum of the finished games' scores, whatever happens around them."""

import pytest

from solitaire.player import ledger
from tests.support.games import WON, hinted_game
from tests.support.page import Page
from tests.support.players import opened, show

MODE = "vegas-1"
DEAL, WIN = f"{MODE}/{WON[MODE]}", hinted_game(MODE, WON[MODE])
HOME = [count for count, move in enumerate(WIN, 1) if "-f" in move]
THREE_HOME = WIN[: HOME[2]]


def points(page):
    return page.view["score"], page.view["total"]


def given_up(page):
    page.insist("new_game")
    return page.view["total"]


def test_a_deal_costs_52_each_card_home_earns_5_and_a_win_counts_once():
    page = Page(DEAL)
    assert points(page) == (-52, 0)
    assert points(page.play(THREE_HOME)) == (-37, 0)
    assert points(page.play(WIN[HOME[2] :])) == (208, 208)
    page.ask("undo")
    assert points(page) == (203, 208)
    page.ask("redo")
    page.ask("restart")
    assert given_up(page.play("draw")) == 208
    assert Page("vegas-3", page.stored).view["total"] == 0


@pytest.mark.parametrize(("op", "score"), [("undo", -42), ("restart", -52)])
def test_a_game_is_given_up_with_the_score_that_it_shows(op, score):
    page = Page(DEAL).play(THREE_HOME)
    page.ask(op)
    assert points(page) == (score, 0)
    assert f"score of {score} goes" in page.view["atStake"]
    assert given_up(page) == score
    statistics = page.reloaded().ask("statistics", mode=MODE)["statistics"]
    assert statistics["points"] == {"total": score, "average": score}
    assert statistics["recent"][0]["score"] == score


def test_a_parked_game_counts_when_it_is_given_up_from_the_list():
    page = Page(DEAL).play(THREE_HOME)
    key = page.view["game"]
    assert points(opened(page, f"{MODE}/1")) == (-52, 0)
    page.insist("give_up", key=key)
    assert page.view["total"] == -37


def test_practice_and_untouched_deals_count_for_nothing():
    assert given_up(Page(DEAL)) == 0
    assert given_up(Page(f"{DEAL}/{'.'.join(THREE_HOME)}").play("draw")) == 0
    assert given_up(show(Page(DEAL))) == 0


def test_the_solver_earns_no_points():
    page = show(Page(DEAL).play(THREE_HOME), moves=60)
    assert sum(len(page.faces(f"f{n}")) for n in range(1, 5)) > 3
    assert points(page) == points(page.reloaded()) == (-37, 0)
    assert given_up(page.reloaded()) == -37


def test_a_game_that_two_devices_give_up_counts_once():
    page = Page(DEAL).play(THREE_HOME)
    other = Page(seed=2)
    other.load(page.export())
    other.ask("switch", mode=MODE)
    assert points(other) == (-37, 0)
    assert (given_up(page), given_up(other)) == (-37, -37)
    page.load(other.export())
    assert page.view["total"] == page.reloaded().view["total"] == -37


def test_totals_survive_folding_and_repeated_imports_and_a_reset_clears_them(monkeypatch):
    monkeypatch.setattr(ledger, "KEPT_RESULTS", 2)
    here, there = Page(DEAL), Page(DEAL, seed=2)
    for page, games in ((here, 5), (there, 4)):
        for _ in range(games):
            given_up(opened(page, DEAL).play(THREE_HOME))
    for _ in range(2):
        here.load(there.export())
        assert here.view["total"] == here.reloaded().view["total"] == 9 * -37
    opened(here, DEAL).play(THREE_HOME).ask("reset_statistics", mode=MODE)
    assert points(here) == (-37, 0)
    assert given_up(here) == -37


def test_a_mode_without_a_stake_has_no_total():
    assert points(Page("klondike-1/1")) == (0, None)
