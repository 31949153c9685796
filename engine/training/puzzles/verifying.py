"""The proof that a puzzle's answer is right and its trap is wrong."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from statistics import fmean, stdev

from solitaire.analysis.advice import fair_advice
from solitaire.analysis.judging import Judge
from solitaire.analysis.verdicts import solve
from solitaire.core.fair import Observation
from solitaire.core.mode import Mode
from solitaire.core.position import Position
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
        """`folder` is for the C copy of the fair player, in a game that has one."""
        self._mode, self._player = mode, _fast_player(mode, folder)

    def holds(self, judge: Judge) -> bool:
        if judge.is_by_proof:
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
        apply, seen, line = self._mode.rules.apply, Observation.of(steps[0].before), line_of(steps)
        if self._player:
            end = reduce(apply, line, seen.sample(seed))
            return self._player(end, GAMES_EACH, seed)
        starts = (seen.sample(seed * GAMES_EACH + game) for game in range(GAMES_EACH))
        return sum(self._wins_by_advice(reduce(apply, line, each)) for each in starts)

    def _wins_by_advice(self, position: Position) -> bool:
        while line := complete(fair_advice(self._mode, position)).line:
            position = reduce(self._mode.rules.apply, line, position)
        return self._mode.rules.is_won(position)


def _fast_player(mode: Mode, folder: Path) -> native.Player | None:
    match mode.rules:
        case Klondike() as rules:
            return klondike_network.player(rules, folder)
        case Spider() as rules:
            return spider_network.player(rules, folder)
    return None
