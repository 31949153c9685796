"""Advice that stays the same when it is asked for again after every move."""

from collections.abc import Callable, Hashable

from solitaire.core.advisor import Advisor
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import step_of


def replan_until_progress(
    advisor: Advisor,
    start: Position,
    next_moves: Callable[[Position], Search[Line]],
    *,
    key: Callable[[Position], Hashable] = Position.key,
    most_moves: int | None = None,
) -> Search[Line]:
    """Returns the moves that `next_moves` chooses, until they make progress or show a new card.

    A choice that is made afresh after every move can go in circles. So it is played out here in
    advance, and the line is empty if it circles, stalls or reaches `most_moves`. From any point of
    a line that is returned, the answer is the rest of that line.
    """
    position, seen = start, set()
    line: list[Move] = []
    while key(position) not in seen and len(line) != most_moves:
        seen.add(key(position))
        for move in (yield from next_moves(position)):
            line.append(move)
            step = step_of(advisor.rules, position, move)
            position = step.after
            if step.reveals or advisor.is_progress(start, position):
                return tuple(line)
            if any(advisor.safe_moves(position)):
                break  # A player would make that move first, and ask again.
    return ()
