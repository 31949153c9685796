"""Nothing but the player ends a game: links, daily deals and replays park it."""

import pytest

from solitaire.api.requests import games
from solitaire.formats.layouts import layout_text
from solitaire.games import find_mode
from tests.support.games import start_of
from tests.support.page import Page
from tests.support.players import DEAL, WIN, lose, opened, show, solve_table

DAILY = find_mode("klondike-1").listed("daily")[45]
"""That of the page's today, 15 January 2027."""


def saved_games(page):
    return sum(key.startswith("game.") for key in page.stored)


@pytest.mark.parametrize(
    ("op", "details"),
    [
        ("open_link", {"link": "klondike-1/9"}),
        ("open_link", {"link": "#crescent-3/9/shift"}),
        ("open_link", {"link": f"{DEAL}/draw"}),
        ("daily", {}),
    ],
)
def test_another_deal_opens_at_once_and_the_way_back_outlasts_a_restart(op, details):
    page = Page(DEAL).play(WIN[:9])
    mine = page.ask("undo", clock=43_000)["view"]
    assert page.ask(op, **details)["view"]["game"] != mine["game"]
    page = page.reloaded()
    assert page.view["canGoBack"]
    assert page.ask("go_back")["view"] == mine
    assert (saved_games(page), page.score()) == (1, (0, 0))


def test_the_way_back_leads_through_each_game_that_was_begun():
    page = opened(Page(DEAL).play("draw"), "8").play("draw")
    opened(opened(page, "9"), "10")
    assert [page.ask("go_back")["view"]["deal"] for _ in range(2)] == [8, 5]
    assert (page.view["canGoBack"], sorted(page.unfinished())) == (False, [(5, 1), (8, 1)])


def test_ones_own_link_changes_nothing_or_finds_the_parked_game():
    page = Page(DEAL).play(WIN[:9])
    mine, link = page.view, page.ask("links")["links"]["position"]
    assert "writes" not in page.ask("open_link", link=link)
    assert "writes" not in page.reloaded(link).started
    assert opened(opened(page, "9"), link).view == mine


def test_a_modes_link_leads_to_the_players_own_game_past_any_visit():
    page = opened(Page(DEAL).play("draw"), "klondike-1/9/draw").play("draw")
    assert page.reloaded("klondike-1").view["deal"] == 5
    page.ask("switch", mode="crescent-3")
    assert page.ask("switch", mode="klondike-1")["view"]["deal"] == 5


def test_untouched_and_won_games_do_not_pile_up():
    page = Page()
    for deal in range(1, 6):
        opened(page, f"crescent-3/{deal}").ask("switch", mode="klondike-3")
        page.ask("new_game")
        opened(page, DEAL).play(WIN if deal < 3 else ())
    assert (saved_games(page), page.unfinished()) == (3, [])


def typed_layout():
    page = Page("freecell/1")
    page.ask("open_layout", text=layout_text(find_mode("freecell"), start_of("freecell", 617)))
    return page


@pytest.mark.parametrize(
    ("op", "details"),
    [("switch", {"mode": "crescent-3"}), ("open_link", {"link": "2"}), ("daily", {})],
)
def test_a_typed_layout_is_kept_though_it_is_untouched(op, details):
    page, other = typed_layout(), Page(seed=7)
    piles = page.view["piles"]
    page.ask(op, **details)
    other.load(page.export())
    for each in (page.reloaded(), other):
        assert each.unfinished() == [(None, 0)]
        assert each.ask("switch", mode="freecell")["view"]["piles"] == piles


def test_a_typed_layout_goes_only_when_the_player_agrees():
    page = typed_layout()
    assert "layout that you entered" in page.ask("new_game")["confirm"]["cost"]
    page.insist("new_game")
    assert (page.unfinished(), page.score()) == ([], (0, 0))


