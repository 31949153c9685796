"""A card's name leaves no twin in doubt, and no pile goes by a number that the table lacks."""

import re

import pytest

from solitaire.core.moves import Move
from solitaire.core.names import Names, SpokenNames, never_shown
from solitaire.core.position import Role
from solitaire.core.steps import step_of, steps_of
from solitaire.games import find_mode
from tests.support.games import hinted_game, laid_out, start_of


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
        said = " ".join([*cards, *(str(names.move(step)) for step in steps)])
        assert not re.search(r"(Column|Pile|Cell) \d", said)


def test_a_later_move_says_which_of_two_buried_twins_it_means():
    mode = find_mode("crescent-3")
    position = laid_out("crescent-3", t1="JS 4H", t2="JS 9C", t3="QS", t4="5H")
    steps = steps_of(mode.rules, position, [Move("t1", "t4"), Move("t3", "t1")])
    assert str(Names(mode.table, position).move(steps[1])) == (
        "Queen of spades onto Jack of spades (under the 4 of hearts)"
    )


def test_a_screen_reader_is_told_which_cell_a_card_went_to():
    mode, position = find_mode("freecell"), start_of("freecell", 1)
    step = step_of(mode.rules, position, Move("t1", "c3"))
    assert str(Names(mode.table, position).move(step)) == "6 of spades to a free cell"
    assert str(SpokenNames(mode.table, position).move(step)) == "6 of spades to Cell 3"
