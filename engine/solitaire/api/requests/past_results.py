"""The results of wins that have left the table."""

from datetime import date

from solitaire.api.protocol.replies import Reply
from solitaire.api.protocol.requests import ResultRequest
from solitaire.api.protocol.views import Result
from solitaire.api.results import par_view, rated_result
from solitaire.api.skill_view import accuracy_view
from solitaire.core.messages import InputError, Message
from solitaire.core.mode import Mode
from solitaire.formats.days import parse_day
from solitaire.formats.records import Record
from solitaire.formats.results import WinSummary
from solitaire.formats.saves import Challenge
from solitaire.formats.stamps import GameId
from solitaire.player.daily import daily_deal, days_of_deal
from solitaire.player.ledger import Ledger
from solitaire.player.player import Player

SLICE = 0.05


def reopen(player: Player, mode: Mode, request: ResultRequest) -> Reply:
    ledger = player.statistics[mode]
    if "day" in request:
        day = parse_day(request["day"])
        number = daily_deal(mode, day)
        if day in ledger.memory.days and (summary := _first_win(ledger, number, day)):
            return {"result": _past(mode, number, day, summary)}
    elif (game := ledger.get(GameId.parse(request.get("id", "")))) and game.won and game.deal:
        result = _past(mode, game.deal, _won_day(player, mode, game.deal), game.summary)
        return {"result": {**result, "accuracy": accuracy_view(mode, ledger, game.id)}}
    raise InputError(Message("result.gone", "That result is no longer kept."))


def against_challenge(player: Player, record: Record, challenge: Challenge) -> Result | None:
    """Returns the player's own result beside that of a link, if they have won its deal."""
    number = record.deal.number or 0
    day = _won_day(player, record.mode, number)
    summary = _first_win(player.statistics[record.mode], number, day)
    return _past(record.mode, number, day, summary, challenge) if summary else None


def rate(player: Player, mode: Mode, number: int, moves: int) -> Reply:
    """Works on a win's par, and returns it once it is known. It is the same each time."""
    task = player.pars.search(mode, mode.rules.deal(number), moves)
    return {"par": par_view(task.result, moves)} if task.run(SLICE) and task.result else {}


def _past(
    mode: Mode,
    number: int,
    day: date | None,
    summary: WinSummary,
    challenge: Challenge | None = None,
) -> Result:
    return rated_result(Record(mode, mode.rules.deal(number)), day, summary, challenge, par=None)


def _won_day(player: Player, mode: Mode, number: int) -> date | None:
    won = player.statistics[mode].memory.days
    return max(
        (day for day in days_of_deal(mode, number, player.today) if day in won), default=None
    )


def _first_win(ledger: Ledger, number: int, day: date | None) -> WinSummary | None:
    """Returns what is known of a deal's first win. Of an old win only the moves may be left."""
    if day in ledger.memory.daily_wins:
        return ledger.memory.daily_wins[day]
    if result := ledger.first_win(number):
        return result.summary
    return WinSummary(moves) if (moves := ledger.memory.won.get(number)) else None
