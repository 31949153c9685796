"""The trainer of the network of TriPeaks."""

import pytest

from solitaire.core.steps import legal_steps
from solitaire.games import find_mode
from solitaire.games.tripeaks.features import features
from solitaire.search.chances import ChanceNetwork
from tests.support.games import start_of
from training import tripeaks_chance


@pytest.mark.slow
def test_the_trainer_makes_weights_that_fit_the_features():
    draw = next(legal_steps(find_mode("tripeaks").rules, start_of("tripeaks", 1)))
    assert 0 < ChanceNetwork(tripeaks_chance.train(40, 1)).chance(features(draw)) < 1
