"""Fits the network of `solitaire.search.chances` to the games that a player won and lost."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from tqdm import trange

from solitaire.search.chances import SHAPE, Features

Array = NDArray[np.float32]

_BATCH = 256
_RATE = 0.004
_MOMENTUM, _MEMORY = 0.9, 0.999


class Design(NamedTuple):
    """A network's size, and how it is taught."""

    hidden: Sequence[int] = (32, 16)
    """The units of each hidden layer. With none, the network is a logistic curve."""
    part_units: int = 16
    """The units of the layer that the parts share, if there are any parts."""
    epochs: int = 12
    decay: float = 0.1
    """The pull of the weights toward 0. The fewer the games, the more is needed."""


class Table(NamedTuple):
    """The features of many positions, with a row for each."""

    whole: NDArray[np.int16]
    parts: NDArray[np.int16]

    @staticmethod
    def of(positions: Iterable[Features]) -> "Table":
        rows = [[np.array(each, np.int16) for each in features] for features in positions]
        whole, parts = map(np.stack, zip(*rows, strict=True))
        return Table(whole, parts if parts.size else parts.reshape(len(rows), 0, 0))


def fit(table: Table, won: ArrayLike, design: Design, seed: int = 1) -> bytes:
    """Returns a file of weights. `won` is the share of games that was won from each position."""
    random, shares = np.random.default_rng(seed), np.array(won, np.float32)
    whole, parts = _Scale.of(table.whole), _Scale.of(table.parts.reshape(_flat(table.parts)))
    network = _Network(table, design, random)
    batches = max(1, len(shares) // _BATCH)
    adam = _Adam(network.layers, design.epochs * batches, design.decay)
    for _ in trange(design.epochs, leave=False, disable=None):
        for rows in np.array_split(random.permutation(len(shares)), batches):
            inputs = whole.standard(table.whole[rows]), parts.standard(table.parts[rows])
            adam.step(network.slopes(*inputs, shares[rows]))
    part, first, *later = network.layers
    return b"".join(map(_packed, [parts.folded_into(part), whole.folded_into(first), *later]))


def rescaled(weights: bytes, design: Design, slope: float, shift: float) -> bytes:
    """Returns the network whose logarithm of the odds is this one's times `slope`, plus `shift`."""
    size = 2 * (design.hidden[-1] + 1)
    last = np.frombuffer(weights[-size:], "<f2").astype(np.float32) * slope
    last[-1] += shift
    return weights[:-size] + last.astype("<f2").tobytes()


class _Scale(NamedTuple):
    """Features are learned in units of their spread, which is then folded into the weights."""

    mean: Array
    spread: Array

    @staticmethod
    def of(rows: NDArray[np.int16]) -> "_Scale":
        if not len(rows):
            return _Scale(np.zeros(0, np.float32), np.ones(0, np.float32))
        sample = rows[:: 1 + len(rows) // 50_000].astype(np.float32)
        return _Scale(sample.mean(0), np.maximum(sample.std(0), np.float32(0.5)))

    def standard(self, rows: NDArray[np.int16]) -> Array:
        return (rows - self.mean) / self.spread

    def folded_into(self, layer: Array) -> Array:
        folded, count = layer.copy(), len(self.mean)
        folded[:count] = (layer[:count] / self.spread[:, None]).astype(np.float16)
        folded[-1] -= self.mean @ folded[:count]
        return folded


class _Network:
    def __init__(self, table: Table, design: Design, random: np.random.Generator) -> None:
        _, part_count, part_inputs = table.parts.shape
        pooled = design.part_units if part_count else 0
        sizes = pairwise([table.whole.shape[1] + pooled, *design.hidden, 1])
        self.layers = [
            random.normal(0, 0.5 / (inputs + 1) ** 0.5, (inputs + 1, units)).astype(np.float32)
            for inputs, units in [(part_inputs, pooled), *sizes]
        ]
        """The parts' layer and then the others. Each has a row for each input, and then biases."""

    def slopes(self, whole: Array, parts: Array, won: Array) -> list[Array]:
        """Returns the slope of the mean log loss in each weight, found by back-propagation."""
        part_layer, *layers = self.layers
        count, part_count, _ = parts.shape
        each_part = parts.reshape(_flat(parts))
        part_units = np.maximum(_sums(each_part, part_layer), 0)
        part_units = part_units.reshape(count, part_count, part_layer.shape[1])
        inputs = [np.hstack([whole, part_units.sum(1)])]
        for layer in layers[:-1]:
            inputs.append(np.maximum(_sums(inputs[-1], layer), 0))
        chances = (1 + np.tanh(_sums(inputs[-1], layers[-1]) / 2)) / 2

        error, slopes = (chances - won[:, None]) / count, []
        for layer, values in zip(layers[::-1], inputs[::-1], strict=True):
            slopes.append(_slope(values, error))
            error = error @ layer[:-1].T
            if values is not inputs[0]:
                error *= values > 0
        error = error[:, None, whole.shape[1] :] * (part_units > 0)
        return [_slope(each_part, error.reshape(_flat(error))), *slopes[::-1]]


class _Adam:
    """Adam with weight decay, at a rate that falls to nothing."""

    def __init__(self, layers: list[Array], steps: int, decay: float) -> None:
        self._layers, self._steps, self._decay, self._done = layers, steps, decay, 0
        self._means = [np.zeros_like(layer) for layer in layers]
        self._squares = [np.zeros_like(layer) for layer in layers]

    def step(self, slopes: list[Array]) -> None:
        rate = _RATE * (1 - self._done / self._steps)
        self._done += 1
        warmth = (1 - _MEMORY**self._done) ** 0.5
        for each in zip(self._layers, slopes, self._means, self._squares, strict=True):
            layer, slope, mean, square = each
            mean += (1 - _MOMENTUM) * (slope - mean)
            square += (1 - _MEMORY) * (slope * slope - square)
            layer[:-1] *= 1 - rate * self._decay
            layer -= rate * warmth * mean / (np.sqrt(square) + 1e-8)


def _flat(parts: NDArray[np.generic]) -> tuple[int, int]:
    """Returns the shape that gives each part of each position a row of its own."""
    positions, each, columns = parts.shape
    return positions * each, columns


def _sums(values: Array, layer: Array) -> Array:
    sums: Array = values @ layer[:-1] + layer[-1]
    return sums


def _slope(values: Array, error: Array) -> Array:
    return np.vstack([values.T @ error, error.sum(0)])


def _packed(layer: Array) -> bytes:
    rows, units = layer.shape
    return SHAPE.pack(rows - 1, units) + layer.astype("<f2").tobytes()
