"""Spider's fair advice, from the deal and after clumsy play. This also runs inside Pyodide."""

from e2e.bench import calibration, fair
from e2e.bench.players import clumsy_game
from solitaire.core.shuffle import random_words

MODES = ("spider-1", "spider-2", "spider-4")


def rescued(mode, number):
    """Returns the game that the advice plays from a random position of a clumsy player's."""
    positions = clumsy_game(mode, number).positions()[:-1]
    position = positions[(next(random_words(number)) >> 8) % len(positions)]
    return fair.play(mode, number, fair.Stopwatch(), position)


def report(sample):
    fair.report(sample, MODES)
    calibration.report(
        {
            f"{mode.name}, after clumsy play": calibration.bands(
                [rescued(mode, number) for number in sample.numbers]
            )
            for mode in sample.modes(MODES)
        }
    )
