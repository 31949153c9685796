"""Fits the curve that a Crescent review draws, to whether the advice finds a win.

The positions come from games played by the instant hint. One counts as winnable if it is no later
than the last from which the advice's search finds a win.
"""

from bisect import bisect_left
from collections.abc import Iterator

from tqdm import tqdm

from solitaire.analysis.verdicts import solve
from solitaire.core.mode import Mode
from solitaire.core.position import Position
from solitaire.core.search import complete
from solitaire.core.solver import Verdict
from solitaire.games import find_mode
from solitaire.games.crescent.fair import BUDGET
from solitaire.games.crescent.fair.outlook import features
from solitaire.games.crescent.solver.board import Board
from training import logistic

_FIRST_DEAL = 2_001
_THREE_SHIFT_SHARE = 0.7
_STRIDE = 7
"""One position in this many is used, since neighbours say much the same."""


def fit(games: int, seed: int) -> str:
    """Returns the line of fair/outlook.py that holds the weights."""
    samples: list[tuple[tuple[float, ...], bool]] = []
    for game in tqdm(range(games), leave=False, disable=None):
        mode = find_mode("crescent-3" if game < _THREE_SHIFT_SHARE * games else "crescent-5")
        samples += _samples(mode, _FIRST_DEAL + (seed - 1) * games + game)
    weights = logistic.fit(*zip(*samples, strict=True))
    return f"WEIGHTS = {tuple(round(weight, 2) for weight in weights)}\n"


def _samples(mode: Mode, deal: int) -> Iterator[tuple[tuple[float, ...], bool]]:
    def is_beyond_help(position: Position) -> bool:
        return complete(solve(mode, position, BUDGET)).verdict is not Verdict.WINNABLE

    positions = list(_hinted_game(mode, deal))
    winnable = bisect_left(positions, True, key=is_beyond_help)
    for index in range(deal % _STRIDE, len(positions), _STRIDE):
        yield complete(features(Board.of(positions[index]))), index < winnable


def _hinted_game(mode: Mode, deal: int) -> Iterator[Position]:
    """Yields each position of the game, but not a won one."""
    position = mode.rules.set_up(mode.rules.deal(deal))
    while not mode.rules.is_won(position):
        yield position
        if not (line := complete(mode.advisor.hint(position))):
            return
        position = mode.rules.apply(position, line[0])
