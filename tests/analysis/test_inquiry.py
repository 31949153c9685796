"""Reviews of whole games, through the library."""

import pytest

import solitaire
from solitaire.analysis.advice import fair_advice
from solitaire.analysis.inquiry import Inquiry
from solitaire.analysis.proofs import Proofs
from solitaire.core.search import complete
from solitaire.games import find_mode
from tests.support.games import hinted_game


def played(mode, deal, moves):
    game = solitaire.Game(mode, deal)
    game.play(moves)
    return game


def reviewed(game):
    """Its line is checked too."""
    review = solitaire.review(game, seconds=600)
    if review.move:
        assert played(game.mode, game.deal, game.moves[: review.move - 1] + review.line).is_won
    return review


def test_a_move_that_nobody_could_have_known_to_lose_is_unlucky():
    review = reviewed(played("klondike-3", 7, hinted_game("klondike-3", 7)))
    assert (review.move, review.kind, review.proved) == (3, "unlucky", True)
    assert "Nobody could have known" in review.lessons[3]


def test_the_lesson_is_the_difference_that_matters_and_not_a_waiting_move():
    review = reviewed(played("klondike-3", 5, hinted_game("klondike-3", 5)))
    assert (review.move, review.kind, review.proved) == (77, "mistake", True)
    assert "Leave the 7 of diamonds in the waste" in review.lessons[77]
    assert "3 of spades" not in review.lessons[77]
    assert str(review.line[0]) == "draw"


def test_a_card_from_the_waste_is_tried_later_too_though_it_has_to_be_drawn_again():
    review = reviewed(played("klondike-1", 14, f"t4-t1 t3-t2 {'draw ' * 24} w-t4"))
    assert "It buried the 5 of diamonds" in review.lessons[27]
    assert "moves on, to this: 5 of diamonds to the foundation" in review.lessons[27]
    assert "Ace of hearts" not in review.lessons[27]


@pytest.mark.parametrize("deal", [1, 2, 3])
@pytest.mark.slow
def test_an_ordinary_loss_in_crescent_gets_its_turning_move(deal, monkeypatch):
    monkeypatch.setattr("solitaire.analysis.timeline._DEEPER", ())
    monkeypatch.setattr("solitaire.analysis.timeline.FIRST_STRIDE", 1)
    monkeypatch.setattr("solitaire.analysis.inquiry.OPEN_SUSPECTS", 0)
    monkeypatch.setattr("solitaire.analysis.inquiry.GRAPH_POINTS", 8)
    review = reviewed(played("crescent-3", deal, hinted_game("crescent-3", deal)))
    lesson = review.lessons[review.move]
    assert any(words in lesson for words in ("Better: ", "The win began: ", "to this: "))
    assert ("It is proved" if review.proved else "No win was found after it") in lesson


@pytest.mark.parametrize("at_once", [1, None], ids=["a move at a time", "whole lines"])
@pytest.mark.slow
def test_a_game_lost_by_following_the_advice_has_no_mistake(at_once):
    mode, turned = find_mode("klondike-3"), 0
    for deal in (1, 4, 7, 12):
        game = solitaire.Game(mode.name, deal)
        while line := complete(fair_advice(mode, game.position)).line:
            game.play(line[:at_once])
        if not game.is_won:
            positions = mode.rules.replay(solitaire.Game(mode.name, deal).position, game.moves)
            inquiry = Inquiry(Proofs(mode), positions, game.moves)
            assert complete(inquiry.run(600)).mistakes == ()
            turned += bool(inquiry.timeline.turning_move)
    assert turned


@pytest.mark.parametrize(
    ("deal", "moves", "summary"),
    [
        (20, "draw", "This deal could not be won, however it was played."),
        (5, "", "This game can still be won."),
    ],
)
def test_a_game_that_never_turned_blames_no_move(deal, moves, summary):
    assert reviewed(played("klondike-1", deal, moves)) == (None, (), False, None, summary, {})
