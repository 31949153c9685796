"""Move preference in Spider. Neither the hidden cards nor the stock's are known."""

from collections.abc import Hashable
from functools import cached_property
from typing import TYPE_CHECKING

from solitaire.core.advisor import Advisor
from solitaire.core.messages import Message, Text
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.spider.rules import Spider, joins, position_key, top_run

if TYPE_CHECKING:
    from solitaire.games.spider.hinting import Hinter

FINISH_EFFORT = 500


class SpiderAdvisor(Advisor):
    rules: Spider

    @cached_property
    def hinter(self) -> "Hinter":
        """The searches, which use the solver's boards and so are imported when first needed."""
        from solitaire.games.spider.hinting import Hinter

        return Hinter(self)

    def merit(self, position: Position, move: Move) -> float:
        """Returns most for the longest run of the card's suit, and least for an empty column."""
        if move.action or not (run := top_run(position, move.target)):
            return 0
        if joins(position.piles[move.source][-move.count], run[-1]):
            return 100 + len(run)
        # Cover the shortest run, and the column with the least hope of being emptied.
        return 50 - len(run) + position.hidden[move.target] / 10

    def is_pointless(self, position: Position, move: Move) -> bool:
        """Returns whether a whole column goes to an empty one."""
        return not position.piles[move.target] and move.count == len(position.piles[move.source])

    def key(self, position: Position) -> Hashable:
        return position_key(position)

    def finish(self, position: Position) -> Search[Line | None]:
        """Returns a win if every card is in sight and a short search finds one, or else None."""
        if any(position.unknown().values()) or self.rules.is_won(position):
            return None
        return (yield from self.hinter.win(position, FINISH_EFFORT))

    def hint(self, position: Position) -> Search[Line | None]:
        return self.hinter.hint(position)

    def is_stuck(self, position: Position) -> Search[bool]:
        return self.hinter.is_stuck(position)

    def narrate(self, position: Position, move: Move) -> Text:
        cards = [card.label for card in self.rules.effect(position, move).dealt]
        return Message("spider.said.dealt", "Dealt, from left to right: {cards}.", cards=cards)
