"""Fitting a chance, and reading it back in whole numbers."""

import numpy as np
import pytest

from solitaire.search.chances import ChanceNetwork, Features
from training.chances import Design, Table, fit


def learned(positions, chances, design):
    won = np.random.default_rng(1).binomial(4, chances) / 4
    return ChanceNetwork(fit(Table.of(positions), won, design))


def test_a_network_without_hidden_layers_finds_a_logistic_curve():
    rows = np.random.default_rng(0).integers((0, 1000), (10, 3000), (4000, 2))
    chances = 1 / (1 + np.exp(rows @ (0.4, -0.001)))
    positions = [Features(row) for row in rows.tolist()]
    network = learned(positions, chances, Design(hidden=(), epochs=120, decay=0))
    assert [network.chance(each) for each in positions] == pytest.approx(chances, abs=0.03)
    assert network.chance(Features([3000, 0])) > 0
    assert network.chance(Features([-3000, 0])) < 1


def test_a_network_learns_from_parts_in_any_order():
    parts = np.random.default_rng(0).integers(0, 6, (4000, 3, 2))
    chances = 0.9 * 0.5 ** (parts[:, :, 0] > parts[:, :, 1]).sum(1)
    positions = [Features([1], each) for each in parts.tolist()]
    network = learned(positions, chances, Design(epochs=40))
    said = [network.chance(each) for each in positions]
    assert np.abs(said - chances).mean() < 0.03
    assert said == [network.chance(Features([1], each.parts[::-1])) for each in positions]


def test_weights_for_other_features_are_refused():
    network = learned([Features([1, 2])] * 4, [0.5] * 4, Design())
    with pytest.raises(ValueError, match="other features"):
        network.chance(Features([1, 2, 3]))
