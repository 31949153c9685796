"""The contract's checks of fair advice fail for players that break its promises."""

import pytest

from solitaire.core.fair import Advice, Observation
from solitaire.core.moves import Move
from solitaire.core.search import complete
from solitaire.games import find_mode
from solitaire.search.replanning import replan_until_progress
from tests.support.advice import check_that_it_cannot_peek, followed
from tests.support.games import laid_out, start_of

MODE = find_mode("klondike-1")
SEESAW = laid_out(MODE.name, t1="9S 8H", t2="9C")


def to_and_fro(position):
    yield
    return (Move("t1", "t2") if position.top("t1").rank == 8 else Move("t2", "t1"),)


def test_an_observation_that_leaks_the_hidden_cards_is_caught(monkeypatch):
    def draws(observation):
        yield
        return Advice(MODE.rules.actions, None)

    def by_all_that_it_is_given(observation):
        yield
        return observation.seed / 2**32

    monkeypatch.setattr(MODE.fair_player, "estimate", by_all_that_it_is_given)
    check_that_it_cannot_peek(MODE, start_of(MODE.name, 1))
    monkeypatch.setattr(Observation, "of", lambda position: Observation(position, ()))
    monkeypatch.setattr(MODE.fair_player, "advise", draws)
    with pytest.raises(AssertionError, match="it peeks"):
        check_that_it_cannot_peek(MODE, start_of(MODE.name, 1))


def test_advice_that_circles_is_caught(monkeypatch):
    def advise(observation):
        return Advice((yield from to_and_fro(observation.canonical)), None)

    monkeypatch.setattr(MODE.fair_player, "advise", advise)
    with pytest.raises(AssertionError, match="it loops"):
        followed(MODE, SEESAW)


def test_replanning_gives_no_line_that_circles():
    assert complete(replan_until_progress(MODE.advisor, SEESAW, to_and_fro)) == ()
