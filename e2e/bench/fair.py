"""Games played by fair advice alone. This also runs inside Pyodide."""

from typing import NamedTuple

from e2e.bench import calibration
from e2e.bench.sample import RUNTIME, clock
from e2e.bench.tables import heading, percentile, row
from solitaire.analysis.verdicts import is_won_by_hints
from solitaire.core.fair import Observation
from solitaire.core.search import Task, complete

MODES = ("klondike-1", "klondike-3", "vegas-1", "vegas-3", "pyramid", "tripeaks")
REVIEWED = 5
"""How many of the games are also given the questions of a review."""


class Stopwatch:
    def __init__(self):
        self.times, self.longest_slice = [], 0

    def run(self, search):
        task = Task(search)
        began = now = clock()
        while not task.done:
            task.run(0.001)
            before, now = now, clock()
            self.longest_slice = max(self.longest_slice, now - before)
        self.times.append(now - began)
        return task.result


class Game(NamedTuple):
    is_won: bool
    cards_home: int
    chances: list
    moves: list


def play(mode, number, stopwatch, position=None):
    """Follows the advice from a position of this deal, or else from its start."""
    rules, chances, moves, seen = mode.rules, [], [], set()
    position = position or rules.set_up(rules.deal(number))
    while (advice := stopwatch.run(mode.fair_player.advise(Observation.of(position)))).line:
        assert position.key() not in seen, f"advice loops in {mode.name} deal {number}"
        seen.add(position.key())
        chances.append(advice.chance)
        moves += advice.line
        *_, position = rules.replay(position, advice.line)
    return Game(rules.is_won(position), rules.home(position), chances, moves)


def won_by_hints(mode, numbers):
    starts = (mode.rules.set_up(mode.rules.deal(number)) for number in numbers)
    return sum(complete(is_won_by_hints(mode, start)) for start in starts)


def review(mode, number, game, estimates, weighings):
    """Estimates every position and weighs every tenth move, with a player new to the game."""
    player, rules = type(mode.parts)(mode.advisor).fair_player, mode.rules
    positions = rules.replay(rules.set_up(rules.deal(number)), game.moves)
    for n, (position, move) in enumerate(zip(positions, game.moves, strict=False)):
        estimates.run(player.estimate(Observation.of(position)))
        if n % 10 == 0:
            weighings.run(player.weigh(Observation.of(position), move))


def milliseconds(*seconds):
    return [f"{each * 1000:.0f} ms" for each in seconds]


def report(sample, modes=MODES):
    numbers = sample.numbers
    columns = ("an answer", "95th percentile", "slowest", "longest slice")
    results = ("won", "by the instant hint", "cards home")
    reviewing = ("estimating a whole game", "weighing a move", "slowest")
    heading(f"Fair advice in {RUNTIME}", "mode", "deals", *results, *columns, *reviewing)
    bands = {}
    for mode in sample.modes(modes):
        answers, estimates, weighings = Stopwatch(), Stopwatch(), Stopwatch()
        games = [play(mode, number, answers) for number in numbers]
        for number, game in zip(numbers, games[:REVIEWED], strict=False):
            review(mode, number, game, estimates, weighings)
        won, times = sum(game.is_won for game in games) / len(games), answers.times
        row(
            mode.name,
            len(games),
            f"{won:.1%} ± {calibration.margin(won, len(games)) * 100:.1f}",
            f"{won_by_hints(mode, numbers) / len(games):.1%}",
            f"{sum(game.cards_home for game in games) / len(games):.1f}",
            *milliseconds(sum(times) / len(times), percentile(times, 0.95), max(times)),
            *milliseconds(answers.longest_slice, sum(estimates.times) / len(games[:REVIEWED])),
            *milliseconds(sum(weighings.times) / len(weighings.times), max(weighings.times)),
        )
        bands[mode.name] = calibration.bands(games)
    calibration.report(bands)
    if sample.plot:
        with open(sample.plot, "w", encoding="utf-8") as plot:  # noqa: PTH123
            plot.write(calibration.as_svg(bands))
