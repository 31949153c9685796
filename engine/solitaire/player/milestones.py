"""A few achievements. They follow from the statistics, and only wins without help count."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.core.messages import Message
from solitaire.formats.results import Totals
from solitaire.games import all_modes
from solitaire.player.statistics import Statistics


class OwnWins(NamedTuple):
    totals: Totals
    games: int
    """The number of games, whatever their modes, in which there is one."""


class Milestone(NamedTuple):
    id: str
    name: Message
    is_reached: Callable[[OwnWins], bool]


MILESTONES = (
    Milestone(
        "first",
        Message("milestone.first", "A win without help"),
        lambda wins: wins.totals.unaided > 0,
    ),
    Milestone(
        "clean",
        Message("milestone.clean", "A win without help or Undo"),
        lambda wins: wins.totals.counts["unaided.without_undo"] > 0,
    ),
    Milestone(
        "hard",
        Message("milestone.hard", "A Hard deal won without help"),
        lambda wins: wins.totals.counts["unaided.hard"] > 0,
    ),
    Milestone(
        "games",
        Message("milestone.games", "Four different games won without help"),
        lambda wins: wins.games >= 4,
    ),
    Milestone(
        "hundred",
        Message("milestone.hundred", "A hundred wins without help"),
        lambda wins: wins.totals.unaided >= 100,
    ),
)
"""The milestones, from the easiest."""


def reached(statistics: Statistics) -> list[Milestone]:
    totals = {mode: statistics[mode].totals for mode in all_modes().values()}
    games = {mode.game for mode, each in totals.items() if each.unaided}
    wins = OwnWins(Totals.sum(totals.values()), len(games))
    return [milestone for milestone in MILESTONES if milestone.is_reached(wins)]
