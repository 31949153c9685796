"""The choice among moves, by a rollout of each in the same samples."""

from collections.abc import Sequence
from math import sqrt
from operator import sub
from typing import NamedTuple

from solitaire.core.cards import DECK
from solitaire.core.search import Search
from solitaire.games.vegas.fair.rollouts import Choice, Rollouts

ROUND = 32
"""How many samples are added before the choices that are behind are dropped."""
MOST_ROUNDS = 8
_HEAD_START = 20
"""The bonus of the move that looks best, in cards over all samples. Less is likely to be noise."""
_BEHIND = 1.3
"""A choice is dropped once it is this many standard errors behind the leader."""


class Winner(NamedTuple):
    choice: Choice
    games: int
    wins: int
    cards_home: float


def race(
    rollouts: Rollouts, choices: Sequence[Choice], least_rounds: int, is_known: bool
) -> Search[Winner]:
    """Returns the choice that brings the most cards home. If all `is_known`, one sample decides."""
    results: dict[Choice, list[int]] = {choice: [] for choice in choices}
    size = 1 if is_known else ROUND
    head_start = 0 if is_known else _HEAD_START
    for number in range(1, MOST_ROUNDS + 1):
        for seed in range((number - 1) * size, number * size):
            sample = rollouts.sample(seed)
            for choice, cards in results.items():
                cards.append(rollouts.cards_home(choice, sample))
                yield
        best = max(results, key=lambda each: sum(results[each]) + head_start * (each is choices[0]))
        leader = results[best]
        results = {
            c: cards for c, cards in results.items() if c is best or _is_close(cards, leader)
        }
        if is_known or (len(results) == 1 and number >= least_rounds):
            break
    return Winner(best, len(leader), leader.count(len(DECK)), sum(leader) / len(leader))


def _is_close(cards: list[int], leader: list[int]) -> bool:
    """Returns whether a choice is still a rival. One that never beats the leader is not."""
    gaps = list(map(sub, leader, cards))
    spread = sum(gap * gap for gap in gaps) - sum(gaps) ** 2 / len(gaps)
    return min(gaps) < 0 and sum(gaps) < _BEHIND * sqrt(spread)
