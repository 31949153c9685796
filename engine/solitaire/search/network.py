"""A small neural network over sparse features, in whole numbers that are the same everywhere.

A layer's units lie side by side in one integer, and one addition does the work for all of them.
"""

from operator import mul
from struct import Struct

FIRST, SECOND = 32, 16
"""The units in each hidden layer."""
SCALE = 1024
"""The whole number that stands for a weight of 1 in the layers after the embedding."""

TAIL = Struct(f"<{FIRST * SECOND}h{SECOND}h{SECOND}hh")
"""The end of a file of weights: the second layer's rows and biases, and the output's weights and
bias. Before it comes the embedding, as a row of `FIRST` bytes for each feature, raised by 128."""

_FIRST_UNITS, _SECOND_UNITS = Struct(f"<{FIRST}H"), Struct(f"<{SECOND}I")
_FIRST_ONES = int.from_bytes(_FIRST_UNITS.pack(*[1] * FIRST), "little")
_FIRST_HALVES = _FIRST_ONES << 15
_SECOND_ONES = int.from_bytes(_SECOND_UNITS.pack(*[1] * SECOND), "little")

ODDS = 1024
"""A score is the logarithm of the odds of winning, times this."""
_SQUARINGS = 16
_LEAST, _MOST = 0.001, 0.999


def chance_of(log_odds: float) -> float:
    """Returns a chance to three places. It is never 0 or 1, because only a proof is certain."""
    # `math.exp` may round differently on another device.
    odds = 1 + min(max(log_odds, -20), 20) / 2**_SQUARINGS
    for _ in range(_SQUARINGS):
        odds *= odds
    return min(max(round(odds / (1 + odds), 3), _LEAST), _MOST)


class _Embedding(dict[int, int]):
    """The first layer, with a row for each feature. A row is unpacked when it is first needed."""

    def __init__(self, packed: bytes) -> None:
        self._packed = packed

    def __missing__(self, feature: int) -> int:
        units = _FIRST_UNITS.pack(*self._packed[feature * FIRST : (feature + 1) * FIRST])
        row = self[feature] = int.from_bytes(units, "little") - 128 * _FIRST_ONES
        return row


class Network:
    def __init__(self, data: bytes, first_scale: int) -> None:
        """Reads a file of weights, in whose embedding `first_scale` stands for a weight of 1."""
        self.row = _Embedding(data).__getitem__
        *tail, bias = TAIL.unpack(data[-TAIL.size :])
        *rows, biases, self._output = (tail[n : n + SECOND] for n in range(0, len(tail), SECOND))
        self._second = [_side_by_side(row) for row in rows]
        self._second_biases = first_scale * _side_by_side(biases) + (_SECOND_ONES << 31)
        self._bias = bias * first_scale * SCALE
        self._one = first_scale * SCALE * SCALE

    def score(self, features: list[int]) -> int:
        """Returns the score of a board that has these features."""
        return self.score_of_sum(sum(map(self.row, features)))

    def score_of_sum(self, rows: int) -> int:
        """Returns the score of a board from the sum of its features' rows."""
        # Each unit is raised by half its range, so that its top bit says whether it is positive.
        units = rows + _FIRST_HALVES
        units &= (units >> 15 & _FIRST_ONES) * 0x7FFF
        first = _FIRST_UNITS.unpack(units.to_bytes(_FIRST_UNITS.size, "little"))
        units = sum(map(mul, first, self._second), self._second_biases)
        units &= (units >> 31 & _SECOND_ONES) * 0x7FFFFFFF
        second = _SECOND_UNITS.unpack(units.to_bytes(_SECOND_UNITS.size, "little"))
        total: int = sum(map(mul, second, self._output), self._bias)
        return total * ODDS // self._one


def _side_by_side(weights: list[int]) -> int:
    return sum(weight << 32 * unit for unit, weight in enumerate(weights))
