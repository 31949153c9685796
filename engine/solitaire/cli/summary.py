"""The share of each mode's records that can be won, for `solve --summary`."""

from collections import Counter, defaultdict
from math import sqrt

from solitaire.cli.batch import Answer
from solitaire.core.solver import Verdict

_Z = 1.959964
"""The normal distribution's quantile for 95% confidence."""


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """Returns Wilson's score interval, which holds for few trials and for shares near 0 or 1."""
    middle = hits + _Z**2 / 2
    spread = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    return max(0, middle - spread) / (trials + _Z**2), (middle + spread) / (trials + _Z**2)


class Summary:
    def __init__(self) -> None:
        self.verdicts: dict[str, Counter[object]] = defaultdict(Counter)

    def add(self, answer: Answer) -> None:
        if answer.mode:
            self.verdicts[answer.mode][answer.facts["verdict"]] += 1

    def __str__(self) -> str:
        return "\n".join(_sentence(mode, counts) for mode, counts in self.verdicts.items())


def _sentence(mode: str, counts: Counter[object]) -> str:
    total, won = counts.total(), counts[Verdict.WINNABLE]
    # An unknown counts as lost for the interval's lower end, and as won for its upper end.
    low, high = wilson(won, total)[0], wilson(won + counts[Verdict.UNKNOWN], total)[1]
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in Verdict)
    interval = f"95% confidence interval {low:.1%} to {high:.1%}"
    return f"{mode}: {tally} of {total:,}; {won / total:.1%} winnable ({interval})"
