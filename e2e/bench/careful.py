"""The careful player's learned chance, against what it wins. This also runs inside Pyodide."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from e2e.bench.players import clumsy_game
from e2e.bench.sample import RUNTIME, clock
from e2e.bench.tables import heading, percentile, row
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words

DRAWS = {"Crescent": (8, 12), "FreeCell": (3, 2)}
"""The positions that are taken from each game, and the games that are played from each of them."""
TIMED_GAMES = 20


class Trial(NamedTuple):
    deal: int
    said: float
    won: float
    """The share of its games that the careful player won from the position."""


def games_of(mode, number, luck):
    """Returns the positions of each kind of game on one deal."""
    rules = mode.rules
    start = rules.set_up(rules.deal(number))
    return {
        "the deal": [start],
        "its own": rules.replay(start, complete(mode.careful_player.play(start, luck))),
        "a clumsy player's": rules.replay(start, clumsy_game(mode, number).moves),
    }


def wins_carefully(mode, position, luck):
    line = complete(mode.careful_player.play(position, luck))
    return mode.rules.is_won(mode.rules.replay(position, line)[-1])


def trials_of(mode, number, game, luck):
    """Yields trials of a few random positions, but of none whose result is certain."""
    positions, games = DRAWS[mode.game]
    for place in sorted({next(luck) % len(game) for _ in range(positions)}):
        if 0 < (said := complete(mode.careful_player.chance(game[place]))) < 1:
            wins = sum(wins_carefully(mode, game[place], luck) for _ in range(games))
            yield Trial(number, said, wins / games)


def mean(values):
    values = list(values)
    return sum(values) / len(values)


def brier(trials, said):
    """Returns the mean squared error of a forecast of each single game."""
    return mean(t.won * (1 - said(t)) ** 2 + (1 - t.won) * said(t) ** 2 for t in trials)


def difference(trials):
    """Returns the points won beyond those stated, with a 95% margin that goes by whole deals."""
    gap, by_deal = mean(t.won - t.said for t in trials), defaultdict(float)
    for deal, said, won in trials:
        by_deal[deal] += won - said - gap
    margin = 1.96 * sum(each**2 for each in by_deal.values()) ** 0.5 / len(trials)
    return f"{gap * 100:+.1f} ± {margin * 100:.1f}"


def report_bands(series):
    columns = ("mode", "positions", "band", "count", "said", "won", "difference")
    heading("The careful player's chances", *columns)
    for names, trials in series.items():
        for fifth in range(5):
            if band := [t for t in trials if int(t.said * 5) == fifth]:
                shares = mean(t.said for t in band), mean(t.won for t in band)
                limits = f"{fifth * 20} to {fifth * 20 + 20}%"
                row(*names, limits, len(band), *(f"{s:.1%}" for s in shares), difference(band))


def report_sharpness(series):
    columns = ("mode", "positions", "won", "Brier score", "always saying the mean")
    heading("How sharp the chances are", *columns)
    for names, trials in series.items():
        if trials:
            won = mean(t.won for t in trials)
            scores = brier(trials, lambda t: t.said), won * (1 - won)
            row(*names, f"{won:.1%}", *(f"{score:.3f}" for score in scores))


def report_steps(modes, numbers):
    columns = ("mode", "mean step", "rises of 10 points", "mean time", "99th percentile")
    heading(f"The chance from move to move of a clumsy game, in {RUNTIME}", *columns)
    for mode in modes:
        steps, times = [], []
        for number in numbers:
            chances = []
            for position in games_of(mode, number, random_words(number))["a clumsy player's"]:
                began = clock()
                chances.append(complete(mode.careful_player.chance(position)))
                times.append(clock() - began)
            steps += [after - before for before, after in pairwise(chances)]
        row(
            mode.name,
            f"{mean(map(abs, steps)) * 100:.1f} points",
            f"{mean(step >= 0.1 for step in steps):.1%}",
            *(f"{s * 1000:.1f} ms" for s in (mean(times), percentile(times, 0.99))),
        )


def report(sample):
    modes = [mode for mode in sample.modes() if mode.careful_player]
    series = defaultdict(list)
    for mode in modes:
        for number in sample.numbers:
            luck = random_words(-number)
            for kind, game in games_of(mode, number, luck).items():
                series[mode.name, kind] += trials_of(mode, number, game, luck)
    report_bands(series)
    report_sharpness(series)
    report_steps(modes, sample.numbers[:TIMED_GAMES])
