"""A review's mistakes go into the statistics, and come back as puzzles."""

import json

from solitaire.core.moves import notation
from solitaire.formats.stamps import GameId
from solitaire.player.mistakes import KEPT, Mistake, Mistakes
from tests.support.page import Page
from tests.support.reviewed import TOO_SOON, TWO_MISTAKES


def playing(mode, deal, moves):
    return Page(f"{mode}/{deal}").play(moves)


def statistics(page):
    return page.ask("statistics", mode="klondike-3")["statistics"]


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
    assert (statistics(other)["mistakes"], statistics(other)["puzzles"]) == ([2], 2)
    game = other.view["game"]
    for place, move in enumerate([15, 24], 1):
        view = other.ask("next_puzzle", mode="klondike-3")["view"]
        assert (view["drill"], view["review"]["index"]) == ([place, 2], move - 1)
        assert view["review"]["puzzle"] == "open"
    view = other.ask("resume")["view"]
    assert (view["game"], view["drill"], view["moves"]) == (game, None, 0)


def test_a_mistake_is_stored_by_the_reply_that_first_shows_it(monkeypatch):
    monkeypatch.setattr("solitaire.api.requests.coaching.SLICE", 0)
    page = playing(*TWO_MISTAKES)
    page.ask("review")
    while not mistakes_in(page.view):
        page.ask("think")
    assert page.view["review"]["progress"] is not None
    assert statistics(page.reloaded())["puzzles"] == 1


def test_an_unlucky_move_is_no_puzzle():
    page = playing("klondike-3", 7, "t7-f1 t6-t2 t7-t4")
    page.ask("review")
    assert "unlucky" in [mark["kind"] for mark in page.think()["review"]["marks"]]
    assert statistics(page)["puzzles"] == 0


def test_a_solved_puzzle_leaves_the_set():
    page = playing(*TOO_SOON)
    page.insist("new_game")
    review(page, "review_past", id=statistics(page)["recent"][0]["id"])
    page.ask("next_puzzle")
    assert page.think()["review"]["puzzle"] == "open"
    assert not statistics(page.reloaded())["arePuzzlesSolved"]
    page.ask("review_move", move="draw")
    assert page.think()["review"]["puzzle"] == "solved"
    assert statistics(page.reloaded())["arePuzzlesSolved"]


def test_a_reopened_puzzle_is_given_the_answer_that_its_review_found(monkeypatch):
    page, answers = playing(*TOO_SOON), []
    review(page)
    monkeypatch.setattr("solitaire.coach.review.Puzzle", lambda *given: answers.append(given[-1]))
    page.reloaded().ask("next_puzzle")
    assert notation(answers[0][:8]) == "draw " * 7 + "w-t3"


def test_a_mistake_that_was_stored_without_its_answer_opens_and_can_be_solved():
    page = playing(*TOO_SOON)
    review(page)
    page = as_stored_without_answers(page, 20)
    page.ask("next_puzzle")
    page.think()
    assert not statistics(page.reloaded())["arePuzzlesSolved"]
    page.ask("review_move", move="draw")
    assert page.think()["review"]["puzzle"] == "solved"


def test_a_move_that_was_wrongly_stored_as_a_mistake_opens_once_and_leaves_the_set():
    page = playing(*TOO_SOON)
    review(page)
    page = as_stored_without_answers(page, 4)
    page.ask("next_puzzle")
    assert (page.think()["review"]["index"], page.view["review"]["puzzle"]) == (3, "open")
    assert page.reloaded().ask("next_puzzle")["view"]["review"]["index"] == 19


def test_somebody_elses_game_leaves_no_puzzles():
    mode, deal, moves = TOO_SOON
    page = Page(f"{mode}/{deal}/{'.'.join(moves)}")
    assert review(page) == [20]
    page.insist("new_game")
    assert review(page, "review_given_up") == [20]
    assert "no mistakes" in page.ask("next_puzzle")["error"]


def test_the_set_is_short_and_has_the_latest_unsolved_mistakes():
    mistakes = Mistakes()
    for game in range(20):
        mistakes.add([Mistake(GameId(game, "a"), n, 1, "draw", game == 19) for n in range(1, 4)])
    mistakes.add([Mistake(GameId(19, "a"), 3, 1, "draw", shown=20)])
    assert len(mistakes.all) == KEPT
    places = [(mistake.game.ms, mistake.move) for mistake in mistakes.next_set()]
    assert places == [(17, 2), (17, 3), (18, 1), (18, 2), (18, 3)]


def test_a_mistake_that_has_just_been_shown_is_kept_however_old_its_game():
    mistakes = Mistakes()
    mistakes.add([Mistake(GameId(game, "a"), 1, 1, "draw") for game in range(100, 100 + KEPT)])
    mistakes.add([old := Mistake(GameId(1, "a"), 1, 1, "draw", False, "w-t1 draw", 500)])
    assert old in Mistakes.from_json(mistakes.to_json()).next_set()


def test_another_mistake_at_the_same_move_of_a_rewound_game_is_unsolved():
    mistakes, game = Mistakes(), GameId(1, "a")
    mistakes.add([Mistake(game, 2, 1, "draw w-t1", True, shown=5)])
    mistakes.add([other := Mistake(game, 2, 1, "draw w-t2", shown=6)])
    assert mistakes.all == [other]
