"""A game through the engine's one door: history, the clock, counting, and what is saved."""

import pytest

from solitaire import session
from tests.support.games import SPOILED, WON, hinted_game, until_finish
from tests.support.page import Page

DEAL = f"klondike-1/{WON['klondike-1']}"
WIN = hinted_game("klondike-1", WON["klondike-1"])


def test_a_first_visit_deals_and_saves():
    page = Page()
    assert (page.view["mode"], page.view["newcomer"]) == ("klondike-1", True)
    assert page.reloaded().view["piles"] == page.view["piles"]
    assert Page(seed=9).view["deal"] != page.view["deal"]


def test_starting_again_writes_nothing():
    assert "writes" not in Page().play("draw").reloaded().started


def test_undo_and_redo_survive_a_reload():
    page = Page(DEAL).play(WIN[:30])
    after = page.view["piles"]
    page.ask("undo")
    page = page.reloaded()
    assert page.ask("redo")["view"]["piles"] == after
    for _ in range(30):
        page.ask("undo")
    assert (page.view["piles"], page.view["canUndo"]) == (Page(DEAL).view["piles"], False)


def test_draw_undo_draw_gives_the_same_cards_across_a_turn_of_the_waste():
    page = Page("klondike-3/3").play(hinted_game("klondike-3", 3)[:25])
    for _ in range(12):
        drawn = page.play("draw").faces("w")
        page.ask("undo")
        assert page.play("draw").faces("w") == drawn


def test_a_stale_request_and_an_illegal_move_change_nothing():
    page = Page(DEAL)
    seen = page.view["revision"]
    stored = dict(page.play("draw").stored)
    assert "writes" not in page.ask("move", move="draw", revision=seen)
    assert page.ask("move", move="t1-t1")["error"] == '"t1-t1" is not a legal move here'
    assert page.stored == stored


def test_the_clock_runs_from_the_first_move_until_the_win():
    page = Page(DEAL)
    assert page.ask("move", move=WIN[0], clock=9_000)["view"]["clock"] == 0
    assert page.ask("move", move=WIN[1], clock=4_000)["view"]["clockRuns"]
    page.play(WIN[2:])
    assert page.ask("parked", clock=9_000)["view"]["clock"] == page.tallies()["bestTime"] == 4_000


def test_restart_zeroes_the_counters_and_redo_takes_it_back_even_after_a_reload():
    page = Page(DEAL).play(WIN[:60])
    view = page.ask("restart", clock=70_000)["view"]
    assert (view["moves"], view["clock"], view["clockRuns"]) == (0, 0, False)
    page.ask("undo")
    view = page.reloaded().ask("redo")["view"]
    assert (view["moves"], view["clock"]) == (60, 70_000)


def test_a_game_is_played_from_its_first_move_and_lost_when_replaced():
    page = Page()
    page.insist("new_game")
    assert page.tallies()["played"] == 0
    assert page.play("draw").tallies()["played"] == 1
    page.insist("new_game")
    assert [game["won"] for game in page.ask("statistics")["data"]["recent"]] == [False]


def test_winning_one_game_again_and_again_is_one_win():
    page = Page(DEAL).play(WIN)
    page.ask("restart")
    page.play(WIN).ask("undo")
    tallies = page.play(WIN[-1:]).reloaded().tallies()
    assert (tallies["played"], tallies["won"], tallies["rate"], tallies["streak"]) == (1, 1, 100, 1)


@pytest.mark.parametrize("mode", ["klondike-1", "crescent-5"])
def test_a_move_is_answered_before_auto_complete_has_been_worked_out(mode):
    page = Page(f"{mode}/{WON[mode]}").play(until_finish(mode, WON[mode]))
    assert page.view["canFinish"] is None
    assert page.think()["canFinish"] is True


def test_auto_complete_counts_each_card_as_a_move():
    page = Page(DEAL).play(until_finish("klondike-1", WON["klondike-1"]))
    before, left = page.view["moves"], sum(len(page.faces(f"t{n}")) for n in range(1, 8))
    assert len(page.ask("finish")["order"]) == left
    assert page.tallies()["fewestMoves"] == before + left


def test_a_faster_win_is_a_record():
    page = Page("klondike-1/2")
    first, *rest = hinted_game("klondike-1", 2)
    page.play([first]).clock = 90_000
    assert not page.play(rest).view["result"]["bestTime"]
    page.ask("open_link", link=DEAL)
    result = page.play(WIN).view["result"]
    assert (result["bestTime"], result["fewestMoves"], result["unaided"]) == (True, True, True)


def test_switching_parks_a_game_with_its_clock():
    page = Page(DEAL).play(WIN[:5])
    page.ask("switch", mode="crescent-5", clock=8_000)
    page = page.reloaded()
    assert (page.view["mode"], page.ask("parked")["data"]) == ("crescent-5", {"klondike-1": 5})
    assert page.ask("switch", mode="klondike-1")["view"]["clock"] == 8_000
    assert page.ask("statistics")["data"]["recent"] == []


