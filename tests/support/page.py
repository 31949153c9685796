"""Stands in for the page: keeps the engine's strings, supplies the time, and reads English."""

import json
from base64 import b64encode

from solitaire.api import Engine
from solitaire.coach import agenda
from tests.support.puzzles import collection_text

START = 1_800_000_000_000


class Page:
    def __init__(self, link="", stored=None, seed=1, legacy=None, now=START, **start):
        self.stored, self.legacy, self._seed = dict(stored or {}), dict(legacy or {}), seed
        self.now, self.today, self.clock = now, "2027-01-15", 0
        self.view = {}
        self._engine = Engine()
        start |= {"stored": self.stored, "legacy": self.legacy, "seed": seed, "link": link}
        self.started = self.ask("start", **start)

    def reloaded(self, link="", **start):
        return Page(link, self.stored, self._seed + 1000, self.legacy, self.now, **start)

    def ask(self, op, **details):
        self.now += 1000
        request = {"op": op, "now": self.now, "today": self.today, "clock": self.clock}
        request |= {"revision": self.view.get("revision")} | details
        answer = self._engine.reply_to(json.loads(json.dumps(request)))
        self.reply = reply = json.loads(json.dumps(answer, default=str))
        for key, text in reply.get("writes", ()):
            self.stored[key] = text
            if text is None:
                del self.stored[key]
        if "view" in reply:
            self.view = reply["view"]
            self.clock = self.view["clock"]
        if game := reply.get("lacksPuzzles"):
            self.ask("supply_puzzles", game=game, text=collection_text(game))
            return self.ask(op, **details)
        return reply

    def insist(self, op, **details):
        """Sends the request, and confirms it if it would end a game."""
        question = self.ask(op, **details).get("confirm")
        return self.ask(op, **details, ending=question["ending"]) if question else self.reply

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            assert "error" not in self.ask("move", move=move)
        return self

    def think(self):
        """Lets the engine think until it has nothing left to do, as if the player had paused."""
        pause, agenda.PAUSE = agenda.PAUSE, 0
        try:
            while self.ask("think")["thinkIn"] is not None:
                pass
        finally:
            agenda.PAUSE = pause
        return self.view

    def answer(self, op):
        reply = self.ask(op)
        while "answer" not in reply:
            assert reply["thinkIn"] == 0
            reply = self.ask("think")
        return reply["answer"] | {"hint": reply["view"]["hint"]}

    def choose(self, **settings):
        for name, value in settings.items():
            assert "error" not in self.ask("choose", name=name, value=value)
        return self

    def tallies(self, **mode):
        return self.ask("statistics", **mode)["statistics"]["tallies"]

    def calendar(self):
        return self.ask("home")["home"]["calendar"]

    def faces(self, name):
        pile = next(pile for pile in self.view["piles"] if pile["name"] == name)
        return [card.get("face") for card in pile["cards"]]

    def export(self):
        return self.ask("export_backup")["backup"].encode()

    def begin_import(self, content):
        reply = self.ask("import_begin", base64=b64encode(content).decode())
        while "importProgress" in reply:
            reply = self.ask("import_step")
        return reply

    def load(self, content, confirmed=True):
        """Imports a backup, and returns the reply that has its preview or the error."""
        reply = self.begin_import(content)
        if confirmed and "preview" in reply:
            assert self.ask("import_confirm")["isImported"]
        self.ask("import_end")
        return reply

    def unfinished(self):
        """Returns the deal and the move count of each unfinished game, the latest first."""
        games = []
        while (
            len(games) < (listed := self.ask("unfinished", skip=len(games))["unfinished"])["total"]
        ):
            games += listed["games"]
        return [(game["deal"], game["moves"]) for game in games]

    def score(self, **mode):
        tallies = self.tallies(**mode)
        return tallies["played"], tallies["won"]
