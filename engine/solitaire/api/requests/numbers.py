"""The player's way through the deal numbers of a game whose numbers are public."""

from itertools import count, groupby

from solitaire.api.protocol.reports import DealNumbers
from solitaire.core.rules import LAST_DEAL
from solitaire.player.player import Player


def next_number(player: Player) -> int:
    """Returns the first number not yet won, after the last that the player chose, or from 1."""
    game = player.game
    ledger = player.statistics[game.mode]
    chosen = [(each.finished, each.deal) for each in ledger.results if each.kind == "chosen"]
    chosen += [
        (save.played, save.deal.number)
        for save in player.shelf.unfinished(game.mode)
        if save.standing.kind == "chosen" and save.counts and save.deal.number
    ]
    _, last = max(chosen, default=(0, 0))
    if game.standing.kind == "chosen":
        last = game.deal.number or last
    numbers = (n % LAST_DEAL + 1 for n in count(last))
    return next(number for number in numbers if number not in ledger.memory.won)


def progress(player: Player) -> DealNumbers:
    won = sorted(player.statistics[player.game.mode].memory.won)
    runs = [[n for _, n in run] for _, run in groupby(enumerate(won), lambda at: at[1] - at[0])]
    return {
        "next": next_number(player),
        "count": len(won),
        "won": [(run[0], run[-1]) for run in runs],
    }
