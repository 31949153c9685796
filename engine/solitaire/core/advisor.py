"""Move preference: what a tap does, the instant hint, Auto-complete and the stuck check.

The defaults suit a small game. Nothing here may depend on the face of a hidden card.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from solitaire.core.messages import Text
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position, Role
from solitaire.core.rules import Rules
from solitaire.core.search import Branch, Found, Search, shortest_line

STUCK_BUDGET = 10_000


class Advisor:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def merit(self, position: Position, move: Move) -> float:
        """Returns how good a move looks. A tap makes the card's move with the highest merit."""
        return move.target in self.rules.foundations

    def is_pointless(self, position: Position, move: Move) -> bool:
        """Returns whether nobody could mean this move by a tap. A drag can still make it."""
        return False

    def ranked_moves(self, position: Position) -> list[Move]:
        """Returns the legal moves, the best first."""
        moves = self.rules.legal_moves(position)
        return sorted(moves, key=partial(self.merit, position), reverse=True)

    def branches(self, position: Position) -> Iterator[Branch]:
        """Yields what a search may do next, best first. A game may join moves or omit idle ones."""
        for move in self.ranked_moves(position):
            yield (move,), self.rules.apply(position, move)

    def key(self, position: Position) -> Hashable:
        """Returns a key that is equal for positions from which the same can be achieved."""
        return position.key()

    def is_progress(self, start: Position, position: Position) -> bool:
        return (
            position.hidden != start.hidden
            or position.redeals < start.redeals
            or self.rules.undealt(position) < self.rules.undealt(start)
            or self.rules.home(position) > self.rules.home(start)
        )

    def finish(self, position: Position) -> Search[Line | None]:
        """Returns the moves of Auto-complete, when it is on offer."""
        yield from ()
        return None

    def safe_moves(self, position: Position) -> Iterator[Move]:
        """Returns the moves to a foundation that can never cost the game, for automatic play."""
        return iter(())

    def narrate(self, position: Position, move: Move) -> Text:
        """Returns what a screen reader says of an action, such as a draw."""
        return ""

    def hint(self, position: Position) -> Search[Line | None]:
        """Returns a short line that makes progress, or else one that draws an unseen card.

        Its first move is the instant hint.
        """
        if self.rules.is_won(position):
            return None
        if _unseen_stock(position):
            is_goal = partial(self.is_progress, position)
            found = yield from shortest_line(
                position, is_goal, self._branches_in_sight, self.key, STUCK_BUDGET
            )
            if found.line:
                return found.line
        return (yield from self._way_on(position)).line

    def is_stuck(self, position: Position) -> Search[bool]:
        """Returns True only when it is proved that no sequence of moves makes progress.

        It is False while an unseen card can be drawn, or the answer would give that card away.
        """
        if self.rules.is_won(position):
            return False
        return (yield from self._way_on(position)).exhausted

    def search(
        self, start: Position, is_goal: Callable[[Position], bool], budget: int = STUCK_BUDGET
    ) -> Search[Found]:
        return shortest_line(start, is_goal, self.branches, self.key, budget)

    def _way_on(self, start: Position) -> Search[Found]:
        unseen = _unseen_stock(start)
        return self.search(
            start, lambda after: self.is_progress(start, after) or _unseen_stock(after) < unseen
        )

    def _branches_in_sight(self, position: Position) -> Iterator[Branch]:
        unseen = _unseen_stock(position)
        return (branch for branch in self.branches(position) if _unseen_stock(branch[1]) == unseen)


def _unseen_stock(position: Position) -> int:
    if not position.is_stock_secret:
        return 0
    return sum(position.face_down(n) for n, role in position.roles.items() if role is Role.STOCK)
