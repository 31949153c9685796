"""The trainer of Crescent's chance, and its C copy of the careful player."""

import pytest

from solitaire.games.crescent.solver import careful
from solitaire.search.chances import ChanceNetwork
from training import chances, crescent_chance


def test_a_short_run_learns_which_boards_are_won(monkeypatch):
    monkeypatch.setattr(crescent_chance, "DESIGN", chances.Design(epochs=60))
    monkeypatch.setattr(crescent_chance, "_CHECKED_BOARDS", 10)
    network = ChanceNetwork(crescent_chance.train(20, 1))
    errors = [abs(network.chance(row) - won) for row, won in crescent_chance.samples(10, 2)]
    assert sum(errors) / len(errors) < 0.25


def test_training_stops_if_the_copy_plays_another_game(monkeypatch):
    monkeypatch.setattr(careful, "SPLIT_COST", -500)
    with pytest.raises(SystemExit, match="disagree"):
        crescent_chance.train(3, 1)
