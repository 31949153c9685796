"""Logistic regression, for turning what a player measures into a chance."""

import numpy as np
from numpy.typing import ArrayLike

_ROUNDS = 12
_RIDGE = 1e-3
"""A slight pull toward 0, which keeps the weights finite when a small sample splits cleanly."""


def fit(features: ArrayLike, outcomes: ArrayLike, offsets: ArrayLike = 0.0) -> list[float]:
    """Returns the likeliest weight of each column of `features`, found by Newton's method.

    The logarithm of a row's odds is its weighted sum plus its offset.
    """
    rows, happened = np.array(features, float), np.array(outcomes, float)
    weights = np.zeros(rows.shape[1])
    for _ in range(_ROUNDS):
        chances = (1 + np.tanh((rows @ weights + np.asarray(offsets)) / 2)) / 2
        slope = rows.T @ (happened - chances) - _RIDGE * weights
        curvature = (rows.T * chances * (1 - chances)) @ rows + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, slope)
    return [float(weight) for weight in weights]
