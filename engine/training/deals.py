"""The deals that training plays."""

from collections.abc import Iterable, Iterator
from itertools import islice

from tqdm import tqdm

from solitaire.core.mode import Mode
from solitaire.core.position import Position
from solitaire.core.rules import LAST_DEAL
from solitaire.core.shuffle import random_words

FIRST_OF_BENCHMARK = 1_000_001
"""The first of the deals on which tuned weights are compared with the shipped ones."""


def numbered(mode: Mode, numbers: Iterable[int]) -> Iterator[Position]:
    """Yields the starting position of each of these deals."""
    return (mode.rules.set_up(mode.rules.deal(number)) for number in numbers)


def at_random(mode: Mode, count: int, seed: int) -> Iterator[Position]:
    """Yields the starting positions of random deals, and shows a progress bar in a terminal."""
    numbers = [1 + word % LAST_DEAL for word in islice(random_words(seed), count)]
    return numbered(mode, tqdm(numbers, mode.name, leave=False, disable=None))
