
from solitaire import Game
from solitaire.analysis.proofs import Proofs
from solitaire.coach.review import Review
from solitaire.core.cards import DECK
from solitaire.core.search import complete
from solitaire.formats.records import parse_record
from tests.support.games import hinted_game
from tests.support.page import Page

MISTAKE = ("klondike-3", 5)
"""Move 77 takes the 7 of diamonds from the waste, and the Ace of diamonds never comes up again."""
UNLUCKY = ("klondike-3", 7)


def reviewing(mode, deal, count=None):
    page = Page(f"{mode}/{deal}").play(hinted_game(mode, deal)[:count])
    page.ask("review")
    page.think()
    return page


def after(page, op, **details):
    assert "error" not in page.ask(op, **details)
    return page.think()["review"]


def test_a_review_opens_on_the_mistake_with_its_lesson_and_both_moves():
    review = reviewing(*MISTAKE).view["review"]
    assert review["summary"] == "The game could be won until move 77, which was a mistake."
    assert {"move": 77, "kind": "mistake", "label": "Mistake"} in review["marks"]
    assert review["caption"][0].startswith("Leave the 7 of diamonds in the waste")
    assert "Your move trapped the Ace of diamonds for good." in review["caption"]
    assert (review["worse"]["move"], review["better"]["move"]) == ("w-t5", "draw")
    assert (review["index"], review["progress"], review["caveat"]) == (76, None, None)
    chances = dict(review["chances"])
    assert list(chances) == list(range(81))
    assert chances[76] > 0.8 > 0.2 > chances[77]
    assert [row["move"] for row in review["rows"][:5]] == [1, 2, 3, 4, 7]
    assert review["rows"][3]["text"] == "Draw 3 times"


def test_the_first_finding_and_the_progress_show_before_the_review_is_done():
    page = Page("klondike-3/5").play(hinted_game(*MISTAKE))
    seen = [page.ask("review")["view"]["review"]]
    while seen[-1]["progress"] is not None:
        if "view" in page.ask("think"):
            seen.append(page.view["review"])
    progress = [review["progress"] for review in seen[:-1]]
    assert progress == sorted(progress)
    assert any("move 77" in review["summary"] for review in seen[:-1])


def test_a_review_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr("solitaire.coach.review.SECONDS", 0)
    review = reviewing(*MISTAKE).view["review"]
    assert review["caveat"] == "Time ran out before every move was looked into."
    assert review["summary"].startswith("No win was found")


def test_other_moves_are_tried_and_judged_without_touching_the_game():
    page = reviewing(*MISTAKE)
    stored, piles = dict(page.stored), page.view["piles"]
    assert "can be won" in after(page, "review_move", move="t2-f1")["caption"][-1]
    review = after(page, "review_move", move="w-t5")
    assert (review["tried"], review["canFollow"]) == (2, False)
    assert review["caption"] == ["It cannot be won."]
    assert after(page, "review_back")["tried"] == 1
    assert "not a legal move" in page.ask("review_move", move="t1-t1")["error"]
    assert page.stored == stored
    assert page.ask("resume")["view"]["piles"] == piles


def test_the_win_can_be_stepped_through_to_its_end_in_a_past_game():
    page = Page("klondike-3/5").play(hinted_game(*MISTAKE))
    page.insist("new_game")
    page.ask("review_past", id=page.ask("statistics")["statistics"]["recent"][0]["id"])
    current = page.think()["piles"]
    review = after(page, "review_win")
    while review["canFollow"]:
        assert review["better"]
        review = page.ask("review_forward")["view"]["review"]
    assert review["caption"] == ["Won."]
    assert page.ask("resume", here=True)["view"]["piles"] == current


def test_hidden_cards_are_neither_shown_nor_named_until_they_are_turned_up():
    page = reviewing(*UNLUCKY, 3)
    review, position = page.view["review"], Game(*UNLUCKY).position
    hidden = [card for pile in review["piles"] for card in pile["cards"] if "face" not in card]
    assert len(hidden) == 19 + 24
    assert not [card for card in position.piles["s"] if card.name in str(review["caption"])]
    review = after(page, "review_reveal")
    assert "6 of clubs" in str(review["caption"])
    faces = {card.get("face") for pile in review["piles"] for card in pile["cards"]}
    assert faces | set(review["stock"]) == {None, *map(str, DECK)}


def test_playing_on_from_the_mistake_lights_the_better_move():
    page = reviewing(*MISTAKE)
    better, view = page.view["review"]["better"], page.ask("resume", here=True)["view"]
    assert (view["moves"], view["hint"]) == (76, better)


def test_the_puzzle_hides_its_answer_and_replies_to_each_try_at_once():
    page = reviewing(*MISTAKE)
    review = after(page, "review_puzzle")
    assert (review["puzzle"], review["better"], review["marked"]) == ("open", None, [])
    for move, tried, reply in [
        ("w-t5", 0, "That is the move you played."),
        ("t2-f1", 1, "That does no harm, but the choice is still to come."),
        ("draw", 2, "Yes!"),
    ]:
        review = after(page, "review_move", move=move)
        assert review["tried"] == tried
        assert review["caption"][0].startswith(reply)
    assert review["puzzle"] == "solved"
    assert review["caption"][1].startswith("Leave the 7 of diamonds")


def test_a_puzzle_opens_on_any_record_and_a_finished_review_gives_its_facts():
    record = parse_record({"mode": "klondike-3", "deal": 5, "moves": list(hinted_game(*MISTAKE))})
    review = Review("id", record, Proofs(record.mode))
    review.start_puzzle(77)
    review.try_move("draw")
    review.tasks[0].run(600)
    assert review.puzzle.is_solved
    facts = complete(review.inquiry.run(600))
    assert facts.is_winnable
    assert 77 in facts.mistakes


def test_a_won_game_gets_its_closest_call():
    review = reviewing("klondike-3", 3).view["review"]
    number = review["index"] + 1
    assert review["summary"] == f"This game was won, and its closest call was move {number}."
    assert number in [mark["move"] for mark in review["marks"]]
