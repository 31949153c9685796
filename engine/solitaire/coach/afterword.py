"""The one-line remark about a game that has been given up."""

from solitaire.analysis.proofs import LOOK, Proofs
from solitaire.analysis.timeline import Timeline
from solitaire.core.messages import Message, Text
from solitaire.core.search import Search, Task, within
from solitaire.formats.records import Record

SECONDS = 2.0


class Afterword:
    def __init__(self, game_id: str, record: Record) -> None:
        self.game_id, self.record = game_id, record
        self.proofs = Proofs(record.mode)
        self._timeline = Timeline(record.positions(), self.proofs)
        self.task = Task(self._find_out())

    def _find_out(self) -> Search[None]:
        yield from self._timeline.survey()
        yield from within(SECONDS, self._timeline.deepen(LOOK))

    @property
    def can_review(self) -> bool:
        return self._timeline.last_winnable >= 0

    @property
    def text(self) -> Text | None:
        """Returns the remark, or None while the search is running or if it found nothing to say."""
        timeline = self._timeline
        if not self.task.done:
            return None
        if (turn := timeline.turning_move) and timeline.is_settled:
            return Message(
                "afterword.winnable_until", "That deal could be won until move {n}: see why", n=turn
            )
        if turn:
            return Message(
                "afterword.winnable_until_at_least",
                "That deal could be won until move {n} at least: see why",
                n=turn,
            )
        if self.can_review:
            return Message(
                "afterword.still_winnable", "That game could still have been won: see how"
            )
        return (
            Message("afterword.unwinnable", "That deal could not be won")
            if timeline.is_settled
            else None
        )
