"""The checks of the claims that only a review makes."""

from collections import deque

from solitaire.core.steps import is_same
from tests.claims.checking import checks

MOST_POSITIONS = 600


@checks("moment.trapped")
def trapped(scene, card):
    """No moves that follow the played one ever play the card, as far as they are gone through."""
    start = scene.rival.after
    if any(is_same(card, each) for name in scene.rules.foundations for each in start.piles[name]):
        return False
    frontier, seen = deque([start]), {start.key()}
    while frontier and len(seen) < MOST_POSITIONS:
        for step in scene.steps(frontier.popleft()):
            lifted = step.before.piles[step.move.source][-step.move.count :] if step.card else ()
            if any(is_same(card, each) for each in (*lifted, *step.cards)):
                return False
            if step.after.key() not in seen:
                seen.add(step.after.key())
                frontier.append(step.after)
    return True
