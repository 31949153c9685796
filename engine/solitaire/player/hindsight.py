"""The solver's findings about games that are over. No move waits for them."""

from solitaire.analysis.verdicts import solve
from solitaire.core.mode import Mode
from solitaire.core.search import Search
from solitaire.player.statistics import Statistics

VERDICT_BUDGET = 60_000
JUDGED_AT_ONCE = 10


def judge_losses(statistics: Statistics, mode: Mode) -> Search[None]:
    """Notes for each of the latest lost games whether its deal could have been won."""
    results = statistics[mode].results
    for result in [r for r in results if r.deal and not (r.won or r.verdict)][-JUDGED_AT_ONCE:][
        ::-1
    ]:
        start = mode.rules.set_up(mode.rules.deal(result.deal))
        outcome = yield from solve(mode, start, VERDICT_BUDGET)
        statistics[mode].amend(result.id, verdict=outcome.verdict.value)
        statistics.write(mode)
