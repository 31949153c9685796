"""Teaches TriPeaks' network by self-play. Each round is played by the network of the last."""

from collections.abc import Callable, Iterator
from math import log
from random import Random

from solitaire.core.fair import Observation
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.core.steps import step_of
from solitaire.games import find_mode
from solitaire.games.tripeaks.fair import TriPeaksPlayer
from solitaire.games.tripeaks.features import features
from solitaire.search.chances import ChanceNetwork, Features
from training import logistic
from training.chances import Design, Table, fit, rescaled
from training.deals import at_random

_DESIGN = Design(hidden=(32, 16), part_units=16, epochs=8, decay=0.02)
_ROUNDS = (3, 2, 2, 3, 4, 6, 10)
"""Each round's share of the games."""
_WHIMS = 0.06
"""The share of moves that are made at random, so that the network learns what bad ones cost."""
_TRACE = 0.7
"""A move's target takes this much from the next move's, and the rest from the network's chance."""


def train(games: int, seed: int) -> bytes:
    """Returns the contents of a file of weights."""
    mode, dice, weights = find_mode("tripeaks"), Random(seed), b""
    judge: Callable[[Features], float] = _alike
    for number, share in enumerate(_ROUNDS):
        player, trace = TriPeaksPlayer(mode.advisor, judge), _TRACE if number else 1
        deals = at_random(mode, 1 + games * share // sum(_ROUNDS), seed * len(_ROUNDS) + number)
        targets = list[float]()
        table = Table.of(f for deal in deals for f in _game(player, deal, dice, trace, targets))
        weights = fit(table, targets, _DESIGN, seed)
        judge = ChanceNetwork(weights).chance
    return calibrated(weights, 1 + games // 8, seed)


def _alike(_: Features) -> float:
    return 0.3


def calibrated(weights: bytes, games: int, seed: int) -> bytes:
    """Returns the weights fitted to real results. Having learned from weaker play, they lag."""
    mode, rows, won = find_mode("tripeaks"), list[tuple[float, int]](), list[bool]()
    player = TriPeaksPlayer(mode.advisor, ChanceNetwork(weights).chance)
    for position in at_random(mode, games, seed):
        while (advice := complete(player.advise(Observation.of(position)))).line:
            if advice.chance and advice.chance < 1:
                rows.append((log(advice.chance / (1 - advice.chance)), 1))
            position = mode.rules.apply(position, advice.line[0])
        won += [mode.rules.is_won(position)] * (len(rows) - len(won))
    return rescaled(weights, _DESIGN, *logistic.fit(rows, won))


def _game(
    player: TriPeaksPlayer, position: Position, dice: Random, trace: float, targets: list[float]
) -> Iterator[Features]:
    """Yields the features of each move that shows a card, the last first, and adds its target."""
    rules, played = find_mode("tripeaks").rules, []
    while moves := list(rules.legal_moves(position)):
        line, chance = complete(player.advise(Observation(position, ())))
        move = dice.choice(moves) if dice.random() < _WHIMS else line[0]
        played.append((step_of(rules, position, move), chance or 0.0, move == line[0]))
        position = played[-1][0].after
    target = float(rules.is_won(position))
    for step, chance, is_advised in reversed(played):
        if step.reveals:
            targets.append(target)
            yield features(step)
        if trace < 1 and not is_advised:
            target = chance
        elif step.reveals:
            target = trace * target + (1 - trace) * chance
