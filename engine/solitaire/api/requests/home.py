"""What Home shows."""

from solitaire.api.protocol.replies import Reply
from solitaire.api.protocol.reports import Calendar
from solitaire.api.requests.games import unfinished
from solitaire.api.requests.statistics import overview_of, played_modes
from solitaire.formats.days import FIRST_DAY
from solitaire.games import all_modes
from solitaire.player import milestones
from solitaire.player.daily import daily_streak, whole_months
from solitaire.player.player import Player

LISTED_GAMES = 3


def report(player: Player) -> Reply:
    current, reached = player.game.mode, milestones.reached(player.statistics)
    modes = played_modes(player) if player.statistics[current].is_empty else [current]
    return {
        "home": {
            "calendar": _calendar(player),
            "unfinished": unfinished(player, 0, LISTED_GAMES),
            "skill": overview_of(player, modes[0]) if modes else None,
            "milestones": [
                {"name": each.name, "isReached": each in reached} for each in milestones.MILESTONES
            ],
        }
    }


def _calendar(player: Player) -> Calendar:
    """Returns one calendar for all modes. A day is late only if no mode's deal was won on it."""
    modes = [mode for mode in all_modes().values() if mode.listed("daily")]
    memories = {mode.name: player.statistics[mode].memory for mode in modes}
    won = player.statistics.won_days()
    under_way = {
        (save.mode.name, save.standing.daily): len(save.moves)
        for save in reversed(player.shelf.unfinished())
        if save.standing.daily and not save.standing.shown
    }
    return {
        "first": FIRST_DAY.isoformat(),
        "today": player.today.isoformat(),
        "won": sorted(map(str, won)),
        "late": sorted(map(str, filter(player.statistics.is_made_up, won))),
        "trophies": list(map(str, whole_months(won))),
        "streak": daily_streak(won, player.today),
        "modes": [
            {
                "mode": name,
                "won": sorted(map(str, memory.days)),
                "streak": daily_streak(memory.days, player.today),
                "underWay": {str(day): n for (m, day), n in under_way.items() if m == name},
            }
            for name, memory in memories.items()
        ],
    }