def test_two_tabs_each_keep_their_untouched_deal_until_it_is_played():
    first = Page("crescent-3/1")
    second = first.reloaded(DEAL)
    for tab, deal in [(first, 1), (second, 5)]:
        tab.stored = second.stored
        reply = tab.ask("start", stored=tab.stored, seed=deal, showing=tab.view["game"])
        assert (reply["view"]["deal"], "writes" in reply) == (deal, False)
    assert first.play("shift").reloaded().unfinished() == [(1, 1)]


def test_the_list_resumes_and_gives_up_and_says_the_cost_first():
    page = opened(Page(DEAL).play(WIN[:20]), "crescent-3/4").play("shift")
    newer, older = page.ask("unfinished", skip=0)["unfinished"]["games"]
    assert [older[key] for key in ("mode", "moves", "home", "cards")] == ["klondike-1", 20, 1, 52]
    assert (newer["home"], newer["cards"], newer["isOnTable"]) == (0, 96, True)
    assert page.ask("take_up", key=older["key"])["view"]["moves"] == 20
    assert "counts as a loss" in page.ask("give_up", key=newer["key"])["confirm"]["cost"]
    assert page.score(mode="crescent-3") == (0, 0)
    page.insist("give_up", key=newer["key"])
    assert (page.score(mode="crescent-3"), page.unfinished()) == ((1, 0), [(5, 20)])
    assert page.insist("give_up", key=older["key"])["view"]["moves"] == 0
    assert "no longer here" in page.ask("take_up", key=older["key"])["error"]


def test_at_the_limit_the_player_is_asked_and_no_game_is_dropped(monkeypatch):
    monkeypatch.setattr(games, "MOST_UNFINISHED", 10)
    page = Page()
    for deal in range(1, 11):
        opened(page, str(deal)).play("draw")
    assert "deal 1, at move 1" in page.ask("open_link", link="11")["confirm"]["reason"]
    assert "confirm" in page.reloaded("klondike-1/11").started
    assert len(page.unfinished()) == 10
    assert page.insist("open_link", link="11")["view"]["deal"] == 11
    assert (page.unfinished()[-1], page.score()) == ((2, 1), (1, 0))


def test_a_game_parked_while_others_finish_gets_its_win_and_is_the_latest(monkeypatch):
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 4)
    page = Page(DEAL).play(WIN[:-1])
    key = page.view["game"]
    lose(opened(page, "9"), 9).ask("take_up", key=key)
    page.play(WIN[-1:])
    won_at, statistics = page.now, page.ask("statistics")["statistics"]
    assert [statistics["tallies"][name] for name in ("played", "won", "streak")] == [10, 1, 1]
    assert statistics["recent"][0]["finished"] == won_at


def test_the_tile_and_the_chart_have_one_win_rate_with_a_game_open():
    page = Page(DEAL).play(WIN)
    page.ask("new_game")
    statistics = lose(page, 2).play("draw").ask("statistics")["statistics"]
    assert statistics["tallies"]["rate"] == statistics["rates"][-1] == 33


def test_show_me_on_an_untouched_deal_is_practice_and_keeps_the_streak():
    page = opened(Page(DEAL).play(WIN), "2")
    assert page.view["showMeCost"] == "practice"
    assert not show(page).view["counts"]
    assert "confirm" not in page.ask("new_game")
    assert [page.tallies()[name] for name in ("played", "streak")] == [1, 1]


def test_show_me_in_a_started_game_says_that_it_is_a_loss():
    page = Page(DEAL).play(WIN[:1])
    assert page.view["showMeCost"] == "loss"
    assert "counts as a loss" in show(page).view["atStake"]
    page.insist("new_game")
    assert page.score() == (1, 0)


