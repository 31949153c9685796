"""Stands in for the page: keeps the engine's strings, and supplies time and randomness."""

import json
from base64 import b64encode

from solitaire.api import Engine
from solitaire.api import app as app_module


class Page:
    def __init__(self, link="", stored=None, seed=1, **start):
        self.stored = dict(stored or {})
        self.now, self.today, self.clock = 1_800_000_000_000, "2027-01-15", 0
        self.view = {}
        self._engine = Engine()
        self.started = self.ask("start", stored=self.stored, seed=seed, link=link, **start)

    def reloaded(self):
        return Page(stored=self.stored, seed=2)

    def ask(self, op, **details):
        self.now += 1000
        request = {"op": op, "now": self.now, "today": self.today, "clock": self.clock}
        request |= {"revision": self.view.get("revision")} | details
        self.reply = reply = json.loads(self._engine.handle(json.dumps(request)))
        for key, text in reply.get("writes", ()):
            self.stored[key] = text
            if text is None:
                del self.stored[key]
        if "view" in reply:
            self.view = reply["view"]
            self.clock = self.view["clock"]
        return reply

    def insist(self, op, **details):
        """Ask, and say yes if that would end a game."""
        question = self.ask(op, **details).get("confirm")
        return self.ask(op, **details, ending=question["ending"]) if question else self.reply

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            assert "error" not in self.ask("move", move=move)
        return self

    def think(self):
        """Until the engine has nothing left to do. The player is taken to have paused."""
        pause, app_module.PAUSE = app_module.PAUSE, 0
        try:
            while self.ask("think")["thinkIn"] is not None:
                pass
        finally:
            app_module.PAUSE = pause
        return self.view

    def answer(self, op):
        reply = self.ask(op)
        while "answer" not in reply:
            assert reply["thinkIn"] == 0
            reply = self.ask("think")
        return reply["answer"]

    def choose(self, **settings):
        for name, value in settings.items():
            assert "error" not in self.ask("choose", name=name, value=value)
        return self

    def tallies(self, **mode):
        return self.ask("statistics", **mode)["data"]["tallies"]

    def faces(self, name):
        pile = next(pile for pile in self.view["piles"] if pile["name"] == name)
        return [card.get("face") for card in pile["cards"]]

    def export(self):
        return self.ask("export_backup")["data"].encode()

    def load(self, content, confirmed=True):
        return self.ask("import_backup", base64=b64encode(content).decode(), confirmed=confirmed)
