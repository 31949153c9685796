"""Par, what a result leads with, results to beat, and the figures that show progress."""

import pytest

from solitaire.games import all_modes
from solitaire.player.par import stars
from tests.support.games import hinted_game
from tests.support.page import Page
from tests.support.players import DEAL, WIN, lose, opened, solve_table


@pytest.fixture(autouse=True)
def _quick_par(monkeypatch):
    monkeypatch.setattr("solitaire.analysis.verdicts.shortest_known.__defaults__", (100,))


def test_the_scale_of_stars():
    assert [stars(moves, 100) for moves in (90, 115, 116, 140, 141, 900)] == [3, 3, 2, 2, 1, 1]


def test_par_is_worked_out_after_the_win_and_kept():
    page = Page(DEAL).play(WIN)
    assert page.view["result"]["par"] is None
    par = page.think()["result"]["par"]
    assert 76 <= par["moves"] < len(WIN)
    assert par["stars"] == stars(len(WIN), par["moves"])
    assert page.reloaded().view["result"]["par"] == par


def test_a_replay_is_set_against_ones_own_best_on_that_deal():
    idle = ["draw"] * 25
    page = Page(DEAL).play([*idle, *WIN])
    result = opened(page, DEAL).play(WIN).view["result"]
    assert (result["earlierBest"], result["notable"]) == (
        len(WIN) + 25,
        "Your best on this deal.",
    )
    assert opened(page, DEAL).play([*idle, *WIN]).view["result"]["earlierBest"] == len(WIN)
    assert page.tallies()["fewestMoves"] == len(WIN) + 25


def test_a_result_says_the_one_most_notable_thing():
    page = Page(DEAL).play(WIN)
    assert page.view["result"]["notable"] == "Milestone: A win without help or Undo."
    opened(page, "klondike-3/3").play(hinted_game("klondike-3", 3))
    assert page.view["result"]["notable"] == "Your first win in this mode."
    page.ask("daily", day="2027-01-14")
    solve_table(page).ask("daily")
    page.play("draw").ask("undo")
    notable = solve_table(page).view["result"]["notable"]
    assert notable == "Today’s deal is won. That makes 2 days in a row."


def test_a_shared_result_is_one_to_beat_and_enters_no_statistic():
    sender = Page(DEAL).play(WIN[:-1])
    link = sender.ask("move", move=WIN[-1], clock=252_900)["view"]["result"]["link"]
    assert link == f"#{DEAL}?beat={len(WIN)}m252su"
    page = Page(f"https://example.org/{link}&utm_source=chat).").reloaded()
    assert (page.view["deal"], page.view["moves"], page.score()) == (5, 0, (0, 0))
    assert page.play(WIN).view["toBeat"] == {"moves": len(WIN), "time": 252_000, "unaided": True}
    assert (page.score(), page.tallies()["bestTime"]) == ((1, 1), 0)


@pytest.mark.parametrize("claim", ["<b>m1s", "0m1s", "1m", f"1m{'9' * 30}s", "-5m1s"])
def test_a_claim_that_makes_no_sense_leaves_a_plain_deal(claim):
    view = Page(f"{DEAL}?beat={claim}").view
    assert (view["deal"], view["toBeat"]) == (5, None)


def test_a_game_that_began_in_the_middle_has_no_par_and_no_link():
    result = Page(f"{DEAL}/{WIN[0]}").play(WIN[1:]).think()["result"]
    assert (result["isRated"], result["par"], result["link"]) == (False, None, None)


def test_any_modes_win_keeps_the_overall_streak_and_a_late_one_is_marked():
    page = Page()
    page.ask("daily", mode="klondike-3", day="2027-01-14")
    assert solve_table(page).view["wonDay"] is None
    page.ask("daily", mode="klondike-1")
    solve_table(page).ask("switch", mode="crescent-3")
    other = Page(seed=7)
    other.load(page.export())
    calendar = other.calendar()
    assert (calendar["streak"], calendar["late"], other.view["wonDay"]) == (
        2,
        ["2027-01-14"],
        page.today,
    )
    assert [of["streak"] for of in calendar["modes"]] == [1, 1] + [0] * (len(all_modes()) - 2)


def test_statistics_split_by_kind_of_deal_and_leave_out_what_is_not_known():
    page = Page("klondike-3/3").play(hinted_game("klondike-3", 3))
    lose(opened(page, "143"))
    lose(opened(page, "7")).ask("new_game", deals="easy")
    lose(page)
    statistics = page.ask("statistics")["statistics"]
    assert [(kind, s["part"], s["whole"]) for kind, s in statistics["kinds"]] == [
        ("easy", 0, 1),
        ("chosen", 1, 3),
    ]
    assert (statistics["winnable"]["whole"], statistics["undecided"]) == (2, 2)
    page.choose(deals="random").think()
    statistics = page.reloaded().ask("statistics")["statistics"]
    assert [game["wasWinnable"] for game in statistics["recent"]] == [True, True, False, None]
    assert (statistics["winnable"], statistics["undecided"]) == (
        {"part": 1, "whole": 3, "rate": 33},
        0,
    )
    assert statistics["withoutUndo"]["rate"] == 100
    assert opened(page, "143").ask("statistics")["statistics"]["recent"][2]["wasWinnable"] is None
