"""A review's mistakes go into the statistics, and come back as puzzles."""


from solitaire.formats.stamps import GameId
from solitaire.player.mistakes import Mistake, Mistakes
from tests.support.games import hinted_game
from tests.support.page import Page

MOVES = hinted_game("klondike-3", 5)
"""Move 77 is a mistake."""


def statistics(page):
    return page.ask("statistics", mode="klondike-3")["statistics"]


def review(page, op="review", **details):
    page.ask(op, **details)
    marks = page.think()["review"]["marks"]
    page.ask("resume")
    return [mark["move"] for mark in marks if mark["kind"] == "mistake"]


def test_mistakes_count_for_a_game_that_was_reviewed_and_come_back_on_another_device():
    page = Page("klondike-3/5").play(MOVES)
    mistakes = review(page)
    page.insist("new_game")
    page.play("draw").insist("new_game")
    other = Page(seed=7)
    other.load(page.export())
    assert statistics(other)["mistakes"] == [len(mistakes)]
    count, game = statistics(other)["puzzles"], other.view["game"]
    for place, move in enumerate(mistakes[-count:], 1):
        view = other.ask("next_puzzle", mode="klondike-3")["view"]
        assert (view["drill"], view["review"]["index"]) == ([place, count], move - 1)
        assert view["review"]["puzzle"] == "open"
    view = other.ask("resume")["view"]
    assert (view["game"], view["drill"], view["moves"]) == (game, None, 0)


def test_a_solved_puzzle_leaves_the_set():
    page = Page("klondike-3/5").play(MOVES)
    page.insist("new_game")
    review(page, "review_past", id=statistics(page)["recent"][0]["id"])
    before = statistics(page)
    assert not before["arePuzzlesSolved"]
    for _ in range(before["puzzles"]):
        if page.ask("next_puzzle")["view"]["review"]["index"] == 76:
            page.ask("review_move", move="draw")
            assert page.think()["review"]["puzzle"] == "solved"
    after = statistics(page.reloaded())
    assert after["arePuzzlesSolved"] or after["puzzles"] == before["puzzles"] - 1


def test_somebody_elses_game_leaves_no_puzzles():
    page = Page(f"klondike-3/5/{'.'.join(MOVES)}")
    assert 77 in review(page)
    assert "no mistakes" in page.ask("next_puzzle")["error"]


def test_the_set_is_short_and_has_the_latest_unsolved_mistakes():
    mistakes = Mistakes()
    for game in range(20):
        mistakes.add([Mistake(GameId(game, "a"), n, 1, "draw", game == 19) for n in range(1, 9)])
    mistakes.add([Mistake(GameId(19, "a"), 8, 1, "draw")])
    assert len(mistakes.all) == 24
    assert [(m.game.ms, m.move) for m in mistakes.next_set()] == [
        (17, 7),
        (17, 8),
        (18, 6),
        (18, 7),
        (18, 8),
    ]
