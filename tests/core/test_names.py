"""A card's name leaves no twin in doubt, and no pile goes by a number that the table lacks."""

import re

import pytest

from solitaire.core.moves import Move
from solitaire.core.names import Names, SpokenNames, never_shown
from solitaire.core.position import Role
from solitaire.core.steps import step_of, steps_of
from solitaire.core.teaching import Sketch
from solitaire.games import find_mode
from tests.support.games import hinted_game, start_of


@pytest.mark.parametrize("name", ["crescent-3", "spider-1", "spider-4", "freecell", "klondike-3"])
def test_no_two_cards_in_play_share_a_name_and_no_pile_has_a_number(name):
    mode = find_mode(name)
    positions = mode.rules.replay(start_of(name, 1), hinted_game(name, 1))
    for position in positions[:120:6]:
        names = Names(mode.table, position, never_shown([position]))
        columns = mode.rules.piles_in(Role.COLUMN)
        cards = [str(names.card(card)) for pile in columns for card in position.face_up(pile)]
        assert len(set(cards)) == len(cards)
        steps = [step_of(mode.rules, position, move) for move in mode.rules.legal_moves(position)]
        stackings = [str(names.move(s)) for s in steps if s.onto and s.target_role is Role.COLUMN]
        assert len(set(stackings)) == len(stackings)
        said = " ".join([*cards, *(str(names.move(step)) for step in steps)])
        assert not re.search(r"(Column|Pile|Cell) \d", said)


def test_a_later_move_says_which_of_two_buried_twins_it_means():
    names, steps = named("crescent-3", "t1-t4 t3-t1", t1="JS 4H", t2="JS 9C", t3="QS", t4="5H")
    assert str(names.move(steps[1])) == (
        "Queen of spades onto Jack of spades (under the 4 of hearts)"
    )


def test_a_screen_reader_is_told_which_cell_a_card_went_to():
    mode, position = find_mode("freecell"), start_of("freecell", 1)
    step = step_of(mode.rules, position, Move("t1", "c3"))
    assert str(Names(mode.table, position).move(step)) == "6 of spades to a free cell"
    assert str(SpokenNames(mode.table, position).move(step)) == "6 of spades to Cell 3"


def named(name, line, **piles):
    mode = find_mode(name)
    position = Sketch((piles,)).position(mode.rules)
    moves = [move for move, _ in mode.rules.follow(position, line.split())]
    return Names(mode.table, position), steps_of(mode.rules, position, moves)


@pytest.mark.parametrize(
    ("twins_pile", "words"),
    [
        ("QH 7S 6H", "7 of spades onto 8 of hearts"),
        ("QH 7S 6S", "7 of spades (on top) onto 8 of hearts"),
    ],
)
def test_a_card_that_moves_is_told_only_from_a_twin_that_can_be_lifted(twins_pile, words):
    names, steps = named("spider-2", "t1-t2", t1="JH 7S", t2="8H", t3=twins_pile)
    assert str(names.plan(steps)) == words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("t5-t4 t3-t2", "6 of hearts onto 5 of hearts, then Queen of spades onto Jack of spades"),
        (
            "t1-t4 t3-t2",
            "4 of hearts onto 5 of hearts, then Queen of spades onto Jack of spades (on top)",
        ),
    ],
)
def test_a_later_move_is_told_from_a_twin_only_once_that_is_uncovered(line, words):
    names, steps = named("crescent-3", line, t1="JS 4H", t2="9C JS", t3="QS", t4="5H", t5="6H")
    assert str(names.plan(steps)) == words


def test_a_card_that_was_just_named_needs_no_place_but_its_twin_does():
    names, steps = named("crescent-3", "t1-t3", t1="9C JS", t2="4H JS", t3="QS")
    moved, twin = (steps[0].before.top(pile) for pile in ("t1", "t2"))
    assert str(names.plan(steps)) == "Jack of spades (on the 9 of clubs) onto Queen of spades"
    assert str(names.after(steps).card(moved)) == "the Jack of spades"
    assert str(names.after(steps).card(twin)) == "the Jack of spades (on the 4 of hearts)"


def test_a_sentence_about_a_playable_card_ignores_a_twin_that_stays_buried():
    names, steps = named("crescent-3", "t1-t3", t1="JS 4H", t2="9C JS", t3="5H")
    jack = steps[0].before.top("t2")
    assert str(names.card(jack)) == "the Jack of spades (on top)"
    assert str(names.card(jack, is_playable=True)) == "the Jack of spades"
    assert str(names.along(steps).card(jack, is_playable=True)) == "the Jack of spades (on top)"


def test_twins_are_counted_off_among_all_that_show():
    names, steps = named("spider-2", "t4-t2", t1="8H 2S", t2="JS 8H", t3="JS 8H", t4="7S")
    assert str(names.plan(steps)) == "7 of spades onto 8 of hearts (copy 2 of 3, from the left)"


def test_an_action_in_the_middle_of_a_plan_has_no_capital():
    names, steps = named("klondike-1", "t1-t2 draw", s="AS", t1="7S", t2="8H")
    assert str(names.plan(steps)) == "7 of spades onto 8 of hearts, then draw"
