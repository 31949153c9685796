"""The casual player by whom deals are graded, who sees only the face-up cards."""

from collections.abc import Iterator

from solitaire.core.advisor import Advisor
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.spider.rules import Spider
from solitaire.games.spider.solver.blind import best_plan
from solitaire.games.spider.solver.weights import BLIND, Scale, Weights

EFFORTS = {1: 15, 2: 60, 4: 120}
"""The boards that the player looks at for a plan, by suits. More suits draw keener players."""
WHIM = 30
"""In each game, the player's weights are off by up to this many percent."""


def wins_casually(rules: Spider, position: Position, luck: Iterator[int]) -> Search[bool]:
    """Plays one game, following each plan until it makes progress, and returns whether it won."""
    whims = [100 - WHIM + next(luck) % (2 * WHIM + 1) for _ in Weights._fields]
    scale = Scale(
        *(Weights(*(w * whim // 100 for w, whim in zip(end, whims, strict=True))) for end in BLIND)
    )
    advisor = Advisor(rules)
    while plan := (yield from best_plan(position, scale, EFFORTS[rules.suits])):
        start = position
        for move in plan:
            position = rules.apply(position, move)
            if advisor.is_progress(start, position):
                break
    return rules.is_won(position)
