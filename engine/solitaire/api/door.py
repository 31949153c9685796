"""The engine's entry point, which updates the clock, serves a request, saves and sends a view."""

import json

from solitaire.api import routes
from solitaire.api.envelope import note_clock, note_time
from solitaire.api.protocol.replies import Reply
from solitaire.api.protocol.requests import (
    BackupRequest,
    PlayerRequest,
    PuzzleChoiceRequest,
    Request,
    StartRequest,
    TableRequest,
)
from solitaire.api.requests import coaching, games, opening
from solitaire.api.requests.backups import BackupDesk
from solitaire.api.requests.puzzles import PuzzleDesk
from solitaire.api.views import view_of
from solitaire.coach import drill
from solitaire.coach.agenda import AgendaItem, next_item
from solitaire.coach.coach import Coach
from solitaire.core.messages import InputError
from solitaire.formats.jsondata import compact
from solitaire.formats.links import is_puzzle_link
from solitaire.player import starting
from solitaire.player.player import Player


class Engine:
    _player: Player
    _coach: Coach

    def __init__(self) -> None:
        self._backups, self._puzzles = BackupDesk(), PuzzleDesk()

    def handle(self, text: str) -> str:
        """Returns the reply to one request, as JSON. The first must be `start`."""
        return compact(self.reply_to(json.loads(text)))

    def reply_to(self, request: Request) -> Reply:
        if request["op"] == "think":
            reply = self._think()
        elif request["op"] == "start":
            reply = self._with_view(self._start(request))
        else:
            reply = self._with_view(self._answer(request))
        store, item = self._player.store, self._next_item()
        if writes := store.take_writes():
            reply["writes"] = writes
        if warnings := store.take_warnings():
            reply["warnings"] = warnings
        if store.is_frozen and "view" in reply:
            reply["needsReload"] = True
        reply["thinkIn"] = round(item.wait * 1000) if item else None
        return reply

    def _start(self, request: StartRequest) -> Reply:
        player = starting.load_player(
            request["stored"],
            request.get("remembered", {}),
            request.get("wasCleared", False),
            request["seed"],
        )
        before = self._player.game if hasattr(self, "_player") else None
        self._player, showing, reply = player, request.get("showing", ""), Reply()
        note_time(player, request)
        starting.recover(player, request.get("legacy", {}), showing, before)
        if player.has_game:
            note_clock(player, request)
            player.save()
        if opening.take(player, request.get("opening"), request.get("unsaved", [])):
            reply["tookOpening"] = True
        try:
            if link := request.get("link"):
                reply = games.open_link(player, link, starting.usual_mode(player, showing))
        except InputError as error:
            reply = {"error": error.text}
        if not player.has_game:
            player.turn_to(starting.usual_mode(player, showing))
        coach = Coach(player.game)
        if before and self._coach.exercise and not link:
            # Another tab's save has come between a puzzle's outcome and the storage.
            coach.exercise, coach.sitting = self._coach.exercise, self._coach.sitting
        self._coach = coach
        return reply

    def _answer(
        self, request: TableRequest | PlayerRequest | PuzzleChoiceRequest | BackupRequest
    ) -> Reply:
        player, coach = self._player, self._coach
        note_time(player, request)
        if not coach.aside:  # The game is not saved meanwhile, so another tab's move ends nothing.
            note_clock(player, request)
        try:
            if routes.is_about_table(request):
                is_current = request.get("revision") == player.game.revision
                return routes.serve_table(player, coach, request) if is_current else {}
            player.save()  # The game may be about to leave the table, or to go into a backup.
            if routes.is_about_backup(request):
                return self._backups.serve(player, request)
            if routes.is_about_choosing_puzzles(request):
                return self._puzzles.serve(player, coach, request)
            if request["op"] == "open_link" and is_puzzle_link(request["link"]):
                return self._puzzles.open_link(player, coach, request)
            return routes.serve_player(player, coach, request)
        except InputError as error:
            return {"error": error.text}

    def _think(self) -> Reply:
        """Runs the next task on the agenda for one slice. Sends a view only if that changed it."""
        item, before = self._next_item(), self._fingerprint()
        reply = coaching.work_on(self._coach, item.task) if item and not item.wait else {}
        return self._with_view(reply) if self._fingerprint() != before else reply

    def _with_view(self, reply: Reply) -> Reply:
        player = self._player
        if player.game is not self._coach.game:
            self._coach = Coach(player.game)
        if given_up := player.given_up:
            self._coach.start_afterword(str(given_up.id), given_up.record)
            player.given_up = None
        self._coach.follow()
        if review := self._coach.review:
            drill.record_findings(player, review)
            if self._coach.drill:
                self._coach.drill = drill.record_drill(player, review, self._coach.drill)
        if self._coach.exercise:
            self._coach.exercise.record_outcome(player)
        if player.settings["verdict"] and not player.game.is_won:
            self._coach.note_verdict_shown()
        reply["view"] = view_of(player, self._coach, player.save())
        return reply

    def _next_item(self) -> AgendaItem | None:
        player, coach = self._player, self._coach
        if not coach.aside and (par := player.par_task()):
            return AgendaItem(par)
        return next_item(coach, player.settings, player.chore)

    def _fingerprint(self) -> tuple[object, ...]:
        verdict = self._player.settings["verdict"] and self._coach.checks.verdict
        player = self._player
        return (
            player.game.standing.par,
            player.statistics.appraised,
            verdict,
            *self._coach.fingerprint,
        )
