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


class AgendaItem(NamedTuple):
    task: Task[Any]
    wait: float = 0
    """The seconds until the task is due."""


def next_item(
    coach: Coach, settings: Mapping[str, SettingValue], chore: Task[None] | None
) -> AgendaItem | None:
    """Returns the most urgent task that is not done. The chore comes last."""
    return next((item for item in _agenda(coach, settings, chore) if not item.task.done), None)


def _agenda(
    coach: Coach, settings: Mapping[str, SettingValue], chore: Task[None] | None
) -> Iterator[AgendaItem]:
    checks, paused = coach.checks, perf_counter() - coach.since
    if coach.aside:
        yield from map(AgendaItem, coach.aside.tasks)
        return
    if coach.question:
        yield AgendaItem(coach.question)
    if not coach.game.is_won:
        yield AgendaItem(checks.finish)
        yield AgendaItem(checks.stuck_check)
        if settings["verdict"]:
            yield AgendaItem(checks.solver)
    if coach.afterword:
        yield AgendaItem(coach.afterword.task)
    if not (coach.game.is_won or coach.is_showing):
        # A player who has asked for a hint will ask again.
        wait = 0 if coach.game.standing.aided else min(HINT_PAUSE, PAUSE) - paused
        yield AgendaItem(coach.guide.task(bool(settings["winningHints"])), max(0, wait))
    if chore:
        yield AgendaItem(chore, max(0, PAUSE - paused))
