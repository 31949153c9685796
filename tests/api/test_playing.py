"""A game through the engine's one door: history, the clock, counting, and what is saved."""

import json

import pytest

from solitaire.api import Engine
from solitaire.api.cards import card_views
from solitaire.api.requests import coaching
from solitaire.core.cards import DECK
from solitaire.core.position import Position
from solitaire.games import find_mode
from solitaire.player import history
from tests.support.games import SPOILED, WON, hinted_game, start_of, until_finish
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


def test_a_game_is_played_once_it_has_been_started_and_given_up():
    page = Page()
    page.insist("new_game")
    assert page.tallies()["played"] == 0
    assert page.play("draw").tallies()["played"] == 0
    page.insist("new_game")
    assert page.tallies()["played"] == 1
    assert [game["won"] for game in page.ask("statistics")["statistics"]["recent"]] == [False]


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
    assert (page.view["mode"], page.ask("parked")["parked"]) == ("crescent-5", {"klondike-1": 5})
    assert page.ask("switch", mode="klondike-1")["view"]["clock"] == 8_000
    assert page.ask("statistics")["statistics"]["recent"] == []


def test_a_link_with_moves_and_a_replay_of_a_won_deal_do_not_count():
    assert Page(f"{DEAL}/{WIN[0]}").play(WIN[1:]).tallies()["played"] == 0
    page = Page(DEAL).play(WIN)
    page.ask("open_link", link=DEAL)
    assert page.play(WIN).tallies()["played"] == 1


def test_a_shared_position_opens_as_it_was():
    page = Page("crescent-5/6").play(hinted_game("crescent-5", 6)[:40])
    assert Page(page.ask("links")["links"]["position"]).view["piles"] == page.view["piles"]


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
    page = Page(DEAL).play(WIN[:40])
    score = page.view["score"]
    page.play(WIN[40:100])
    assert page.view["score"] > score
    for _ in range(60):
        page.ask("undo")
    assert page.view["score"] == score == page.reloaded().view["score"]


def test_a_game_stops_at_the_most_moves_that_a_save_may_have(monkeypatch):
    monkeypatch.setattr(history, "MAX_MOVES", 3)
    assert "3 moves at most" in Page().play("draw draw draw").ask("move", move="draw")["error"]


@pytest.mark.parametrize(("name", "value"), [("theme", "pink"), ("sound", 1), ("nothing", True)])
def test_a_setting_refuses_what_it_does_not_offer(name, value):
    assert name in Page().ask("choose", name=name, value=value)["error"]


def test_text_reaches_the_page_as_an_id_and_values():
    engine, start = Engine(), {"now": 1, "today": "2027-01-15", "stored": {}, "seed": 1}
    reply = engine.handle(json.dumps({"op": "start", "link": "klondike-1/5", **start}))
    draw = {"op": "move", "move": "draw", "revision": json.loads(reply)["view"]["revision"]}
    reply = json.loads(engine.handle(json.dumps(start | draw)))
    rank, suit = reply["view"]["piles"][1]["cards"][0]["face"]
    values = {"rank": {"id": f"rank.{rank}"}, "suit": {"id": f"suit.{suit}"}}
    card = {"id": "card.name", "values": values}
    assert reply["said"] == [{"id": "klondike.announce.drew", "values": {"card": card}}]


def test_leave_to_end_one_game_does_not_end_another():
    page = Page(DEAL).play("draw")
    first = page.view["game"]
    page.insist("new_game")
    second = page.play("draw").view["game"]
    reply = page.ask("new_game", ending=first)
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
    (lost,) = page.ask("statistics")["statistics"]["recent"]
    assert lost["moves"] == page.ask("review_past", id=lost["id"])["view"]["review"]["moves"] == 20


def test_the_clock_keeps_its_time_and_stands_when_every_move_is_undone():
    page = Page(DEAL).play(WIN[:1])
    assert not page.ask("undo", clock=5_000)["view"]["clockRuns"]
    view = page.ask("move", move=WIN[0], clock=9_000)["view"]
    assert (view["clock"], view["clockRuns"]) == (5_000, True)


@pytest.mark.parametrize("op", ["undo", "redo", "finish"])
def test_a_request_that_cannot_act_says_why(op):
    reply = Page(DEAL).ask(op)
    assert reply["note"]
    assert "writes" not in reply


def test_card_ids_do_not_change_when_the_game_is_read_again():
    page = Page("crescent-3/1").play("shift")
    card_views.cache_clear()
    assert page.reloaded().view["piles"] == page.view["piles"]


def cards_in(view):
    return {card["id"]: card for pile in view["piles"] for card in pile["cards"]}


def test_a_tap_never_takes_a_king_from_one_bare_column_to_another():
    mode = find_mode("klondike-1")
    start = start_of(mode.name, 1)
    king, queen = (next(c for c in DECK if str(c) == face) for face in ("KS", "QH"))
    position = Position.of(start.roles, {"t1": (king, queen)}, dict.fromkeys(start.hidden, 0))
    cards = card_views(mode, mode.rules.deal(1))
    piles = cards.playable_piles(position, list(mode.rules.legal_moves(position)))
    head = next(pile for pile in piles if pile["name"] == "t1")["cards"][0]
    assert (len(head["drops"]), head.get("tap")) == (6, None)


def test_a_tap_on_the_hinted_card_is_the_hinted_move():
    page = Page("crescent-5/597061025/t4-aD.t14-kD.t5-t2").choose(winningHints=False)
    for _ in range(40):
        hint = page.answer("hint")["hint"]
        if "card" in hint:
            card = cards_in(page.ask("wait")["view"])[hint["card"]]
            assert card["drops"][card["tap"]] == hint["move"]
        assert page.play([hint["move"]]).view["hint"] is None


def test_the_stuck_notices_undo_goes_back_past_idle_moves_and_is_no_aid():
    deal = SPOILED["klondike-1"]
    moves = hinted_game("klondike-1", deal)
    page = Page(f"klondike-1/{deal}").play([*moves, *["draw"] * 30])
    page.answer("undo_idle")
    assert (page.view["moves"], page.think()["stuck"]) == (len(moves) - 1, False)
    assert json.loads(page.stored[page.view["game"]])["aided"] is False
    page = Page("klondike-3/143").play("draw draw draw")
    page.answer("undo_idle")
    assert page.view["moves"] == 0


@pytest.mark.parametrize("then", [["review", "resume"], ["resume"], ["redo"], ["switch"]])
def test_a_question_that_was_left_pending_never_acts_later(monkeypatch, then):
    monkeypatch.setattr(coaching, "SLICE", 0)
    deal = SPOILED["klondike-1"]
    page = Page(f"klondike-1/{deal}").play(hinted_game("klondike-1", deal))
    moves = page.view["moves"]
    assert page.ask("rewind")["view"]["thinking"]
    for op in then:
        page.ask(op)
    assert page.think()["moves"] == moves
