import pytest

from solitaire import Game
from solitaire.analysis.inquiry import Inquiry
from solitaire.core.cards import DECK
from tests.support.games import hinted_game
from tests.support.page import Page
from tests.support.reviewed import BAD_LUCK, TOO_SOON, TWO_MISTAKES

LESSON = "Leave the 3 of spades in the waste"


def playing(mode, deal, moves):
    return Page(f"{mode}/{deal}").play(moves)


def reviewing(*game):
    page = playing(*game)
    after(page, "review")
    return page


def reviewing_given_up(*game):
    """Gives the game up, makes a move in the next, and opens the review of the first."""
    page = playing(*game)
    page.insist("new_game")
    page.play("draw").think()
    after(page, "review_given_up")
    return page


def after(page, op, **details):
    assert "error" not in page.ask(op, **details)
    return page.think()["review"]


def views_until_done(page):
    yield page.view["review"]
    while page.view["review"]["progress"] is not None:
        if "view" in page.ask("think"):
            yield page.view["review"]


def faces(piles):
    return {pile["name"]: [card.get("face") for card in pile["cards"]] for pile in piles}


@pytest.fixture
def short_slices(monkeypatch):
    """Makes the engine send every state that a slow device would show."""
    monkeypatch.setattr("solitaire.api.requests.coaching.SLICE", 0)


def test_a_review_opens_on_the_mistake_with_its_lesson_and_both_moves():
    review = reviewing(*TOO_SOON).view["review"]
    assert "Move 20 lost" in review["summary"]
    assert (review["headline"], review["index"], review["progress"]) == (20, 19, None)
    assert {"move": 20, "kind": "mistake", "label": "Mistake"} in review["marks"]
    assert review["caption"][0].startswith(LESSON)
    assert review["principle"] == "mind-the-order"
    assert (review["worse"]["move"], review["better"]["move"]) == ("w-f2", "draw")
    assert review["whoseChances"] == "The coach’s chance, without peeking"
    assert [index for index, _ in review["chances"]] == list(range(27))
    assert [row["move"] for row in review["rows"][:3]] == [1, 4, 5]
    assert review["rows"][0]["text"] == "Draw 3 times"


def test_the_table_goes_once_to_the_move_that_the_headline_names(short_slices):
    page = playing(*TWO_MISTAKES)
    page.ask("review")
    seen = list(views_until_done(page))
    progress = [review["progress"] for review in seen[:-1]]
    assert progress == sorted(progress)
    assert len(seen[-1]["marks"]) > 1
    assert seen[0]["index"] == 33
    opened = [review for review in seen if review["index"] != 33]
    assert len(opened) > 1
    assert {(review["index"], review["headline"]) for review in opened} == {(23, 24)}


def test_a_headline_that_is_not_the_last_word_says_so_until_the_table_has_moved(short_slices):
    page = playing(*BAD_LUCK)
    page.ask("review")
    seen = [review for review in views_until_done(page) if "Looking" not in review["summary"]]
    told = {(review["index"], review["summary"].endswith("Still analysing…")) for review in seen}
    assert told == {(15, True), (6, False)}


def test_see_why_opens_at_the_move_that_it_names_though_another_teaches_more():
    review = reviewing_given_up(*BAD_LUCK).view["review"]
    assert (review["index"], review["headline"]) == (13, 7)


def test_see_how_stays_where_the_game_was_given_up_and_offers_the_win():
    mode, deal, moves = BAD_LUCK
    review = reviewing_given_up(mode, deal, moves[:9]).view["review"]
    assert (review["index"], review["headline"], review["leadsToWin"]) == (9, 7, True)


@pytest.mark.parametrize("opening", [reviewing, reviewing_given_up])
@pytest.mark.parametrize(
    ("tried", "truth"), [((), "It can be won."), (("t3-t4", "w-f2"), "This game can no longer")]
)
def test_after_play_from_here_the_chances_go_by_the_reviews_verdict(opening, tried, truth):
    page = opening(*TOO_SOON)
    for move in tried:
        after(page, "review_move", move=move)
    page.ask("resume", here=True)
    assert page.answer("chances")["text"].startswith(truth)


