"""Tunes the constants of a solver's cost function, by letting the real solver play with them.

A trial sets the constants in their module for as long as one game lasts. So the solvers carry no
parameter for training, and their inner loops pay nothing for it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean
from types import ModuleType
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from solitaire.core.position import Position
from solitaire.games import find_mode
from training import deals, optimisers

Value = int | tuple["Value", ...]
"""A constant is a weight, or a tuple of constants."""

_TRIALS_PER_TEST_DEAL = 10
_MOST_TEST_DEALS = 500


class Constant(NamedTuple):
    start: Value
    """A plain first guess. A single number stands for all of a tuple's weights."""
    nudge: Value
    """How far a trial moves each weight."""


class Tuner(NamedTuple):
    mode: str
    module: ModuleType
    """The module from which the search reads the constants."""
    constants: Mapping[str, Constant]
    """The constants to tune, by their names in that module."""
    loss: Callable[[Position], float]
    """A function that plays one deal and says how badly it went."""
    unit: str
    """What the loss counts."""

    def tune(self, games: int, seed: int) -> str:
        """Returns the tuned constants as Python, and how they fare on deals of the benchmark."""
        mode = find_mode(self.mode)
        start = self._flat({name: each.start for name, each in self.constants.items()})
        nudges = self._flat({name: each.nudge for name, each in self.constants.items()})
        positions = deals.at_random(mode, games, seed)
        tuned = optimisers.perturb(self.loss_with, start, nudges, positions, games, seed)

        count = min(games // _TRIALS_PER_TEST_DEAL + 1, _MOST_TEST_DEALS)
        first = deals.FIRST_OF_BENCHMARK
        tests = list(deals.numbered(mode, range(first, first + count)))
        rivals = {"the first guess": start, "these weights": tuned, "the shipped": self.shipped()}
        lines = [f"{name} = {value}" for name, value in self._shaped(tuned).items()]
        lines.append(f"# The mean of {self.unit}, on {count} other deals:")
        for name, weights in rivals.items():
            lines.append(f"# {fmean(self.loss_with(weights, t) for t in tests):.1f} with {name}")
        return "\n".join([*lines, ""])

    def shipped(self) -> list[int]:
        """Returns the weights that the module has, in one list."""
        return self._flat(vars(self.module))

    def loss_with(self, weights: Sequence[int], position: Position) -> float:
        """Returns the loss on one deal, when the search uses these weights."""
        with patch.multiple(self.module, **self._shaped(weights)):  # type: ignore[call-overload]
            return self.loss(position)

    def _flat(self, values: Mapping[str, Value]) -> list[int]:
        shapes = {name: np.shape(getattr(self.module, name)) for name in self.constants}
        arrays = (np.broadcast_to(values[name], shape) for name, shape in shapes.items())
        return [int(weight) for array in arrays for weight in array.flat]

    def _shaped(self, weights: Sequence[int]) -> dict[str, Value]:
        supply = iter(weights)
        return {name: _like(getattr(self.module, name), supply) for name in self.constants}


def _like(model: Value, weights: Iterator[int]) -> Value:
    """Returns a constant of the same shape and types as the model, made of the next weights."""
    if isinstance(model, int):
        return next(weights)
    make: Callable[[list[Value]], Value] = getattr(model, "_make", tuple)
    return make([_like(part, weights) for part in model])
