"""What must hold for every game, whichever are installed."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire.games import all_modes
from solitaire.record import Record, parse_record
from solitaire.search import complete
from solitaire.session import Session
from solitaire.shuffle import random_words, shuffled
from solitaire.stats import GameId
from solitaire.text import InputError
from tests.support.page import Page

pytestmark = pytest.mark.parametrize("mode", all_modes().values(), ids=lambda mode: mode.name)
seeds = st.integers(1, 999_999_999)
few = settings(max_examples=8)


def random_game(mode, seed, length=80):
    game = Session(GameId(1, "a"), Record(mode, mode.rules.deal(seed)))
    for word, _ in zip(random_words(seed), range(length), strict=False):
        if moves := list(mode.rules.legal_moves(game.position)):
            game.play(moves[word % len(moves)])
    return game


def cards_of(position):
    return Counter((card, card.deck) for pile in position.piles.values() for card in pile)


@few
@given(seeds)
def test_every_card_is_there_once_after_every_move(mode, seed):
    first, *later = random_game(mode, seed).positions
    assert set(cards_of(first).values()) == {1}
    assert all(cards_of(position) == cards_of(first) for position in later)


@few
@given(seeds)
def test_undo_and_redo_restore_each_position(mode, seed):
    game = random_game(mode, seed)
    positions = game.record.positions()
    for position in positions[-2::-1]:
        game.undo()
        assert game.position == position
    for position in positions[1:]:
        game.redo()
        assert game.position == position


@few
@given(seeds, st.integers(0, 20))
def test_a_save_replays_with_what_was_undone(mode, seed, undos):
    game = random_game(mode, seed)
    for _ in range(undos):
        game.undo()
    save = json.loads(json.dumps(game.to_json()))
    loaded = Session.from_json(save)
    assert loaded.to_json() == game.to_json()
    assert parse_record(save).positions()[-1] == loaded.position == game.position
    game.redo()
    loaded.redo()
    assert loaded.position == game.position


@few
@given(seeds)
def test_only_legal_moves_can_be_played(mode, seed):
    position = random_game(mode, seed).position
    legal = list(mode.rules.legal_moves(position))
    assert len(legal) == len(set(legal))
    for move in {f"{a}-{b}" for a in position.piles for b in position.piles} - set(legal):
        with pytest.raises(InputError, match="not a legal move"):
            mode.rules.play(position, move)


@few
@given(seeds)
def test_the_view_offers_every_legal_move_and_names_no_hidden_card(mode, seed):
    game = random_game(mode, seed, 30)
    view = Page(f"{mode.name}/{seed}/{'.'.join(game.record.moves)}").view
    cards = [card for pile in view["piles"] for card in pile["cards"]]
    offered = [move for card in cards for move in card.get("drops", {}).values()] + view["actions"]
    assert sorted(offered) == sorted(mode.rules.legal_moves(game.position))
    assert sorted(card["id"] for card in cards) == list(range(len(cards)))
    for pile in view["piles"]:
        named = [card["face"] for card in pile["cards"] if "face" in card]
        assert named == [str(card) for card in game.position.face_up(pile["name"])]


@few
@given(seeds)
def test_the_instant_hint_is_legal_and_blind_to_hidden_cards(mode, seed):
    position = random_game(mode, seed, 30).position
    hidden = [card for name, n in position.hidden.items() for card in position.piles[name][:n]]
    others = iter(shuffled(hidden, seed))
    swapped = position.replacing(
        {
            name: tuple(next(others) for _ in range(n)) + position.face_up(name)
            for name, n in position.hidden.items()
        }
    )
    line = complete(mode.advisor.hint(position))
    assert line == complete(mode.advisor.hint(swapped))
    mode.rules.replay(position, line or ())


def test_every_layout_has_a_place_inside_it_for_every_pile(mode):
    names = set(mode.rules.set_up(mode.rules.deal(1)).piles)
    assert {pile.name for pile in mode.table.piles} == names
    for layout in mode.table.layouts:
        assert set(layout.slots) == names
        for slot in layout.slots.values():
            assert -1e-9 <= slot.x <= layout.width - 1 + 1e-9
            assert -1e-9 <= slot.y <= layout.height - 1.4 + 1e-9
