"""A review's mistakes go into the statistics, and come back to be tried again."""

import json

import pytest

from solitaire.core.moves import notation
from solitaire.formats.stamps import GameId
from solitaire.player.mistakes import KEPT, Mistake, Mistakes
from solitaire.player.repetition import Repetition
from tests.support.page import Page
from tests.support.reviewed import TOO_SOON, TWO_MISTAKES


def playing(mode, deal, moves):
    return Page(f"{mode}/{deal}").play(moves)


def statistics(page):
    return page.ask("statistics", mode="klondike-3")["statistics"]


def offered(page):
    return page.ask("offer", game="Klondike")["offer"]


def again(page):
    return page.ask("begin_puzzles", game="Klondike", topic="again")


def mistakes_in(view):
    return [mark["move"] for mark in view["review"]["marks"] if mark["kind"] == "mistake"]


def review(page, op="review", **details):
    page.ask(op, **details)
    mistakes = mistakes_in(page.think())
    page.ask("resume")
    return mistakes


def as_stored_without_answers(page, move):
    """Returns a page whose one mistake is at this move, in the form that has no better line."""
    stats = json.loads(page.stored["stats.klondike-3"])
    del stats["mistakes"]["better"], stats["mistakes"]["shown"]
    stats["mistakes"]["move"] = [move]
    return Page(stored=page.stored | {"stats.klondike-3": json.dumps(stats)})


def test_mistakes_count_for_a_game_that_was_reviewed_and_come_back_on_another_device():
    page = playing(*TWO_MISTAKES)
    assert review(page) == [15, 24]
    page.insist("new_game")
    page.play("draw").insist("new_game")
    other = Page(seed=7)
    other.load(page.export())
    assert (statistics(other)["mistakes"], offered(other)["due"]) == ([2], 2)
    game = other.view["game"]
    for place, move in enumerate([15, 24], 1):
        view = (again(other) if place == 1 else other.ask("next_puzzle"))["view"]
        assert (view["sitting"]["place"], view["sitting"]["isLast"]) == (place, place == 2)
        assert view["review"]["index"] == move - 1
        assert view["review"]["secondTry"] == "open"
    view = other.ask("resume")["view"]
    assert (view["game"], view["sitting"], view["moves"]) == (game, None, 0)


def test_a_mistake_is_stored_by_the_reply_that_first_shows_it(monkeypatch):
    monkeypatch.setattr("solitaire.api.requests.coaching.SLICE", 0)
    page = playing(*TWO_MISTAKES)
    page.ask("review")
    while not mistakes_in(page.view):
        page.ask("think")
    assert page.view["review"]["progress"] is not None
    assert offered(page.reloaded())["due"] == 1


def test_an_unlucky_move_does_not_come_back():
    page = playing("klondike-3", 7, "t7-f1 t6-t2 t7-t4")
    page.ask("review")
    assert "unlucky" in [mark["kind"] for mark in page.think()["review"]["marks"]]
    assert offered(page)["due"] == 0


def test_a_mistake_comes_back_after_a_wait_that_grows_with_each_success():
    page = playing(*TOO_SOON)
    page.insist("new_game")
    review(page, "review_past", id=statistics(page)["recent"][0]["id"])
    assert offered(page)["due"] == 1
    for today, wait in [("2027-01-15", 3), ("2027-01-18", 7), ("2027-01-25", 21)]:
        page.today = today
        again(page)
        page.ask("review_move", move="draw")
        assert page.think()["review"]["secondTry"] == "solved"
        assert (offered(page)["due"], offered(page)["nextDue"]) == (0, wait)


@pytest.mark.parametrize("giving_up", [True, False])
def test_a_mistake_that_is_failed_again_comes_back_tomorrow(giving_up):
    page = playing(*TOO_SOON)
    review(page)
    again(page)
    if giving_up:
        page.think()
        page.ask("review_win")
    else:
        for move in (TOO_SOON[2][19], "draw"):
            page.ask("review_move", move=move)
            page.think()
    assert (offered(page.reloaded())["due"], offered(page)["nextDue"]) == (0, 1)


def test_a_reopened_mistake_is_given_the_answer_that_its_review_found(monkeypatch):
    page, answers = playing(*TOO_SOON), []
    review(page)
    monkeypatch.setattr(
        "solitaire.coach.review.SecondTry", lambda *given: answers.append(given[-1])
    )
    again(page.reloaded())
    assert notation(answers[0][:8]) == "draw " * 7 + "w-t3"


def test_a_mistake_that_was_stored_without_its_answer_opens_and_can_be_solved():
    page = playing(*TOO_SOON)
    review(page)
    page = as_stored_without_answers(page, 20)
    again(page)
    page.think()
    assert offered(page.reloaded())["due"] == 1
    page.ask("review_move", move="draw")
    assert page.think()["review"]["secondTry"] == "solved"


def test_a_move_that_was_wrongly_stored_as_a_mistake_opens_once_and_is_then_due_no_more():
    page = playing(*TOO_SOON)
    review(page)
    page = as_stored_without_answers(page, 4)
    again(page)
    assert (page.think()["review"]["index"], page.view["review"]["secondTry"]) == (3, "open")
    assert again(page.reloaded())["view"]["review"]["index"] == 19


def test_somebody_elses_game_leaves_nothing_to_try_again():
    mode, deal, moves = TOO_SOON
    page = Page(f"{mode}/{deal}/{'.'.join(moves)}")
    assert review(page) == [20]
    page.insist("new_game")
    assert review(page, "review_given_up") == [20]
    assert "no such puzzle" in again(page)["error"]


def test_a_mistake_that_has_just_been_shown_is_kept_however_old_its_game():
    mistakes = Mistakes()
    mistakes.add([Mistake(GameId(game, "a"), 1, 1, "draw") for game in range(100, 100 + KEPT)])
    mistakes.add([old := Mistake(GameId(1, "a"), 1, 1, "draw", "w-t1 draw", 500)])
    assert old in Mistakes.from_json(mistakes.to_json()).all


def test_another_mistake_at_the_same_move_of_a_rewound_game_is_due_at_once():
    mistakes, game = Mistakes(), GameId(1, "a")
    mistakes.add([Mistake(game, 2, 1, "draw w-t1", shown=5, repetition=Repetition(9, 1, 2))])
    mistakes.add([other := Mistake(game, 2, 1, "draw w-t2", shown=6)])
    assert mistakes.all == [other]
