"""A game's moves, to be stepped through with what is proved about each position."""

from solitaire.coach.knowledge import Knowledge
from solitaire.coach.timeline import Timeline
from solitaire.coach.words import name_move
from solitaire.position import Move, Position
from solitaire.record import Record
from solitaire.search import Task
from solitaire.solvers.outcome import Verdict
from solitaire.text import tr

SECONDS_EACH = 3.0
PATIENCE = 6


class Review:
    def __init__(self, record: Record, positions: list[Position], knowledge: Knowledge) -> None:
        self.record = record
        self.timeline = Timeline(positions, knowledge)
        self.analysis = Task(self.timeline.analyse(SECONDS_EACH, PATIENCE))
        self._knowledge = knowledge
        self._chosen: int | None = None

    @property
    def index(self) -> int:
        """Where the player has stepped to; until then the turning point, or else the end."""
        if self._chosen is not None:
            return self._chosen
        losing_move = self.timeline.losing_move
        return losing_move - 1 if losing_move else len(self.record.moves)

    @property
    def position(self) -> Position:
        return self.timeline.positions[self.index]

    def go_to(self, index: int) -> None:
        self._chosen = min(index, len(self.record.moves))

    @property
    def better_move(self) -> Move | None:
        """Just before the losing move, one that keeps the win."""
        if self.timeline.losing_move != self.index + 1:
            return None
        return next(iter(self._knowledge.winning_line(self.position, 1)), None)

    @property
    def caption(self) -> str:
        index, mode = self.index, self.record.mode
        if better := self.better_move:
            return tr(
                "Move {n} lost the game: {move}. This would have kept it: {better}.",
                n=index + 1,
                move=self._name(index + 1),
                better=name_move(mode, self.position, better),
            )
        step = (
            tr("Move {n}: {move}.", n=index, move=self._name(index)) if index else tr("The deal.")
        )
        return f"{step} {self._standing()}"

    def _name(self, number: int) -> str:
        before = self.timeline.positions[number - 1]
        return name_move(self.record.mode, before, self.record.moves[number - 1])

    def _standing(self) -> str:
        timeline, verdict = self.timeline, self.timeline.verdict(self.index)
        if self.record.mode.rules.is_won(self.position):
            return tr("Won.")
        if verdict is Verdict.WINNABLE:
            return tr("Winnable from here.")
        if verdict is Verdict.UNKNOWN:
            return tr("Not known from here.") if self.analysis.done else tr("Thinking…")
        if timeline.first_lost == 0:
            return tr("This deal never was winnable.")
        if timeline.losing_move == self.index:
            return tr("This move lost the game.")
        return tr("Lost from here.")
