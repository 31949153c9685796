"""The strength that the app states for simulated players, against what they really win."""

import random
from itertools import combinations
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from e2e.bench import calibration, styles
from e2e.bench.tables import heading, row
from solitaire.analysis.accuracy import Assessor
from solitaire.analysis.rating import rate, stretches, until_decided
from solitaire.analysis.strength import estimate
from solitaire.core.fair import Scale
from solitaire.core.search import complete
from solitaire.core.shuffle import random_words
from solitaire.formats.saves import Save, Standing
from solitaire.formats.stamps import GameId
from solitaire.player.game import OpenGame
from solitaire.player.hindsight import replayed
from solitaire.player.statistics import evidence_of

PLAYED_PER_RATED = 4
"""A win rate needs far more games than a strength, so only some of the games are rated."""
GAMES_TO_ORDER, DRAWS = 20, 2_000
APART = (0.09, 0.22)
"""The pairs whose order is tested are this far apart."""
AIDS = {"hints": styles.with_hints, "Undo": styles.with_undo, "Restart": styles.with_restarts}


class Measured(NamedTuple):
    outcomes: list[float]
    ratings: list


def played(mode, number, style, manner=styles.plain):
    deal, standing = mode.rules.deal(number), Standing(started=True)
    game = OpenGame(Save(GameId(1, "a"), mode, deal, standing=standing))
    manner(game, style, random_words(number))
    return game


def rating_of(game):
    """Returns the rating that the app works out for a game that ends now, if it has one."""
    mode, save, assessor = game.mode, game.to_save(), Assessor(game.mode)
    _, is_given_up, tries = evidence_of(save)
    start = game.history.positions[0]
    lines = complete(replayed(mode, start, tries, is_given_up and not game.is_won))
    counted = complete(until_decided(assessor, stretches(mode, lines)))
    return complete(rate(assessor, counted)) if counted else None


def outcome(game):
    """Returns 1 for a win, or where cards pay, the share of them that are home."""
    rules, position = game.mode.rules, game.position
    return rules.home(position) / position.card_count if rules.stake else float(game.is_won)


def measure(mode, numbers, style, manner=styles.plain):
    rated, found = len(numbers) // PLAYED_PER_RATED, Measured([], [])
    for count, number in enumerate(numbers if manner is styles.plain else numbers[:rated]):
        game = played(mode, number, style, manner)
        found.outcomes.append(outcome(game))
        if count < rated and (rating := rating_of(game)):
            found.ratings.append(rating)
    return found


def scale_of(mode, numbers):
    """Returns the mode's scale, or else the plain one: accuracy times what the advice wins."""
    if mode.scale:
        return mode.scale
    wins = fmean(outcome(played(mode, number, styles.advised)) for number in numbers)
    return Scale(wins, wins, 0)


def figures(mode, scale, found):
    """Returns what was really won and the strength, each with its 95% margin."""
    unit, count = scale.points or 100, len(found.outcomes)
    real = fmean(found.outcomes), 1.96 * stdev(found.outcomes) / count**0.5
    return [
        (unit * share - mode.rules.stake, unit * margin)
        for share, margin in (real, estimate(scale, found.ratings))
    ]


def share_in_order(scale, weaker, stronger):
    luck = random.Random(1)

    def drawn(found):
        return estimate(scale, luck.choices(found.ratings, k=GAMES_TO_ORDER)).share

    return fmean(drawn(weaker) < drawn(stronger) for _ in range(DRAWS))


def report_mode(mode, scale, players, aided):
    heading(f"Strength in `{mode.name}`", "player", "really wins", "strength", "difference")
    for name, found in players.items():
        real, stated = figures(mode, scale, found)
        texts = (f"{value:.1f} ± {margin:.1f}" for value, margin in (real, stated))
        row(name, *texts, f"{stated[0] - real[0]:+.1f}")
    for name, found in aided.items():
        _, (value, margin) = figures(mode, scale, found)
        row(name, "", f"{value:.1f} ± {margin:.1f}", "")
    heading(f"{GAMES_TO_ORDER} games each", "weaker", "stronger", "apart", "in the right order")
    ranked = sorted(players, key=lambda name: fmean(players[name].outcomes))
    for names in combinations(ranked, 2):
        weaker, stronger = (players[name] for name in names)
        apart = fmean(stronger.outcomes) - fmean(weaker.outcomes)
        if APART[0] <= apart <= APART[1]:
            row(*names, f"{100 * apart:.0f}", f"{share_in_order(scale, weaker, stronger):.0%}")


def report(sample):
    marks = {}
    for mode in sample.modes():
        scale, all_styles = scale_of(mode, sample.numbers), styles.styles_of(mode)
        players = {name: measure(mode, sample.numbers, s) for name, s in all_styles.items()}
        leaner, style = list(all_styles.items())[1]
        aided = {
            f"{leaner}, with {aid}": measure(mode, sample.numbers, style, manner)
            for aid, manner in AIDS.items()
        }
        report_mode(mode, scale, players, aided)
        if mode.scale and not mode.rules.stake:
            pairs = (figures(mode, scale, found) for found in players.values())
            marks[mode.name] = [(own / 100, real / 100, m / 100) for (real, m), (own, _) in pairs]
    if sample.plot:
        Path(sample.plot).write_text(calibration.chart(marks, "Strength", "Games won"), "utf-8")
