"""What each game's players expect: Spider's score, FreeCell's numbers and Klondike's seen stock."""

import pytest

from solitaire.games.freecell.rules import FreeCell
from tests.support.games import hinted_game
from tests.support.page import Page
from tests.support.players import DEAL, WIN, opened


def test_spider_scores_500_less_a_point_a_move_and_100_a_suit():
    moves = hinted_game("spider-1", 1)
    page = Page("spider-1/1")
    assert page.view["score"] == 500
    assert page.play(moves[:3]).ask("undo")["view"]["score"] == 498
    result = page.play(moves[2:]).view["result"]
    assert result["score"] == page.reloaded().view["score"] == 500 - len(moves) + 800


@pytest.fixture
def win_number(monkeypatch):
    monkeypatch.setattr(FreeCell, "is_won", lambda _, position: bool(position.piles["c1"]))
    return lambda page, n: opened(page, f"freecell/{n}").play("t1-c1").view["result"]


def test_freecells_next_number_is_the_first_after_this_one_that_is_not_won(win_number):
    page = Page("freecell/1").choose(autoplay=False)
    assert [win_number(page, n)["nextNumber"] for n in (3, 4, 9, 1, 2)] == [4, 5, 10, 2, 5]
    page.ask("new_game")
    numbers = page.reloaded().ask("numbers")["numbers"]
    assert numbers == {"next": 5, "count": 5, "won": [[1, 4], [9, 9]]}


def test_only_a_chosen_public_number_has_a_next_one(win_number):
    page = Page("freecell/1").choose(autoplay=False)
    page.ask("new_game")
    assert page.play("t1-c1").view["result"]["nextNumber"] is None
    assert Page(DEAL).play(WIN).view["result"]["nextNumber"] is None


def seen(page):
    return [[card["face"] for card in draw] for draw in page.ask("seen_stock")["seenStock"]]


def test_the_look_at_the_stock_has_only_cards_that_have_shown():
    page = Page("klondike-3/1")
    assert seen(page) == [[None] * 3] * 8
    drawn = page.play("draw draw").faces("w")
    assert seen(page) == [drawn[:3], drawn[3:], *[[None] * 3] * 6]
    page.ask("undo")
    assert seen(page)[1] == drawn[3:]


def test_the_look_at_the_stock_is_not_help():
    page = Page(DEAL).play(WIN[:20])
    seen(page)
    assert page.play(WIN[20:]).view["result"]["unaided"]


def test_spiders_stock_is_never_shown():
    assert seen(Page("spider-1/1").play("draw")) == []


def test_the_view_names_the_cards_of_the_last_move():
    page = Page("klondike-3/1")
    assert page.view["lastMoved"] == []
    assert page.ask("move", move="draw")["effects"] == ["turned"]
    (waste,) = (pile for pile in page.view["piles"] if pile["name"] == "w")
    assert sorted(page.reloaded().view["lastMoved"]) == sorted(c["id"] for c in waste["cards"])
