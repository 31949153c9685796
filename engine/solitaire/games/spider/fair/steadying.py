"""Makes sure that plans cannot go in circles, although each move may be planned afresh.

A circle is made of moves that can be taken back. So the plan is made again after each of those, as
it would be if the player asked, until a move leads on for good.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.rules import Rules
from solitaire.core.search import Search
from solitaire.core.steps import step_of
from solitaire.games.spider.effects import leaves_its_place
from solitaire.games.spider.fair.planning import Plan

LONGEST_WALK = 30

Planner = Callable[[Position], Search[Plan | None]]


class _Walk(NamedTuple):
    line: Line
    """The moves up to progress, or none if the walk failed."""
    circle: Sequence[tuple[Position, Plan]] = ()


def steady_line(rules: Rules, start: Position, plan_from: Planner) -> Search[Line]:
    """Returns the moves up to progress, or () if they would circle.

    Asked anywhere along that line, up to the first move that is for good, it returns the rest.
    """
    return (yield from _walk(rules, start, partial(_way_out, rules, plan_from))).line


def _way_out(rules: Rules, plan_from: Planner, position: Position) -> Search[Plan | None]:
    """Returns the plan from here, unless plans lead to a circle whose best one passes through here.

    Two searches may each send the player to the other, because only one of them sees a good end.
    """
    circle = (yield from _walk(rules, position, plan_from)).circle
    if circle:
        start, best = max(circle, key=lambda each: (each[1].worth, each[0].key()))
        way = rules.replay(start, best.line[:-1])
        if position in way:
            return best._replace(line=best.line[way.index(position) :])
    return (yield from plan_from(position))


def _walk(rules: Rules, position: Position, plan_from: Planner) -> Search[_Walk]:
    """Makes the first move of one plan after another."""
    plans: dict[Position, Plan] = {}
    line: list[Move] = []
    while len(line) < LONGEST_WALK and (plan := (yield from plan_from(position))):
        step = step_of(rules, position, plan.line[0])
        # No move puts a card on one that it is out of order on, so leaving such a card is for good.
        if len(plan.line) == 1 or (step.uncovered and not leaves_its_place(step)):
            return _Walk((*line, *plan.line))
        plans[position] = plan
        line.append(step.move)
        position = step.after
        if position in plans:
            return _Walk((), list(plans.items())[list(plans).index(position) :])
        yield
    return _Walk(())
