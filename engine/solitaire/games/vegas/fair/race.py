"""Choosing among moves by playing each out in the same sampled worlds."""

from collections.abc import Sequence
from math import sqrt
from operator import sub
from typing import NamedTuple

from solitaire.core.cards import DECK
from solitaire.core.search import Search
from solitaire.games.vegas.fair.playouts import Choice, Playouts

ROUND = 32
"""The worlds that are added before the stragglers are dropped."""
MOST_ROUNDS = 8
_HEAD_START = 20
"""In cards over all the worlds, for the move that looks best. Less is likely to be noise."""
_BEHIND = 1.3
"""In standard errors."""


class Winner(NamedTuple):
    choice: Choice
    games: int
    wins: int


def race(
    playouts: Playouts, choices: Sequence[Choice], least_rounds: int, is_known: bool
) -> Search[Winner]:
    """The choice that brings the most cards home. Where all `is_known`, one world says it."""
    results: dict[Choice, list[int]] = {choice: [] for choice in choices}
    size = 1 if is_known else ROUND
    head_start = 0 if is_known else _HEAD_START
    for number in range(1, MOST_ROUNDS + 1):
        for seed in range((number - 1) * size, number * size):
            world = playouts.world(seed)
            for choice, cards in results.items():
                cards.append(playouts.cards_home(choice, world))
                yield
        best = max(results, key=lambda each: sum(results[each]) + head_start * (each is choices[0]))
        leader = results[best]
        results = {
            c: cards for c, cards in results.items() if c is best or _is_close(cards, leader)
        }
        if is_known or (len(results) == 1 and number >= least_rounds):
            break
    return Winner(best, len(leader), leader.count(len(DECK)))


def _is_close(cards: list[int], leader: list[int]) -> bool:
    """A move that never fares better than the leader is no rival."""
    gaps = list(map(sub, leader, cards))
    spread = sum(gap * gap for gap in gaps) - sum(gaps) ** 2 / len(gaps)
    return min(gaps) < 0 and sum(gaps) < _BEHIND * sqrt(spread)
