"""What the solver finds out about games that are over. None of it is on a move's path."""

from solitaire.analysis.verdicts import solve
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.player.statistics import Statistics

VERDICT_BUDGET = 60_000
JUDGED_AT_ONCE = 10


def judge_losses(statistics: Statistics, mode: Mode) -> Search[None]:
    """Whether the latest lost games could have been won."""
    results = statistics[mode].results
    for result in [r for r in results if r.deal and not (r.won or r.verdict)][-JUDGED_AT_ONCE:][
        ::-1
    ]:
        start = mode.rules.set_up(mode.rules.deal(result.deal))
        outcome = yield from solve(mode, start, VERDICT_BUDGET)
        statistics[mode].amend(result.id, verdict=outcome.verdict.value)
        statistics.write(mode)
