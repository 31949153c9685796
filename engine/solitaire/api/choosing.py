"""Requests that choose a game, change a setting, or deal with what the player has kept."""

from binascii import a2b_base64
from collections.abc import Callable
from datetime import date

from solitaire import backup
from solitaire.api import reports
from solitaire.api.app import App
from solitaire.coach.knowledge import Knowledge
from solitaire.coach.review import Review
from solitaire.days import parse_day
from solitaire.deals.daily import daily_deal
from solitaire.games import all_modes, find_mode
from solitaire.jsondata import Json, field
from solitaire.links import link_to, parse_link
from solitaire.mode import Mode
from solitaire.record import Record, parse_record
from solitaire.stats import GameId
from solitaire.text import InputError, tr


def _mode(app: App, request: Json) -> Mode:
    return find_mode(field(request, "mode", str)) if "mode" in request else app.player.mode


def _open(app: App, request: Json, record: Record, daily: date | None = None) -> None:
    """Deal the record, unless that would end a game: then ask, and wait for `confirmed`."""
    game = app.player.game(record.mode)
    if game and game.is_at_stake and not request.get("confirmed"):
        app.reply["confirm"] = tr(
            "This ends your unfinished game of {mode}. Moves so far: {n}.",
            mode=record.mode.title,
            n=game.count,
        )
    else:
        app.player.deal(record, app.now, daily)
        app.review = None


def new_game(app: App, request: Json) -> None:
    if "deals" in request:
        app.player.choose("deals", request["deals"])
    app.deal(app.player.mode)
    app.review = None


def switch(app: App, request: Json) -> None:
    app.player.switch(_mode(app, request))
    app.review = None


def open_link(app: App, request: Json) -> None:
    try:
        target = parse_link(field(request, "link", str), _mode(app, request))
    except InputError as error:
        raise InputError(tr("That cannot be opened: {cause}.", cause=error)) from None
    if isinstance(target, Mode):
        switch(app, {"mode": target.name})
    else:
        _open(app, request, target)


def daily(app: App, request: Json) -> None:
    mode, day = app.player.mode, parse_day(request.get("day"))
    if day > app.today:
        raise InputError(tr("there is no daily deal for that day"))
    if app.game.daily != day or app.game.is_won:
        _open(app, request, Record(mode, mode.rules.deal(daily_deal(mode, day))), day)


def choose(app: App, request: Json) -> None:
    app.player.choose(field(request, "name", str), request.get("value"))


def parked(app: App, request: Json) -> None:
    games = [app.player.game(mode) for mode in all_modes().values()]
    app.reply["data"] = {game.mode.name: game.count for game in games if game and game.is_at_stake}


def links(app: App, request: Json) -> None:
    record = app.game.record
    if not record.deal.number:
        raise InputError(tr("This deal has no number, so there is no link to it."))
    app.reply["data"] = {"deal": link_to(record._replace(moves=())), "position": link_to(record)}


def calendar(app: App, request: Json) -> None:
    app.reply["data"] = reports.calendar(app.player.ledger(app.player.mode), app.today)


def statistics(app: App, request: Json) -> None:
    mode = _mode(app, request)
    app.player.game(mode)  # Its result may not have reached the statistics yet.
    app.reply["data"] = reports.statistics(app.player.ledger(mode))


def reset_statistics(app: App, request: Json) -> None:
    app.player.reset_statistics(_mode(app, request))


def review_past(app: App, request: Json) -> None:
    mode, game_id = _mode(app, request), GameId.parse(field(request, "id", str))
    ledger = app.player.ledger(mode)
    number = next((result.deal for result in ledger.results if result.id == game_id), None)
    record = parse_record({"mode": mode.name, "deal": number, "moves": ledger.lines.get(game_id)})
    app.review = Review(record, record.positions(), Knowledge(mode))
    # What a review shows of a deal is just as true of a replay of it that is under way.
    game = app.player.game(mode)
    if game and game.deal == record.deal:
        app.player.note_aid(game)


def export_backup(app: App, request: Json) -> None:
    app.reply["data"] = backup.export(app.player)


def import_backup(app: App, request: Json) -> None:
    """Says what would change. Only with `confirmed` does it."""
    try:
        contents = backup.parse_backup(a2b_base64(field(request, "base64", str)))
    except ValueError as error:
        message = tr("That file cannot be imported: {cause}. Nothing was changed.", cause=error)
        raise InputError(message) from None
    app.reply["data"] = backup.describe(contents, app.player)
    if request.get("confirmed"):
        backup.restore(contents, app.player)


REQUESTS: dict[str, Callable[[App, Json], None]] = {
    handler.__name__: handler
    for handler in (
        *(new_game, switch, open_link, daily, choose),
        *(parked, links, calendar, statistics, reset_statistics, review_past),
        *(export_backup, import_backup),
    )
}
