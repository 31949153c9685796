"""The proof that a puzzle's answer is right and its trap is wrong."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from statistics import fmean, stdev

from solitaire.analysis.judging import Judge
from solitaire.analysis.verdicts import solve
from solitaire.core.fair import Observation
from solitaire.core.mode import Mode
from solitaire.core.search import complete
from solitaire.core.solver import Verdict
from solitaire.core.steps import Step, line_of
from solitaire.games.klondike.rules import Klondike
from solitaire.games.spider.rules import Spider
from training import klondike_network, native, spider_network

LEAST_GAP = 0.15
"""Where cards are hidden, the answer must win at least this share of games more than the trap."""
SAFETY = 2
"""A new puzzle's gap must exceed the least by this many standard errors."""
SHUFFLES, GAMES_EACH = 20, 3
MOST_ROUNDS = 8


class Verifier:
    def __init__(self, mode: Mode, folder: Path) -> None:
        """`folder` is for the C copy of the fair player, which the many games need."""
        self._mode, self._player = mode, _fast_player(mode, folder)

    def holds(self, judge: Judge) -> bool:
        if not self._player:
            ends = judge.answer[-1].after, judge.trap.after
            verdicts = [complete(solve(self._mode, end)).verdict for end in ends]
            return verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]
        gaps: list[float] = []
        for number in range(MOST_ROUNDS):
            gaps += self.gaps(judge, range(number * SHUFFLES, (number + 1) * SHUFFLES))
            lead, error = fmean(gaps) - LEAST_GAP, stdev(gaps) / len(gaps) ** 0.5
            # A lead has to last for a second round, as one round's error is itself rough.
            if lead < -error or (number and lead > SAFETY * error):
                return lead > 0
        return False

    def gaps(self, judge: Judge, seeds: range) -> list[float]:
        """Returns the answer's lead over the trap, in each of some shuffles of the hidden cards."""
        wins = [[self._wins(line, n) for n in seeds] for line in (judge.answer, [judge.trap])]
        return [(better - worse) / GAMES_EACH for better, worse in zip(*wins, strict=True)]

    def _wins(self, steps: Sequence[Step], seed: int) -> int:
        assert self._player
        start = Observation.of(steps[0].before).sample(seed)
        return self._player(reduce(self._mode.rules.apply, line_of(steps), start), GAMES_EACH, seed)


def _fast_player(mode: Mode, folder: Path) -> native.Player | None:
    match mode.rules:
        case Klondike() as rules:
            return klondike_network.player(rules, folder)
        case Spider() as rules:
            return spider_network.player(rules, folder)
    return None
