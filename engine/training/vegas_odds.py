"""Fits the factor by which Vegas's fair player corrects its odds, to games played by its advice."""

from math import exp, log

from solitaire.analysis.advice import fair_advice
from solitaire.core.mode import Mode
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.games import find_mode
from solitaire.games.vegas.fair.player import ODDS_FACTOR
from training import deals, logistic

_LOWEST, _HIGHEST = 0.01, 0.99
"""The player states these chances for any that lie beyond them, so they say nothing of the odds."""


def fit(games: int, seed: int) -> str:
    """Returns the line of fair/player.py that holds the factor. Each mode plays half the games."""
    samples: list[tuple[float, bool]] = []
    for mode in map(find_mode, ("vegas-1", "vegas-3")):
        for position in deals.at_random(mode, (games + 1) // 2, seed):
            samples += _advised_game(mode, position)
    return f"ODDS_FACTOR = {ODDS_FACTOR * correction(samples):.2f}\n"


def correction(samples: list[tuple[float, bool]]) -> float:
    """Returns the factor on the odds that best fits these stated chances to their results."""
    usable = [(chance, is_won) for chance, is_won in samples if _LOWEST < chance < _HIGHEST]
    if not usable:
        raise SystemExit("No game had a chance worth fitting. Ask for more games.")
    log_odds = [log(chance / (1 - chance)) for chance, _ in usable]
    (shift,) = logistic.fit([[1]] * len(usable), [is_won for _, is_won in usable], log_odds)
    return exp(shift)


def _advised_game(mode: Mode, position: Position) -> list[tuple[float, bool]]:
    """Returns each chance that the advice stated, and whether the game was then won."""
    chances = []
    while (advice := complete(fair_advice(mode, position))).line:
        chances.append(advice.chance or 0)
        position = mode.rules.replay(position, advice.line)[-1]
    return [(chance, mode.rules.is_won(position)) for chance in chances]
