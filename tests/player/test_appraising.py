"""A finished game gets its accuracy and its rating, and no aid can raise that."""

import json
from functools import cache

import pytest

from solitaire.formats.appraisals import appraisal_text, parse_appraisal
from solitaire.player.skill import skill_in
from tests.support.games import hinted_game
from tests.support.page import Page
from tests.support.players import opened

pytestmark = pytest.mark.slow

LINK, MOVES = "klondike-3/5", hinted_game("klondike-3", 5)
"""A lost game, whose costliest move is its 77th."""


def given_up(page):
    page.insist("new_game")
    return page


def results(page):
    page.think()
    player = page._engine._player
    return player.statistics[player.game.mode].results


def appraisal(page):
    return parse_appraisal(results(page)[-1].appraisal)


def fresh(link=LINK):
    return Page(link).choose(autoplay=False)


@cache
def plain():
    return appraisal(given_up(fresh().play(MOVES)))


def test_a_lost_game_is_appraised_after_a_reload_and_leads_to_its_costliest_move():
    page = given_up(fresh().play(MOVES)).reloaded()
    assert page.ask("statistics")["statistics"]["skill"]["pending"] == 1
    page.think()
    assert '"evidence"' not in page.stored["stats.klondike-3"]
    accuracy = page.reloaded().ask("statistics")["statistics"]["recent"][0]["accuracy"]
    assert (accuracy["costliest"], accuracy["play"]) == (77, "loosely")
    assert accuracy["percent"] == round(100 * plain().accuracy) < 30
    assert page.ask("review_past", id=accuracy["id"], move=77)["view"]["review"]["index"] == 76
    assert page.think()["review"]["index"] == 76


def test_a_costliest_move_that_is_no_fault_is_shown_with_the_coach_s():
    page = given_up(fresh().play(MOVES[:2]))
    page.ask("review_past", id=str(results(page)[0].id), move=1)
    said = page.think()["review"]["caption"]
    assert said[0] == "This move cost your accuracy the most."
    assert said[1].startswith("The coach plays: ")


def test_the_line_under_the_next_deal_gets_the_accuracy():
    page = given_up(fresh().play(MOVES))
    assert page.view["lastAccuracy"] is None
    assert page.think()["lastAccuracy"]["percent"] == round(100 * plain().accuracy)


@pytest.mark.parametrize("link", ["klondike-3/7", "crescent-3/502", "freecell/1", "vegas-3/2"])
def test_following_hints_is_accurate_and_earns_no_rating(link):
    page = fresh(link)
    while page.view["moves"] < 110 and not page.view["result"]:
        if not (hint := page.answer("hint")["hint"]):
            break
        page.play([hint["move"]])
    found = appraisal(page if page.view["result"] else given_up(page))
    assert found.accuracy >= 0.95
    assert found.rating is None
    assert page.ask("statistics")["statistics"]["skill"]["accuracy"] is None


def test_neither_undo_nor_restart_nor_a_hint_mends_a_bad_move():
    for way_out in ("undo", "restart", "hint"):
        page = fresh().play(MOVES)
        for _ in range({"undo": len(MOVES) - 76, "restart": 1, "hint": 0}[way_out]):
            page.ask(way_out)
        if way_out == "hint":
            page.answer("rewind")
        found = appraisal(given_up(page.play("draw")))
        assert found.rating == plain().rating
        assert found.accuracy > plain().accuracy


def test_a_slip_that_is_taken_back_at_once_costs_nothing():
    page = fresh().play(MOVES[:77])
    page.ask("undo")
    slipped = appraisal(given_up(page.play("draw")))
    assert slipped == appraisal(given_up(fresh().play([*MOVES[:76], "draw"])))


def test_a_player_who_peeks_at_every_card_still_has_a_whole_game_rated():
    page = fresh()
    for move in MOVES:
        page.play([move]).ask("undo")
        page.play([move])
    assert appraisal(given_up(page)).rating == plain().rating


def test_a_replay_of_a_lost_deal_is_left_out():
    page = given_up(fresh().play(MOVES))
    given_up(opened(page, LINK).play(MOVES[:20]))
    assert len(results(page)) == 2
    assert skill_in(results(page)).ratings == [plain().rating]


def test_the_principle_behind_a_costly_move_leads_what_to_work_on():
    page = given_up(fresh().play(MOVES))
    page.think()
    worst, *others = page.ask("statistics")["statistics"]["skill"]["habits"]
    assert worst["right"] < worst["met"]
    assert worst["cost"] >= max([10, *(each["cost"] for each in others)])


def test_appraisals_merge_exactly_whichever_device_made_them():
    one = given_up(fresh().play(MOVES))
    early, other = one.export(), Page("klondike-3/1", seed=2)
    one.think()
    other.load(early)
    assert results(other) == results(one)
    one.load(early)
    other.load(one.export())
    assert results(other) == results(one)
    assert not results(one)[0].evidence


@pytest.mark.parametrize("evidence", ["", "not base64", "eJwDAAAAAAE="])
def test_damaged_evidence_leaves_the_game_counted_and_not_appraised(evidence):
    page = given_up(fresh().play("draw"))
    document = json.loads(page.stored["stats.klondike-3"])
    document["results"]["evidence"] = [evidence]
    page.stored["stats.klondike-3"] = json.dumps(document, separators=(",", ":"))
    page = page.reloaded()
    assert (appraisal(page), page.score()) == (None, (1, 0))


def test_an_appraisal_reads_back_as_it_was_written():
    assert parse_appraisal(appraisal_text(plain())) == plain()
    assert plain().habits
    assert parse_appraisal(appraisal_text(plain()).replace(" ", "\xa0")) == plain()
