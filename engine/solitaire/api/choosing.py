"""Requests that put another game on the table."""

from collections.abc import Callable
from datetime import date

from solitaire.api.app import App
from solitaire.days import parse_day
from solitaire.deals.daily import daily_deal
from solitaire.jsondata import Json, field
from solitaire.links import parse_link
from solitaire.mode import Mode
from solitaire.record import Record
from solitaire.text import InputError, tr


def _may_replace(app: App, request: Json, mode: Mode) -> bool:
    """A game at stake is ended only by a request that names it. Any other gets a question."""
    game = app.player.game(mode)
    if not (game and game.is_at_stake) or request.get("ending") == str(game.id):
        app.review = None
        return True
    text = tr(
        "This ends your unfinished game of {mode}. Moves so far: {n}.",
        mode=mode.title,
        n=game.count,
    )
    app.reply["confirm"] = {"text": text, "ending": str(game.id)}
    return False


def _open(app: App, request: Json, record: Record, daily: date | None = None) -> None:
    if _may_replace(app, request, record.mode):
        app.player.deal(record, app.now, daily)


def new_game(app: App, request: Json) -> None:
    if _may_replace(app, request, app.player.mode):
        if "deals" in request:
            app.player.choose("deals", request["deals"])
        app.deal(app.player.mode)


def switch(app: App, request: Json) -> None:
    app.player.switch(app.mode_of(request))
    app.review = None


def open_link(app: App, request: Json) -> None:
    try:
        target = parse_link(field(request, "link", str), app.mode_of(request))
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


REQUESTS: dict[str, Callable[[App, Json], None]] = {
    handler.__name__: handler for handler in (new_game, switch, open_link, daily)
}
