"""The running app: the player, the game on the table, and the thinking that goes on beside it."""

from collections.abc import Iterator
from datetime import date
from time import perf_counter
from typing import Any

from solitaire.api.view import card_ids, game_view, pointer, review_view
from solitaire.coach.coach import Answer, Coach
from solitaire.coach.review import Review
from solitaire.coach.words import announce
from solitaire.deals.supply import Supply
from solitaire.games import find_mode
from solitaire.jsondata import Json, field
from solitaire.mode import Mode
from solitaire.player import Player
from solitaire.position import Move
from solitaire.record import Record
from solitaire.search import Task
from solitaire.session import Session
from solitaire.text import tr

SLICE = 0.004
PAUSE = 1.5
"""Work that may never be wanted waits until the player has paused this long, to spare batteries."""


class App:
    def __init__(self, player: Player, now: int) -> None:
        self.player = player
        self.now = now
        self.today = date.min
        self.reply: Json = {}
        self.review: Review | None = None
        self._supplies: dict[Mode, Supply] = {}
        self._take_up(player.game(player.mode) or self.deal(player.mode))

    def _take_up(self, game: Session) -> None:
        self.game, self.coach = game, Coach(game)
        self.showing = False
        kind = str(self.player.settings["deals"])
        self._refill = None if kind == "random" else Task(self._supply(game.mode).refill(kind))
        self._last_change = perf_counter()

    def follow(self) -> None:
        """Catch up with what a request or an answer has done, before the next view."""
        game = self.player.game(self.player.mode) or self.deal(self.player.mode)
        if game is not self.game:
            self._take_up(game)
        self.coach.follow()
        is_told = self.player.settings["verdict"] and not game.is_won
        if is_told and not game.aided:
            self.player.note_aid(game)

    def mode_of(self, request: Json) -> Mode:
        """The one that it names, or else the one on the table."""
        return find_mode(field(request, "mode", str)) if "mode" in request else self.player.mode

    def deal(self, mode: Mode) -> Session:
        """A new deal of the kind that the player has chosen."""
        kind = str(self.player.settings["deals"])
        winnable = None if kind == "random" else self._supply(mode).take(kind)
        record = Record(mode, mode.rules.deal(winnable or self.player.random_deal()))
        return self.player.deal(record, self.now, grade=kind if winnable else None)

    def _supply(self, mode: Mode) -> Supply:
        if mode not in self._supplies:
            self._supplies[mode] = Supply(self.player, mode)
        return self._supplies[mode]

    def play(self, move: Move, *, automatic: bool = False, is_announced: bool = True) -> None:
        """Make a move. The reply lists the cards in the order in which they should set off."""
        game, before = self.game, self.game.position
        game.play(move, automatic)
        ids = card_ids(game.mode, game.deal)
        moved = [ids[card] for card in game.rules.carried(before, move)]
        self.reply.setdefault("order", []).append(moved)
        if is_announced:
            self.reply.setdefault("said", []).append(announce(game.mode, before, move))

    def changed(self) -> None:
        """Call after anything that alters the game."""
        self.player.save(self.game)
        self._last_change = perf_counter()

    def view(self) -> Json:
        view = game_view(self.player, self.coach) | {"showing": self.showing, "review": None}
        question = self.coach.question
        view["thinking"] = bool(question and not question.done)
        if self.review:
            view |= review_view(self.review, self.review.record == self.game.record)
        return view

    def next_thought(self) -> float | None:
        """How many seconds until there is something to think about, if there will be."""
        planned = self._next_task()
        return planned[1] if planned else None

    def think(self) -> bool:
        """Work for one slice. Returns whether the view has changed."""
        before = self._findings()
        task, wait = self._next_task() or (None, 0)
        if task and not wait:
            self.work_on(task)
        return self._findings() != before

    def work_on(self, task: Task[Any]) -> None:
        """For one slice, and then act on the coach's answer if it has one."""
        try:
            task.run(SLICE)
        except Exception as error:
            # A fault in thinking must not take the game with it, at every restart too.
            task.done = True
            self.reply["fault"] = repr(error)
            if task is self.coach.question:
                self.reply["note"] = tr("The coach ran into a fault. Your game is safe.")
        question = self.coach.question
        if question and question.result:
            self.coach.question = None
            self._act_on(question.result)

    def _next_task(self) -> tuple[Task[Any], float] | None:
        return next(((task, wait) for task, wait in self._agenda() if not task.done), None)

    def _findings(self) -> tuple[object, ...]:
        coach, review = self.coach, self.review
        known = review and (review.timeline.last_winnable, review.timeline.first_lost)
        verdict = self.player.settings["verdict"] and coach.verdict
        tasks = (coach.finish, coach.question, review and review.analysis)
        return coach.is_stuck, verdict, known, [task and task.done for task in tasks]

    def _agenda(self) -> Iterator[tuple[Task[Any], float]]:
        """Tasks by priority, each with the seconds that it still has to wait."""
        coach, settings = self.coach, self.player.settings
        after_pause = max(0.0, self._last_change + PAUSE - perf_counter())
        if self.review:
            yield self.review.analysis, 0
            return
        if coach.question:
            yield coach.question, 0
        if not self.game.is_won:
            yield coach.finish, 0
            yield coach.stuck_check, 0
            if settings["verdict"]:
                yield coach.solver, 0
            yield coach.instant_hint, 0
            if settings["winningHints"]:
                # One who has asked for a hint will ask again.
                yield coach.solver, 0 if self.game.aided else after_pause
        if self._refill:
            yield self._refill, after_pause

    def _act_on(self, answer: Answer) -> None:
        game = self.game
        self.reply["answer"] = {
            "text": answer.text,
            "verdict": answer.verdict,
            "hint": answer.hint and pointer(game.mode, game.deal, game.position, answer.hint),
        }
        self.showing = answer.can_show
        if answer.rewind_to is not None:
            game.jump_back(answer.rewind_to)
            self.coach.follow()
        self.player.note_aid(game)