def test_a_game_that_was_won_without_a_fault_opens_at_its_closest_call():
    review = reviewing("freecell", 11, hinted_game("freecell", 11)).view["review"]
    number = review["headline"]
    assert review["summary"] == f"This game was won. Its closest call was move {number}."
    assert review["index"] == number - 1
    assert {"move": number, "kind": "close", "label": "Closest call"} in review["marks"]


def test_findings_leave_the_table_alone_once_the_player_has_chosen_a_position():
    page = playing(*TOO_SOON)
    page.ask("review")
    review = after(page, "review_back")
    assert (review["index"], review["headline"]) == (25, 20)


def test_looking_deeper_is_offered_while_something_is_open_and_adds_to_the_findings(monkeypatch):
    whole = reviewing(*TWO_MISTAKES).view["review"]
    assert not whole["canLookDeeper"]
    monkeypatch.setattr(Inquiry.run, "__defaults__", (1,))
    page = reviewing(*TWO_MISTAKES)
    first = page.view["review"]
    assert first["canLookDeeper"]
    assert len(first["marks"]) < len(whole["marks"])
    deeper = page.ask("review_deeper")["view"]["review"]
    assert (deeper["canLookDeeper"], deeper["progress"]) == (False, 0)
    assert page.think()["review"] == whole


def test_where_nothing_is_hidden_the_graph_and_the_caption_give_the_careful_players_chance():
    review = reviewing("crescent-5", 6, hinted_game("crescent-5", 6)[:1]).view["review"]
    assert review["whoseChances"] == "A careful player’s chance"
    assert [index for index, _ in review["chances"]] == [0, 1]
    assert review["caption"][0].startswith("It can be won")
    assert "a careful player would win" in review["caption"][0]


def test_other_moves_are_judged_without_touching_the_game_or_the_findings():
    page = reviewing(*TOO_SOON)
    stored, view = dict(page.stored), page.view
    assert after(page, "review_move", move="t3-t4")["caption"][0].startswith("It can be won.")
    review = after(page, "review_move", move="w-f2")
    assert (review["tried"], review["canFollow"]) == (2, False)
    assert review["caption"] == ["With the hidden cards as they are, it cannot be won."]
    assert after(page, "review_back")["tried"] == 1
    assert "not a legal move" in page.ask("review_move", move="t1-t1")["error"]
    assert after(page, "review_back") == view["review"]
    assert page.stored == stored
    assert page.ask("resume")["view"]["piles"] == view["piles"]


@pytest.mark.parametrize("index", [0, 19])
def test_home_returns_to_the_deal_from_a_variation(index):
    page = reviewing(*TOO_SOON)
    deal = after(page, "review_step", index=0)
    after(page, "review_step", index=index)
    assert after(page, "review_win")["tried"] == 1
    assert after(page, "review_home") == deal


def test_the_win_can_be_stepped_through_to_its_end():
    page = reviewing_given_up(*TOO_SOON)
    assert page.view["review"]["leadsToWin"]
    review = after(page, "review_win")
    while review["canFollow"]:
        assert review["better"]
        review = page.ask("review_forward")["view"]["review"]
    assert (review["caption"], review["canResume"]) == (["Won."], False)


def test_hidden_cards_are_neither_shown_nor_named_until_they_are_turned_up():
    page = reviewing("klondike-3", 7, hinted_game("klondike-3", 7)[:3])
    review, position = after(page, "review_step", index=2), Game("klondike-3", 7).position
    hidden = [card for pile in review["piles"] for card in pile["cards"] if "face" not in card]
    assert len(hidden) == 19 + 24
    assert not [card for card in position.piles["s"] if card.name in str(review["caption"])]
    review = after(page, "review_reveal")
    shown = {card.get("face") for pile in review["piles"] for card in pile["cards"]}
    assert shown | set(review["stock"]) == {None, *map(str, DECK)}


