"""The one door between the page and the engine: JSON in, JSON out."""

import json

from solitaire.api import choosing, keeping, playing
from solitaire.api.app import App
from solitaire.days import parse_day
from solitaire.games import all_modes
from solitaire.jsondata import Json, compact, field
from solitaire.player import Player
from solitaire.text import InputError, excerpt, use_catalogue


class Engine:
    def __init__(self) -> None:
        self._app: App | None = None

    def handle(self, text: str) -> str:
        """Answer one request. The first is `start`, which may come again to adopt newer data."""
        request = json.loads(text)
        if request["op"] == "start":
            self._app = _start(request)
        app = self._app
        if app is None:
            raise RuntimeError("the first request must be `start`")
        reply: Json = {}
        app.reply = reply
        if request["op"] != "think":
            _serve(app, request)
            app.follow()
            reply["view"] = app.view()
        elif app.think():
            reply["view"] = app.view()
        if writes := app.player.store.take_writes():
            reply["writes"] = writes
        if warnings := app.player.store.take_warnings():
            reply["warnings"] = warnings
        wait = app.next_thought()
        return compact({"thinkIn": None if wait is None else round(wait * 1000)} | reply)


def _start(request: Json) -> App:
    use_catalogue(request.get("catalogue", {}))
    player = Player(request["stored"], request["seed"])
    # A tab keeps to the mode that it shows, whichever another tab has chosen since.
    player.mode = all_modes().get(request.get("showing", ""), player.mode)
    return App(player, request["now"])


def _serve(app: App, request: Json) -> None:
    op = request["op"]
    try:
        app.now, app.today = field(request, "now", int), parse_day(request.get("today"))
        if op == "start":
            if request.get("link"):
                choosing.open_link(app, request)
            return
        game = app.game
        is_current = request.get("revision") == game.revision
        if is_current and game.clock_runs:
            game.clock = max(game.clock, field(request, "clock", int))
        if op == "wait":
            return  # Its reply tells the page that every earlier request has been answered.
        if handler := choosing.REQUESTS.get(op) or keeping.REQUESTS.get(op):
            handler(app, request)
        elif op not in playing.REQUESTS:
            raise InputError(f"{excerpt(op)} is not a request")
        elif is_current:
            playing.REQUESTS[op](app, request)
    except InputError as error:
        app.reply["error"] = str(error)
