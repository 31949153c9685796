"""The trainers of Pyramid's and TriPeaks' chances."""

import pytest

from solitaire.core.fair import Observation
from solitaire.core.search import complete
from solitaire.core.steps import legal_steps
from solitaire.games import find_mode
from solitaire.games.pyramid.fair import Sampling
from solitaire.games.tripeaks.features import features
from solitaire.search.chances import ChanceNetwork
from tests.support.games import start_of
from training import pyramid_chance, tripeaks_chance

pytestmark = pytest.mark.slow


def test_pyramids_trainer_makes_weights_that_fit_the_features():
    found = complete(Sampling(Observation.of(start_of("pyramid", 2))).features())
    assert 0 < ChanceNetwork(pyramid_chance.train(4, 1)).chance(found) < 1


def test_the_trainer_of_tripeaks_makes_weights_that_fit_the_features():
    draw = next(legal_steps(find_mode("tripeaks").rules, start_of("tripeaks", 1)))
    assert 0 < ChanceNetwork(tripeaks_chance.train(40, 1)).chance(features(draw)) < 1
