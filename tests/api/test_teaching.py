"""Lessons, diagrams, and the reasons for refusals."""

import pytest

from solitaire.core.teaching import Attempt, Sketch
from solitaire.games import all_modes, find_mode
from tests.support.games import hinted_game, start_of
from tests.support.page import Page

COURSES = {course.mode: course for mode in all_modes().values() if (course := mode.help.course)}
LESSONS = [(mode, n) for mode, course in COURSES.items() for n in range(len(course.lessons))]


def tap_for(lesson):
    """Returns the move that tapping what the hint lights would make."""
    hint = lesson["hint"]
    for pile in lesson["piles"]:
        for card in pile["cards"]:
            if card["id"] == hint.get("card"):
                return card["drops"][hint["target"] if "pairs" in card else card["tap"]]
    return hint["move"]


@pytest.mark.parametrize(("mode", "index"), LESSONS)
def test_a_lesson_is_done_by_taps_and_leaves_no_trace(mode, index):
    page = Page("klondike-3/3").play("draw")
    stored, view, moves = dict(page.stored), page.view, []
    while not (lesson := page.ask("lesson", mode=mode, index=index, moves=moves)["lesson"])[
        "isDone"
    ]:
        ids = [card["id"] for pile in lesson["piles"] for card in pile["cards"]]
        assert len(ids) == len(set(ids)) <= 16
        assert not lesson["remark"]
        assert {pile["name"] for pile in lesson["piles"]} == set(lesson["layout"]["slots"])
        moves.append(tap_for(lesson))
    taught = COURSES[mode].lessons[index]
    assert (moves, lesson["remark"]) == (taught.solution.split(), str(taught.moral))
    assert (page.stored, page.view) == (stored, view)


def test_a_lesson_keeps_to_the_rules_and_says_so():
    page, stacking = Page(), {"mode": "crescent-5", "index": 2}
    assert "not a legal move" in page.ask("lesson", **stacking, moves=["t1-t2"])["error"]
    reply = page.ask("lesson", **stacking, moves=[], attempted={"pile": "t1", "target": "t2"})
    assert reply["lesson"]["remark"].startswith("Same suit, one rank apart")
    assert "no such lesson" in page.ask("lesson", mode="crescent-5", index=5, moves=[])["error"]


def test_a_lesson_that_has_gone_wrong_says_so():
    reply = Page().ask("lesson", mode="crescent-5", index=2, moves=["t3-t1"])
    assert (reply["lesson"]["hint"], reply["lesson"]["isDone"]) == (None, False)
    assert "leads nowhere" in reply["lesson"]["remark"]


@pytest.mark.parametrize("mode", COURSES)
def test_the_first_deal_is_won_by_the_plainest_hints(mode):
    rules, deal = find_mode(mode).rules, find_mode(mode).listed("first")[0]
    assert rules.is_won(rules.replay(start_of(mode, deal), hinted_game(mode, deal))[-1])


KLONDIKE = {
    "w": "9D 5S",
    "f1": "AH",
    "f2": "",
    "t1": "4C | 8S 7H",
    "t2": "8D",
    "t3": "",
    "t4": "KD",
}
CRESCENT = {"aH": "AH 2H", "kS": "KS QS", "t1": "3H 8S", "t2": "9H", "t3": ""}


@pytest.mark.parametrize(
    ("mode", "piles", "attempt", "words"),
    [
        ("klondike-3", KLONDIKE, ("t1", 1, "t2"), "Colours alternate"),
        ("klondike-3", KLONDIKE, ("w", 1, "t2"), "one rank at a time"),
        ("klondike-3", KLONDIKE, ("t2", 1, "t3"), "Only a King"),
        ("klondike-3", KLONDIKE, ("t2", 1, "f2"), "Only an Ace"),
        ("klondike-3", KLONDIKE, ("t2", 1, "f1"), "needs the 2 of hearts"),
        ("klondike-3", KLONDIKE, ("t1", 2, "f1"), "one at a time"),
        ("klondike-3", KLONDIKE, ("f1", 1, "f2"), "one foundation to another"),
        ("klondike-3", KLONDIKE, ("t2", 1, "w"), "back to the stock or the waste"),
        ("klondike-3", KLONDIKE, ("w", 2), "Only the top card of the waste"),
        ("klondike-3", KLONDIKE, ("w", 1), "5 of spades has nowhere to go. Columns go down"),
        ("crescent-3", CRESCENT, ("t1", 1, "t2"), "Same suit, one rank apart"),
        ("crescent-3", CRESCENT, ("t1", 2), "Only the top card"),
        ("crescent-3", CRESCENT, ("t1", 1, "t3"), "closed for good"),
        ("crescent-3", CRESCENT, ("t3", 0), "closed for good"),
        ("crescent-3", CRESCENT, ("t2", 1, "aH"), "climbs, and needs the 3 of hearts"),
        ("crescent-3", CRESCENT, ("kS", 1), "descends, and needs the Jack of spades"),
        ("crescent-3", CRESCENT, ("aH", 1, "t2"), "No card comes back"),
        ("crescent-3", CRESCENT, ("aH", 1, "kS"), "its own suit"),
        ("crescent-3", CRESCENT, ("aH", 1, "kH"), "only when the two foundations have met"),
        ("crescent-3", {"aH": "AH QH", "kH": "KH QH"}, ("aH", 1, "kH"), "one card, and is spent"),
        ("crescent-3", {"aH": "AH QH"}, ("kH", 1, "aH"), "first card never moves"),
    ],
)
def test_a_refusal_names_the_rule(mode, piles, attempt, words):
    mode = find_mode(mode)
    position = Sketch((piles,)).position(mode.rules)
    assert words in str(mode.help.objection(position, Attempt(*attempt)))


@pytest.mark.parametrize("link", ["klondike-3/3/draw", "crescent-3/1"])
def test_there_is_an_objection_to_every_illegal_drop_and_none_to_that_of_a_hidden_card(link):
    page = Page(link)
    piles = page.view["piles"]
    for pile in piles[:8]:
        for card in pile["cards"][-2:]:
            for target in (other["name"] for other in piles if other is not pile):
                attempted = {"pile": pile["name"], "card": card["id"], "target": target}
                objection = page.ask("why_not", attempted=attempted)["objection"]
                assert bool(objection) == ("face" in card and target not in card.get("drops", {}))
    for stale in ({"pile": "t1", "card": 999}, {"pile": "x"}, {"pile": "t1", "target": "x"}):
        assert page.ask("why_not", attempted=stale)["objection"] == ""


def test_whoever_has_played_one_mode_of_a_game_is_no_newcomer_to_its_others():
    page = Page("klondike-1")
    assert page.ask("switch", mode="klondike-3")["view"]["newcomer"]
    page.play("draw")
    assert not page.ask("switch", mode="klondike-1")["view"]["newcomer"]
    assert page.ask("switch", mode="crescent-3")["view"]["newcomer"]
