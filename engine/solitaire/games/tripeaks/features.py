"""What the network is told of a move that shows a card. It is not told which card."""

from solitaire.core.cards import KING
from solitaire.core.overlap import STOCK, WASTE
from solitaire.core.steps import Step
from solitaire.games.tripeaks.rules import ROWS, RULES, SLOTS
from solitaire.search.chances import Features

_ROW_OF = dict(zip(SLOTS, (n for n, row in enumerate(ROWS) for _ in row), strict=True))


def features(step: Step) -> Features:
    """Returns the features of the table after a step, with a part for each rank."""
    piles, hidden = step.after.piles, step.before.hidden
    unseen, free, digs, down = [0] * KING, [0] * KING, [0] * KING, [0] * (len(ROWS) - 1)
    for card in step.before.piles[STOCK]:
        unseen[card.rank - 1] += 1
    turning = loose = 0
    for name in SLOTS:
        if not piles[name]:
            continue
        rank = piles[name][0].rank - 1
        if not hidden.get(name):
            free[rank] += 1
            continue
        unseen[rank] += 1
        down[_ROW_OF[name]] += 1
        over = RULES.covering(step.after, name)
        turning, loose = turning + (not over), loose + (len(over) == 1)
        for other in over:
            if not hidden.get(other):
                digs[piles[other][0].rank - 1] += 3 - len(over)
    top = None if step.move.action else piles[WASTE][-1].rank - 1
    runs, total = _runs(free), sum(unseen)
    stock, left = len(piles[STOCK]), sum(free) + sum(down)
    whole = [
        *(stock, left, *down, sum(free), turning, loose, top is None, 20 * stock // (left + 2)),
        20 * sum(count * run for count, run in zip(unseen, runs, strict=True)) // total,
        20 * sum(count for count, run in zip(unseen, runs, strict=True) if run) // total,
        0 if top is None else runs[top],
        0 if top is None else 20 * turning * _beside(unseen, top) // total,
    ]
    parts = [
        (
            *(free[rank], free[rank] > 0, digs[rank], unseen[rank], runs[rank]),
            *(_beside(free, rank), _beside(digs, rank), _beside(unseen, rank)),
            *(rank == top, top is not None and (rank - top) % KING in (1, KING - 1)),
        )
        for rank in range(KING)
    ]
    return Features(whole, parts)


def _beside(counts: list[int], rank: int) -> int:
    return counts[rank - 1] + counts[rank + 1 - KING]


def _runs(free: list[int]) -> list[int]:
    """Returns the length of the longest run that can follow each rank."""

    def after(rank: int) -> int:
        longest = 0
        for other in ((rank - 1) % KING, (rank + 1) % KING):
            if free[other]:
                free[other] -= 1
                longest = max(longest, 1 + after(other))
                free[other] += 1
        return longest

    return [*map(after, range(KING))]
