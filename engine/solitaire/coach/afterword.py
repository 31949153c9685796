"""The one-line remark about a game that has been given up."""

from solitaire.analysis.inquiry import Inquiry
from solitaire.core.messages import Message, Text
from solitaire.core.search import Task
from solitaire.formats.records import Record


class Afterword:
    """It tells the first finding of the game's review, which nothing later can contradict."""

    def __init__(self, game_id: str, record: Record) -> None:
        self.game_id, self.record = game_id, record
        self.inquiry = Inquiry(record.mode, record.positions(), record.moves)
        self.task = Task(self.inquiry.survey())

    @property
    def text(self) -> Text | None:
        """Returns the remark, or None while the search is running."""
        timeline = self.inquiry.timeline
        if not self.task.done:
            return None
        if move := timeline.losing_move:
            return Message(
                "afterword.winnable_until", "That deal could be won until move {n}: see why", n=move
            )
        if timeline.turning_move:
            return Message("afterword.winnable", "That deal could be won: see the review")
        if timeline.last_winnable >= 0:
            return Message(
                "afterword.still_winnable", "That game could still have been won: see how"
            )
        if timeline.is_settled:
            return Message("afterword.unwinnable", "That deal could not be won: see how you played")
        return Message("afterword.undecided", "See how you played that game")

    @property
    def promised_index(self) -> int | None:
        """Returns the move count of the position that the remark offers to show, if it has one."""
        timeline = self.inquiry.timeline
        if move := timeline.losing_move:
            return move - 1
        count = len(self.record.moves)
        return count if timeline.last_winnable == count else None
