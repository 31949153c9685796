"""The agenda: what the engine thinks about next."""

from collections.abc import Iterator, Mapping
from time import perf_counter
from typing import Any, NamedTuple

from solitaire.coach.coach import Coach
from solitaire.core.search import Task
from solitaire.core.setting import SettingValue

# Work that may never be wanted waits until the player has paused, to spare batteries.
HINT_PAUSE = 0.3
PAUSE = 1.5


class Plan(NamedTuple):
    task: Task[Any]
    wait: float = 0
    """The seconds until the task is due."""


def next_plan(
    coach: Coach, settings: Mapping[str, SettingValue], chore: Task[None] | None
) -> Plan | None:
    """Returns the most urgent task that is not done. The chore comes last."""
    return next((plan for plan in _plans(coach, settings, chore) if not plan.task.done), None)


def _plans(
    coach: Coach, settings: Mapping[str, SettingValue], chore: Task[None] | None
) -> Iterator[Plan]:
    study, paused = coach.study, perf_counter() - coach.since
    if coach.review:
        yield from map(Plan, coach.review.tasks)
        return
    if coach.question:
        yield Plan(coach.question)
    if not coach.game.is_won:
        yield Plan(study.finish)
        yield Plan(study.stuck_check)
        if settings["verdict"]:
            yield Plan(study.solver)
    if coach.afterword:
        yield Plan(coach.afterword.task)
    if not (coach.game.is_won or coach.is_showing):
        # A player who has asked for a hint will ask again.
        wait = 0 if coach.game.standing.aided else min(HINT_PAUSE, PAUSE) - paused
        yield Plan(coach.hint_task(bool(settings["winningHints"])), max(0, wait))
    if chore:
        yield Plan(chore, max(0, PAUSE - paused))
