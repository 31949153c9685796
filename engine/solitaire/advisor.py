"""Move preference: what a tap does, the instant hint, Auto-complete and the stuck check.

The defaults suit a small game. Nothing here may depend on the face of a hidden card.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from solitaire.position import STOCK, WASTE, Line, Move, Position, ends
from solitaire.rules import Rules
from solitaire.search import Found, Search, Step, shortest_line
from solitaire.text import tr

STUCK_BUDGET = 10_000


class Advisor:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def merit(self, position: Position, move: Move) -> float:
        """Higher is better. A tap makes the card's best move."""
        return ends(move)[1] in self.rules.foundations

    def steps(self, position: Position) -> Iterator[Step]:
        """What a search may do next, best first. A game may join moves and omit idle ones."""
        moves = self.rules.legal_moves(position)
        for move in sorted(moves, key=partial(self.merit, position), reverse=True):
            yield (move,), self.rules.apply(position, move)

    def key(self, position: Position) -> Hashable:
        """Equal for positions from which the same can be achieved."""
        return position.key()

    def is_progress(self, start: Position, position: Position) -> bool:
        return (
            position.hidden != start.hidden
            or position.redeals < start.redeals
            or undealt(position) < undealt(start)
            or self.rules.home(position) > self.rules.home(start)
        )

    def finish(self, position: Position) -> Search[Line | None]:
        """The moves of Auto-complete, when it is on offer."""
        yield from ()
        return None

    def safe_moves(self, position: Position) -> Iterator[Move]:
        """Moves to a foundation that can never cost the game, for automatic play."""
        return iter(())

    def reason(self, position: Position, move: Move) -> str:
        """A few words on what a move achieves, or none if it only prepares the next."""
        source, target = ends(move)
        if target not in self.rules.foundations:
            return ""
        under = position.face_up(source)[-2:-1]
        return tr("It frees the {card}.", card=under[0].name) if under else tr("One more is home.")

    def narrate(self, position: Position, move: Move) -> str:
        """What a move that is no card's own does, for a screen reader."""
        return ""

    def hint(self, position: Position) -> Search[Line | None]:
        """A short way to progress. Its first move is the hint."""
        found = yield from self.search(position, partial(self.is_progress, position))
        return found.line

    def is_stuck(self, position: Position) -> Search[bool]:
        """True only when it is proved that no sequence of moves makes progress."""
        if self.rules.is_won(position):
            return False
        found = yield from self.search(position, partial(self.is_progress, position))
        return found.exhausted

    def search(
        self, start: Position, is_goal: Callable[[Position], bool], budget: int = STUCK_BUDGET
    ) -> Search[Found]:
        return shortest_line(start, is_goal, self.steps, self.key, budget)


def undealt(position: Position) -> int:
    """How many cards are in the stock and the waste."""
    return len(position.piles.get(STOCK, ())) + len(position.piles.get(WASTE, ()))
