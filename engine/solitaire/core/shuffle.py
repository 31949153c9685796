"""The generator behind deal numbers. Changing it would change every deal, so tests pin it.

Python's `random` makes no promise across versions, hence SplitMix64 and a Fisher-Yates shuffle.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


def random_words(seed: int) -> Iterator[int]:
    """Yields an endless stream of 64-bit numbers."""
    while True:
        seed = word = (seed + 0x9E3779B97F4A7C15) & _MASK
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _MASK
        yield word ^ word >> 31


def shuffled(items: Sequence[T], seed: int) -> tuple[T, ...]:
    result = list(items)
    for last, word in zip(range(len(result) - 1, 0, -1), random_words(seed), strict=False):
        other = word % (last + 1)
        result[last], result[other] = result[other], result[last]
    return tuple(result)
