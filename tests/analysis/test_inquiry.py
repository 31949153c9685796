"""Reviews of whole games."""

from itertools import pairwise

import pytest

import solitaire
from solitaire.analysis.inquiry import WORK, Inquiry, Kind
from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.coach import findings
from solitaire.coach.afterword import Afterword
from solitaire.core.search import complete
from solitaire.formats.records import parse_record
from tests.support.games import hinted_game
from tests.support.reviews import inquiry_into, record_of, reviewed, watched


def played(mode, deal, moves):
    game = solitaire.Game(mode, deal)
    game.play(moves)
    return game


def review_of(game):
    """Returns the library's review, once its line has been seen to win."""
    review = solitaire.review(game)
    if review.move:
        assert played(game.mode, game.deal, game.moves[: review.move - 1] + review.line).is_won
    return review


def findings_of(inquiry):
    timeline = inquiry.timeline
    ways = {number: moment.better for number, moment in inquiry.moments.items()}
    told = findings.commentary(inquiry)
    return timeline.last_winnable, timeline.first_lost, inquiry.graph, ways, told


def assert_only_adds(stages):
    for earlier, later in pairwise(stages):
        assert earlier.last_winnable <= later.last_winnable < later.first_lost <= earlier.first_lost
        for number, moment in earlier.moments.items():
            now = later.moments[number]
            assert now.kind is moment.kind or (moment.kind, now.kind) == ("inaccuracy", "mistake")
            assert not moment.fork or (now.fork, now.lesson) == (moment.fork, moment.lesson)


def test_a_move_that_nobody_could_have_known_to_lose_is_unlucky_but_is_not_headed_so():
    review = review_of(played("klondike-3", 7, hinted_game("klondike-3", 7)))
    assert (review.move, review.kind, review.proved) == (3, "unlucky", True)
    assert (3, "unlucky", None) in review.moments
    assert "No move looked clearly better" in review.lessons[3]
    assert "unlucky" not in review.summary


def test_the_lesson_is_the_difference_that_matters_and_not_a_waiting_move():
    review = review_of(played("klondike-3", 5, hinted_game("klondike-3", 5)))
    assert (review.move, review.kind, review.proved) == (77, "mistake", True)
    assert "Leave the 7 of diamonds in the waste" in review.lessons[77]
    assert "3 of spades" not in review.lessons[77]
    assert str(review.line[0]) == "draw"


@pytest.mark.slow
def test_no_move_is_blamed_because_a_search_gave_up_after_it():
    inquiry, stages = reviewed("crescent-3/988010315")
    assert not {40, 41} & {number for stage in stages for number in stage.moments}
    assert inquiry.facts == (True, ())
    assert inquiry.can_look_deeper
    headline = inquiry.moments[inquiry.headline]
    assert str(stages[-1].summary).startswith(str(headline.principle.name))


@pytest.mark.slow
def test_a_loss_that_takes_long_to_prove_is_laid_to_the_right_move():
    inquiry, _ = reviewed("freecell/617")
    assert inquiry.facts.mistakes == (4,)
    assert {chance for index, chance in inquiry.graph if index >= 4} == {0}
    assert not inquiry.can_look_deeper


@pytest.mark.slow
@pytest.mark.parametrize("name", ["crescent-3/951833010", "freecell/617", "klondike-3/116153389"])
def test_a_later_stage_only_adds_to_the_findings(name):
    assert_only_adds(reviewed(name)[1])


@pytest.mark.slow
def test_deeper_looks_go_on_from_a_short_one_to_what_a_long_one_finds():
    inquiry = inquiry_into("crescent-3/951833010")
    stages = watched(inquiry, inquiry.run(0))
    assert (inquiry.is_surveyed, inquiry.graph) == (True, [])
    while inquiry.can_look_deeper:
        stages += watched(inquiry, inquiry.look_deeper())
    assert_only_adds(stages)
    assert findings_of(inquiry) == findings_of(reviewed("crescent-3/951833010")[0])


def test_what_is_tried_meanwhile_changes_no_finding():
    name = "klondike-3/116153389"
    inquiry = inquiry_into(name)
    trials, positions = Proofs(inquiry.mode, inquiry.proofs), list(inquiry.timeline.positions)
    for count, _ in enumerate(inquiry.run()):
        if positions and not count % 40:
            complete(trials.decide(positions.pop(), GLANCE))
    assert findings_of(inquiry) == findings_of(reviewed(name)[0])
    assert inquiry.proofs.meter.spent == reviewed(name)[0].proofs.meter.spent


def test_the_afterword_s_inquiry_goes_on_to_the_same_review():
    afterword = Afterword("id", record_of("klondike-3/5"))
    complete(afterword.task.finished())
    assert str(afterword.text) == "That deal could be won until move 77: see why"
    complete(afterword.inquiry.run())
    assert findings_of(afterword.inquiry) == findings_of(reviewed("klondike-3/5")[0])


def test_a_mistake_is_found_in_a_very_long_game_within_the_same_work():
    moves = hinted_game("klondike-1", 7)
    record = parse_record(
        {"mode": "klondike-1", "deal": 7, "moves": "draw " * 2500 + " ".join(moves)}
    )
    inquiry = Inquiry(record.mode, record.positions(), record.moves)
    short = complete(inquiry_into("klondike-1/7").run())
    assert short.mistakes
    assert complete(inquiry.run()).mistakes == tuple(2500 + number for number in short.mistakes)
    assert inquiry.proofs.meter.spent <= WORK


@pytest.mark.parametrize("at_once", [1, None], ids=["a move at a time", "whole lines"])
@pytest.mark.slow
def test_a_game_lost_by_following_the_advice_has_no_mistake_and_is_accurate(at_once):
    turned = 0
    for deal in (1, 4, 7):
        game = solitaire.Game("klondike-3", deal)
        while line := solitaire.advise(game).line:
            game.play(line[:at_once])
        review = review_of(game)
        assert "mistake" not in [moment.kind for moment in review.moments]
        assert review.accuracy >= 0.95
        turned += bool(review.move)
    assert turned


@pytest.mark.slow
def test_an_open_game_without_a_known_win_shows_the_move_that_cost_cards():
    inquiry, _ = reviewed("crescent-3/509")
    moment = inquiry.moments[inquiry.headline]
    assert inquiry.facts == (None, ())
    assert moment.principle
    assert moment.cards_home[0] > moment.cards_home[1]


def test_a_deal_that_could_not_be_won_still_shows_what_was_played_well_or_badly():
    inquiry, stages = reviewed("klondike-3/14")
    assert inquiry.facts.is_winnable is False
    assert inquiry.moments[inquiry.headline].kind in (Kind.GOOD, Kind.MISTAKE)
    assert str(stages[-1].summary).endswith("This deal could not be won.")


@pytest.mark.parametrize(
    ("deal", "moves", "summary"),
    [
        (20, "draw", "No clear mistake was found. This deal could not be won."),
        (5, "", "This game can still be won."),
    ],
)
def test_a_game_that_never_turned_blames_no_move(deal, moves, summary):
    review = review_of(played("klondike-1", deal, moves))
    assert review == (None, (), False, None, summary, {}, 1, (), ())
