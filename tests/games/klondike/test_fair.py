"""Fair advice in Klondike. These also run inside Pyodide, which must give the same answers."""

from binascii import crc32
from functools import cache
from math import exp
from random import Random

import pytest

from solitaire.core.fair import Observation
from solitaire.core.search import complete
from solitaire.games import find_mode
from solitaire.games.klondike.fair.planning import CERTAIN, WON
from solitaire.games.klondike.fair.player import Player
from solitaire.search.network import ODDS, Network
from tests.support.games import start_of

both_modes = pytest.mark.parametrize("name", ["klondike-1", "klondike-3"])


def advice_for(name, position):
    return complete(find_mode(name).fair_player.advise(Observation.of(position)))


def followed(name, position):
    """Each position and its advice, which is asked for afresh after every single move."""
    mode, game = find_mode(name), {}
    while True:
        assert position not in game, "the advice goes in circles"
        game[position] = advice = advice_for(name, position)
        if not advice.line:
            return game
        *before, last = mode.rules.replay(position, advice.line)
        assert mode.advisor.is_progress(position, last)
        assert not any(mode.advisor.is_progress(position, each) for each in before)
        position = mode.rules.apply(position, advice.line[0])


@cache
def advised_game(name, deal):
    return followed(name, start_of(name, deal))


@pytest.mark.parametrize(
    ("name", "digest"), [("klondike-1", 1045839539), ("klondike-3", 3282367119)]
)
def test_every_platform_gives_the_same_advice(name, digest):
    """New weights change these numbers. Nothing else may, unless it means to change the advice."""
    answers = [*advised_game(name, 1).values(), *advised_game(name, 2).values()]
    assert crc32(repr(answers).encode()) == digest


def test_no_chance_depends_on_the_last_digits_of_an_exponential():
    parts = (CERTAIN / (1 + exp(-score / ODDS)) for score in range(-WON, WON))
    assert min(abs(part % 1 - 0.5) for part in parts) > 1e-8


@both_modes
def test_neither_the_hidden_cards_nor_earlier_questions_change_an_answer(name):
    mode, game = find_mode(name), advised_game(name, 1)
    reshuffled = 0
    for seed, position in enumerate(list(game)[60::-6]):
        other = Observation.of(position).sample(seed)
        reshuffled += other != position
        newcomer, seen = Player(mode.advisor), Observation.of(other)
        assert complete(newcomer.advise(seen)) == game[position]
        assert complete(newcomer.estimate(seen)) == game[position].chance
    assert reshuffled >= 5


@both_modes
@pytest.mark.parametrize("deal", [11, 12, 13])
@pytest.mark.slow
def test_advice_plays_on_to_the_end_after_careless_moves(name, deal):
    mode, position, random = find_mode(name), start_of(name, deal), Random(deal)
    for _ in range(120):
        position = mode.rules.apply(position, random.choice([*mode.rules.legal_moves(position)]))
    *_, (end, advice) = followed(name, position).items()
    assert mode.rules.is_won(end) or complete(mode.advisor.is_stuck(end))
    assert advice.chance == mode.rules.is_won(end)


@both_modes
def test_a_chance_of_none_or_all_is_a_proof(name):
    for deal in (1, 2):
        game = advised_game(name, deal)
        is_won = find_mode(name).rules.is_won(list(game)[-1])
        assert {advice.chance for advice in game.values()} & {0, 1} == {is_won}


@both_modes
def test_a_move_that_turns_a_card_up_is_weighed_over_every_card_it_may_show(name):
    mode, position = find_mode(name), start_of(name, 3)
    move = mode.rules.legal_move(position, "t6-f1")
    seen, chances = Observation.of(position), {}
    for seed in range(200):
        after = mode.rules.apply(seen.sample(seed), move)
        if (shown := after.top(move.source)) not in chances:
            chances[shown] = complete(mode.fair_player.estimate(Observation.of(after)))
    assert set(chances) == set(seen.unseen)
    mean = sum(chances.values()) / len(chances)
    assert complete(mode.fair_player.weigh(seen, move)) == pytest.approx(mean, abs=0.04)


@both_modes
def test_weighing_agrees_with_the_advice_and_tells_moves_apart(name):
    mode, gaps = find_mode(name), []
    for position, advice in list(advised_game(name, 1).items())[:-1][:60:5]:
        weights = {
            move: complete(mode.fair_player.weigh(Observation.of(position), move))
            for move in mode.rules.legal_moves(position)
        }
        assert weights[advice.line[0]] == pytest.approx(advice.chance, abs=0.12)
        gaps.append(weights[advice.line[0]] - min(weights.values()))
    assert max(gaps) > 0.02


@both_modes
def test_the_search_pauses_after_every_board_that_it_judges(name, monkeypatch):
    judged, score = [0], Network.score

    def counting(network, features):
        judged[-1] += 1
        return score(network, features)

    monkeypatch.setattr(Network, "score", counting)
    player = Player(find_mode(name).advisor)
    for _ in player.advise(Observation.of(start_of(name, 2))):
        judged.append(0)
    assert max(judged) == 1
