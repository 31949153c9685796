"""Two ways to lower a loss that has no gradient, such as the work that a search takes."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from typing import TypeVar

import numpy as np

Case = TypeVar("Case")

_BOLDNESS = 3
"""A first step is this share of a nudge, divided by the square root of the number of trials."""


def perturb(
    loss: Callable[[list[int], Case], float],
    start: Sequence[int],
    nudges: Sequence[int],
    cases: Iterable[Case],
    trials: int,
    seed: int,
) -> list[int]:
    """Returns weights tuned by simultaneous perturbation, with one trial for each case.

    A trial nudges every weight up or down at random, plays its case with that nudge and with the
    opposite one, and steps toward whichever did better. The steps shrink to nothing by the end.
    """
    random, weights = np.random.default_rng(seed), np.array(start, float)
    for trial, case in enumerate(cases):
        nudge = random.choice((-1, 1), len(nudges)) * np.array(nudges)
        ahead, behind = (loss(_whole(weights + way), case) for way in (nudge, -nudge))
        rate = min(_BOLDNESS / sqrt(trials), 1) * (1 - trial / trials)
        weights += rate * np.sign(behind - ahead) * nudge
    return _whole(weights)


def descend(loss: Callable[[list[int]], float], start: Sequence[int], step: int) -> list[int]:
    """Returns weights that no single step up or down improves, found by coordinate descent."""
    best, before = (loss(list(start)), list(start)), None
    while best != before:
        before = best
        for place in range(len(start)):
            for change in (step, -step):
                weights = best[1].copy()
                weights[place] += change
                if (tried := loss(weights)) < best[0]:
                    best = tried, weights
                    break
    return best[1]


def _whole(weights: Iterable[float]) -> list[int]:
    return [round(weight) for weight in weights]