@pytest.mark.parametrize("first", ["", "draw"])
def test_after_show_me_todays_deal_is_dealt_afresh_to_be_won_as_aided(first):
    page = Page()
    page.ask("daily")
    assert ("confirm" in show(page.play(first)).ask("daily")) == bool(first)
    view = page.insist("daily")["view"]
    assert (page.score(), page.unfinished()) == ((len(first.split()), 0), [])
    assert (view["deal"], view["moves"], view["counts"]) == (DAILY, 0, True)
    result = solve_table(page).view["result"]
    assert (result["counted"], result["unaided"], page.view["wonDay"]) == (True, False, page.today)


def test_watching_the_solver_makes_a_parked_game_of_that_deal_aided():
    page = show(opened(Page(DEAL).play(WIN[:1]), f"{DEAL}/draw"))
    page.ask("go_back")
    assert not page.play(WIN[1:]).view["result"]["unaided"]


def test_a_result_to_beat_joins_the_game_of_that_deal_that_is_under_way():
    view = opened(Page(DEAL).play(WIN[:5]), f"{DEAL}?beat=150m200s").view
    assert (view["moves"], view["toBeat"]["moves"]) == (5, 150)


def test_a_won_game_that_is_being_played_again_outlasts_a_change_of_mode():
    page = Page(DEAL).play(WIN)
    page.ask("restart")
    page.play(WIN[:9]).ask("switch", mode="crescent-3")
    assert page.ask("switch", mode="klondike-1")["view"]["moves"] == 9


def test_tomorrows_deal_from_a_link_marks_its_day_if_it_is_won_on_it():
    page = Page(f"klondike-1/{find_mode('klondike-1').listed('daily')[46]}")
    page.today = "2027-01-16"
    assert solve_table(page).view["wonDay"] == page.today


def test_todays_deal_goes_on_where_it_was_left():
    page = Page()
    page.ask("daily")
    page.play("draw").ask("switch", mode="crescent-3")
    assert page.ask("daily", mode="klondike-1")["view"]["moves"] == 1


def test_a_daily_deal_won_through_replay_marks_its_day():
    page = Page()
    page.ask("daily")
    solve_table(opened(lose(page), str(DAILY)))
    calendar = page.calendar()
    assert (calendar["won"], calendar["late"], calendar["streak"]) == ([page.today], [], 1)


def test_a_link_to_a_finished_game_is_nobodys_win():
    page = Page(f"{DEAL}/{'.'.join(WIN)}")
    assert (page.view["result"]["winner"], page.view["counts"]) == ("link", False)
    assert page.score() == (0, 0)


def test_new_game_says_what_it_costs_and_nothing_of_a_game_that_was_won():
    page = Page(DEAL).play(WIN)
    assert page.ask("restart")["view"]["atStake"] is None
    assert "confirm" not in page.ask("new_game")
    assert "ends your streak of 1" in page.play("draw").ask("new_game")["confirm"]["cost"]
    assert "practice" in opened(page, DEAL).play("draw").ask("new_game")["confirm"]["cost"]


def test_after_a_reset_unfinished_games_go_on_and_count():
    page = opened(Page(DEAL).play(WIN), "9").play("draw")
    page.ask("reset_statistics")
    assert page.reloaded().score() == (0, 0)
    assert lose(page).score() == (1, 0)


@pytest.mark.parametrize("link", ["", "klondike-1/9"])
def test_the_time_since_the_last_move_is_taken_at_the_start(link):
    page = Page(DEAL).play("draw")
    note = {"showing": page.view["game"], "revision": page.view["revision"], "clock": 43_000}
    assert page.reloaded(link, **note).ask("go_back")["view"]["clock"] == 43_000


@pytest.mark.parametrize("field", ["clock", "now", "today"])
@pytest.mark.parametrize("bad", [None, -5, 1e300, 2**53, "soon", 1.5])
def test_a_bad_clock_stops_no_move(field, bad):
    page = Page(DEAL).play(WIN[:-2])
    for move in WIN[-2:]:
        page.ask("move", move=move, **{field: bad})
    assert page.reloaded().score() == (1, 1)
