"""A learned chance of winning: a small neural network that gives the same answer on every device.

`training.chances` fits it. Its sums are in whole numbers, which no platform rounds differently.
"""

from collections.abc import Iterator, Sequence
from io import BytesIO
from operator import mul
from struct import Struct, unpack
from typing import NamedTuple

from solitaire.search.network import chance_of

SHAPE = Struct("<2H")
"""A layer's numbers of inputs and of units. In a file, its rows and then its biases follow, as
half-precision floats."""

_WEIGHT_BITS, _UNIT_BITS = 20, 12
"""The binary places of a weight, and of a unit's value."""


class Features(NamedTuple):
    """What the network is told of a position, in whole numbers of at most a few thousand."""

    whole: Sequence[int]
    parts: Sequence[Sequence[int]] = ()
    """The features of like things whose order means nothing, such as suits. They share a layer."""


class ChanceNetwork:
    def __init__(self, data: bytes) -> None:
        self._part, *self._hidden, self._last = _layers(data)

    def chance(self, features: Features) -> float:
        """Returns the chance of winning, to three places."""
        parts = [self._part.units([n << _UNIT_BITS for n in part]) for part in features.parts]
        values = [n << _UNIT_BITS for n in features.whole]
        values += map(sum, zip(*parts, strict=True))
        for layer in self._hidden:
            values = layer.units(values)
        (total,) = self._last.sums(values)
        return chance_of(total / (1 << _WEIGHT_BITS + _UNIT_BITS))


class _Layer:
    """Its units lie side by side in one integer, so that one multiplication serves them all."""

    def __init__(self, rows: Sequence[Sequence[float]]) -> None:
        *self._rows, biases = map(_side_by_side, rows)
        self._units = Struct(f"<{len(rows[0])}q")
        self._signs = sum(1 << 64 * unit + 63 for unit in range(len(rows[0])))
        self._biases = (biases << _UNIT_BITS) + self._signs

    def sums(self, values: Sequence[int]) -> tuple[int, ...]:
        if len(values) != len(self._rows):
            raise ValueError("the weights were fitted to other features")
        # Each sum is raised by half its range, so that none borrows from the next.
        sums: int = sum(map(mul, values, self._rows), self._biases)
        return self._units.unpack((sums ^ self._signs).to_bytes(self._units.size, "little"))

    def units(self, values: Sequence[int]) -> list[int]:
        return [total >> _WEIGHT_BITS if total > 0 else 0 for total in self.sums(values)]


def _layers(data: bytes) -> Iterator[_Layer]:
    file = BytesIO(data)
    while shape := file.read(SHAPE.size):
        inputs, units = SHAPE.unpack(shape)
        yield _Layer([unpack(f"<{units}e", file.read(2 * units)) for _ in range(inputs + 1)])


def _side_by_side(weights: Sequence[float]) -> int:
    return sum(round(weight * 2**_WEIGHT_BITS) << 64 * n for n, weight in enumerate(weights))
