"""The trainer of FreeCell's chance."""

from solitaire.core.search import complete
from solitaire.games.freecell.careful.features import features
from solitaire.games.freecell.solver.board import board_of, settled
from solitaire.search.chances import ChanceNetwork
from tests.support.games import start_of
from training import freecell_chance


def test_the_trainer_makes_weights_that_fit_the_features():
    network = ChanceNetwork(freecell_chance.train(6, 1))
    found = complete(features(settled(board_of(start_of("freecell", 1)))))
    assert 0 < network.chance(found) < 1
