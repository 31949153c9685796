"""What must hold for every game, whichever are installed."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire.core.fair import Observation
from solitaire.core.messages import InputError
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.formats.records import parse_record
from solitaire.formats.saves import GameId, Save, parse_save
from solitaire.games import all_modes
from solitaire.player.game import OpenGame
from tests.support.advice import check_that_it_cannot_peek, followed, lookalike
from tests.support.games import legal
from tests.support.page import Page

pytestmark = pytest.mark.parametrize("mode", all_modes().values(), ids=lambda mode: mode.name)
seeds = st.integers(1, 999_999_999)
few = settings(max_examples=8)


def random_game(mode, seed, length=80):
    game = OpenGame(Save(GameId(1, "a"), mode, mode.rules.deal(seed)))
    for word, _ in zip(random_words(seed), range(length), strict=False):
        if moves := list(mode.rules.legal_moves(game.position)):
            game.play(moves[word % len(moves)])
    return game


def cards_of(position):
    return Counter((card, card.deck) for pile in position.piles.values() for card in pile)


@few
@given(seeds)
def test_every_card_is_there_once_after_every_move(mode, seed):
    first, *later = random_game(mode, seed).history.positions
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
    save = json.loads(json.dumps(game.to_save().to_json()))
    loaded = OpenGame(parse_save(save))
    assert loaded.to_save().to_json() == game.to_save().to_json()
    assert parse_record(save).positions()[-1] == loaded.position == game.position
    game.redo()
    loaded.redo()
    assert loaded.position == game.position


@few
@given(seeds)
def test_only_legal_moves_can_be_played(mode, seed):
    position = random_game(mode, seed).position
    moves = legal(mode.rules, position)
    assert len(moves) == len(set(moves))
    assert [mode.rules.legal_move(position, m) for m in moves] == [
        *mode.rules.legal_moves(position)
    ]
    for move in {f"{a}-{b}" for a in position.piles for b in position.piles} - set(moves):
        with pytest.raises(InputError, match="not a legal move"):
            mode.rules.play(position, move)


@few
@given(seeds)
def test_the_view_offers_every_legal_move_and_names_no_hidden_card(mode, seed):
    game = random_game(mode, seed, 30)
    view = Page(f"{mode.name}/{seed}/{'.'.join(game.history.notation)}").view
    cards = [card for pile in view["piles"] for card in pile["cards"]]
    offered = [move for card in cards for move in card.get("drops", {}).values()] + view["actions"]
    moves = list(mode.rules.legal_moves(game.position))
    pairs_again = [move for move in moves if move.discard]
    assert sorted(offered) == sorted(map(str, moves + pairs_again))
    assert sorted(card["id"] for card in cards) == list(range(len(cards)))
    for pile in view["piles"]:
        named = [card["face"] for card in pile["cards"] if "face" in card]
        assert named == [str(card) for card in game.position.face_up(pile["name"])]


@few
@given(seeds)
def test_the_instant_hint_is_legal_and_blind_to_hidden_cards(mode, seed):
    position = random_game(mode, seed, 30).position
    swapped = Observation.of(position).sample(seed)
    line = complete(mode.advisor.hint(position))
    assert line == complete(mode.advisor.hint(swapped))
    mode.rules.replay(position, line or ())


def test_the_instant_hint_is_blind_while_the_stock_is_fresh(mode):
    position = mode.rules.set_up(mode.rules.deal(2))
    for seed in range(12):
        line = complete(mode.advisor.hint(position))
        assert line == complete(mode.advisor.hint(lookalike(position, seed)))
        position = mode.rules.play(position, line[0]) if line else position


@pytest.mark.parametrize("length", [0, 6])
def test_fair_advice_cannot_peek(mode, length):
    check_that_it_cannot_peek(mode, random_game(mode, 7, length).position)


@pytest.mark.slow
def test_fair_advice_cannot_loop(mode):
    start = random_game(mode, 7, length=4).position
    end = followed(mode, start, most_moves=30)
    assert mode.advisor.is_progress(start, end) or complete(mode.advisor.is_stuck(start))


def test_every_layout_has_a_place_inside_it_for_every_pile(mode):
    names = set(mode.rules.set_up(mode.rules.deal(1)).piles)
    assert {pile.name for pile in mode.table.piles} == names
    for layout in mode.table.layouts:
        assert set(layout.slots) == names
        for slot in layout.slots.values():
            assert -1e-9 <= slot.x <= layout.width - 1 + 1e-9
            assert -1e-9 <= slot.y <= layout.height - 1.4 + 1e-9
