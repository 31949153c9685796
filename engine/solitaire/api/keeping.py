"""Requests about what the player has kept: settings, parked games, statistics and backups."""

from binascii import a2b_base64
from collections.abc import Callable

from solitaire import backup
from solitaire.api import reports
from solitaire.api.app import App
from solitaire.coach.knowledge import Knowledge
from solitaire.coach.review import Review
from solitaire.games import all_modes
from solitaire.jsondata import Json, field
from solitaire.links import link_to
from solitaire.record import parse_record
from solitaire.stats import GameId
from solitaire.text import InputError, tr


def choose(app: App, request: Json) -> None:
    app.player.choose(field(request, "name", str), request.get("value"))


def list_parked(app: App, request: Json) -> None:
    games = [app.player.game(mode) for mode in all_modes().values()]
    app.reply["data"] = {game.mode.name: game.count for game in games if game and game.is_at_stake}


def make_links(app: App, request: Json) -> None:
    record = app.game.record
    if not record.deal.number:
        raise InputError(tr("This deal has no number, so there is no link to it."))
    app.reply["data"] = {"deal": link_to(record._replace(moves=())), "position": link_to(record)}


def report_calendar(app: App, request: Json) -> None:
    app.reply["data"] = reports.calendar(app.player.ledger(app.player.mode), app.today)


def report_statistics(app: App, request: Json) -> None:
    mode = app.mode_of(request)
    app.player.game(mode)  # Its result may not have reached the statistics yet.
    app.reply["data"] = reports.statistics(app.player.ledger(mode))


def reset_statistics(app: App, request: Json) -> None:
    app.player.reset_statistics(app.mode_of(request))


def review_past(app: App, request: Json) -> None:
    mode, game_id = app.mode_of(request), GameId.parse(field(request, "id", str))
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
    "choose": choose,
    "parked": list_parked,
    "links": make_links,
    "calendar": report_calendar,
    "statistics": report_statistics,
    "reset_statistics": reset_statistics,
    "review_past": review_past,
    "export_backup": export_backup,
    "import_backup": import_backup,
}