def test_a_link_asks_before_it_ends_a_started_game():
    page = Page(DEAL)
    assert "confirm" not in page.ask("open_link", link="#klondike-1/8")
    page.play("draw").ask("switch", mode="crescent-3")
    question = page.ask("open_link", link="#klondike-1/9")["confirm"]
    assert "Klondike (draw one)" in question["text"]
    assert page.view["mode"] == "crescent-3"
    assert page.insist("open_link", link="#klondike-1/9")["view"]["deal"] == 9


def test_a_link_with_moves_and_a_replay_of_a_won_deal_do_not_count():
    assert Page(f"{DEAL}/{WIN[0]}").play(WIN[1:]).tallies()["played"] == 0
    page = Page(DEAL).play(WIN)
    page.ask("open_link", link=DEAL)
    assert page.play(WIN).tallies()["played"] == 1


def test_a_shared_position_opens_as_it_was():
    page = Page("crescent-5/6").play(hinted_game("crescent-5", 6)[:40])
    assert Page(page.ask("links")["data"]["position"]).view["piles"] == page.view["piles"]


def test_the_stuck_notice_follows_a_move_without_holding_it_up():
    deal = SPOILED["klondike-1"]
    page = Page(f"klondike-1/{deal}").play(hinted_game("klondike-1", deal))
    assert page.view["stuck"] is None
    assert page.think()["stuck"]


def first_automatic_move(page):
    for move in WIN:
        before = page.view
        if page.play([move]).view["moves"] > before["moves"] + 1:
            return before
    raise AssertionError("nothing was played automatically")


def test_automatic_moves_are_undone_and_redone_with_the_move_that_set_them_off():
    page = Page(DEAL).choose(autoplay=True)
    before, after = first_automatic_move(page), page.view
    page = page.reloaded()
    assert page.ask("undo")["view"]["piles"] == before["piles"]
    assert page.ask("redo")["view"]["piles"] == after["piles"]


def test_a_card_brought_down_stays_down_under_automatic_play():
    page = Page("klondike-1/2").play(until_finish("klondike-1", 2))
    page.ask("finish")
    for _ in range(4):
        page.ask("undo")
    page.choose(autoplay=True)
    down = next(
        m
        for p in page.view["piles"]
        if p["name"][0] == "f"
        for m in p["cards"][-1]["drops"].values()
    )
    face = page.faces(down[:2])[-1]
    assert page.play([down]).faces(down[3:])[-1] == face


def test_undo_takes_points_back():
    page = Page(DEAL).choose(scoring=True).play(WIN[:40])
    score = page.view["score"]
    page.play(WIN[40:100])
    assert page.view["score"] > score
    for _ in range(60):
        page.ask("undo")
    assert page.view["score"] == score == page.reloaded().view["score"]


def test_a_game_stops_at_the_most_moves_that_a_save_may_have(monkeypatch):
    monkeypatch.setattr(session, "MAX_MOVES", 3)
    assert "more than 3 moves" in Page().play("draw draw draw").ask("move", move="draw")["error"]


@pytest.mark.parametrize(("name", "value"), [("theme", "pink"), ("sound", 1), ("nothing", True)])
def test_a_setting_refuses_what_it_does_not_offer(name, value):
    assert name in Page().ask("choose", name=name, value=value)["error"]


def test_a_catalogue_overrides_the_english():
    page = Page("klondike-1/5", catalogue={"Drew {card}.": "{card} gezogen."})
    assert page.ask("move", move="draw")["said"][0].endswith(" gezogen.")
    assert Page("klondike-1/5").ask("move", move="draw")["said"][0].startswith("Drew ")


@pytest.mark.parametrize("op", ["new_game", "open_link", "daily"])
def test_leave_to_end_one_game_does_not_end_another(op):
    page = Page(DEAL).play("draw")
    first = page.view["game"]
    page.insist("new_game")
    second = page.play("draw").view["game"]
    reply = page.ask(op, link="9", day=page.today, ending=first)
    assert reply["confirm"]["ending"] == reply["view"]["game"] == second


def test_undoing_everything_and_restarting_does_not_give_a_win_in_no_time():
    page = Page(DEAL).play(WIN[:-2])
    page.ask("move", move=WIN[-2], clock=600_000)
    while page.view["canUndo"]:
        page.ask("undo")
    assert page.ask("restart")["view"]["clock"] == 0
    while page.view["canRedo"]:
        page.ask("redo")
    assert page.play(WIN[-1:]).tallies()["bestTime"] == 600_000


def test_a_game_that_is_given_up_after_a_restart_can_still_be_reviewed():
    page = Page(DEAL).play(WIN[:20])
    page.ask("restart")
    page.insist("new_game")
    (lost,) = page.ask("statistics")["data"]["recent"]
    assert lost["moves"] == page.ask("review_past", id=lost["id"])["view"]["review"]["moves"] == 20