def test_a_second_try_hides_its_answer_and_replies_to_each_try():
    page = reviewing(*TOO_SOON)
    review = after(page, "review_second_try")
    assert (review["secondTry"], review["better"], review["marked"]) == ("open", None, [])
    assert (review["principle"], review["canResume"]) == (None, False)
    for move, tried, reply in [
        ("w-f2", 0, "That is the move you played."),
        ("draw", 1, "Yes!"),
    ]:
        review = after(page, "review_move", move=move)
        assert review["tried"] == tried
        assert review["caption"][0].startswith(reply)
    assert (review["secondTry"], review["principle"]) == ("solved", "mind-the-order")
    assert review["caption"][1].startswith(LESSON)


def test_playing_on_from_the_mistake_lights_the_better_move():
    page = reviewing(*TOO_SOON)
    before, reply = page.view, page.ask("resume", here=True)
    view = reply["view"]
    assert (view["game"], view["moves"]) == (before["game"], 19)
    assert (view["hint"], reply["note"]) == (
        before["review"]["better"],
        "The review suggests: Draw.",
    )


@pytest.mark.parametrize(
    ("tried", "lit"), [(["draw", "draw"], "draw"), (["t3-t4"], None), (["t3-t4", "w-f2"], None)]
)
def test_playing_on_keeps_the_moves_that_were_tried(tried, lit):
    page = reviewing(*TOO_SOON)
    for move in tried:
        review = after(page, "review_move", move=move)
    view = page.ask("resume", here=True)["view"]
    assert (view["moves"], view["counts"]) == (19 + len(tried), True)
    assert (view["hint"] and view["hint"]["move"]) == lit
    assert faces(page.reloaded().view["piles"]) == faces(review["piles"])


def test_a_better_move_that_is_not_known_to_win_is_not_lit():
    page = reviewing(*TWO_MISTAKES)
    review = after(page, "review_step", index=14)
    assert (review["better"]["move"], review["leadsToWin"]) == ("draw", False)
    view = page.ask("resume", here=True)["view"]
    assert (view["moves"], view["hint"]) == (14, None)


@pytest.mark.parametrize(("shown", "counts"), [(8, True), (9, False)])
def test_the_solvers_moves_beyond_the_lesson_are_played_on_only_as_practice(shown, counts):
    page = reviewing(*TOO_SOON)
    for _ in range(shown):
        page.ask("review_win")
    view = page.ask("resume", here=True)["view"]
    assert (view["moves"], view["counts"]) == (19 + shown, counts)
    assert page.ask("go_back")["view"]["moves"] == (27 if counts else 26)


@pytest.mark.parametrize(("index", "tried"), [(19, []), (19, ["t3-t4"]), (0, [])])
def test_playing_on_in_a_game_that_was_given_up_is_practice_and_parks_the_next(index, tried):
    page = reviewing_given_up(*TOO_SOON)
    parked, review = page.view["game"], after(page, "review_step", index=index)
    for move in tried:
        review = after(page, "review_move", move=move)
    reply = page.ask("resume", here=True)
    assert reply["note"].startswith("This is practice")
    for view in (reply["view"], page.reloaded().view):
        assert (view["moves"], view["counts"], view["review"]) == (index + len(tried), False, None)
        assert faces(view["piles"]) == faces(review["piles"])
    page.play("draw")
    view = page.ask("go_back")["view"]
    assert (view["game"], view["moves"]) == (parked, 1)


def test_practice_from_a_review_is_won_by_hints_and_counts_in_no_statistic():
    page = reviewing_given_up(*TOO_SOON)
    assert page.ask("resume", here=True)["view"]["hint"]["move"] == "draw"
    before = page.tallies()
    while not page.view["result"]:
        page.play([page.answer("hint")["hint"]["move"]])
    assert (page.view["result"]["counted"], page.tallies()) == (False, before)


def test_practice_waits_for_room_in_the_list_of_unfinished_games(monkeypatch):
    monkeypatch.setattr("solitaire.api.requests.review.MOST_UNFINISHED", 1)
    reply = reviewing_given_up(*TOO_SOON).ask("resume", here=True)
    assert "is full" in reply["note"]
    assert reply["view"]["review"]
