"""Move preference in FreeCell. Its searches are the solver's, which is imported when first used."""

from collections.abc import Hashable, Iterator

from solitaire.core.advisor import Advisor
from solitaire.core.cards import KING, Card, Suit
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.freecell.rules import CELLS, COLUMNS, FOUNDATIONS, homes_for

HINT_BUDGET, HINT_LOOK_AHEAD = 2_000, 1_200
STUCK_BUDGET = 150_000


def _homeward(position: Position) -> list[tuple[Card, Move]]:
    """Returns the cards that can go home, each with its move, the lowest first."""
    tops = [(top, name) for name in (*CELLS, *COLUMNS) if (top := position.top(name))]
    return [
        (card, Move(source, homes[0]))
        for card, source in sorted(tops, key=lambda top: top[0].rank)
        if (homes := homes_for(position, card))
    ]


class FreeCellAdvisor(Advisor):
    def merit(self, position: Position, move: Move) -> float:
        source, target = move.source, move.target
        if target in FOUNDATIONS:
            return 100
        if covered := position.piles[target]:
            return 10 + min(card.rank for card in covered)  # Bury no low card, given the choice.
        # An empty column is worth more than a cell, but a King would never leave the cell.
        is_king = position.piles[source][-move.count].rank == KING
        return (target in COLUMNS) == is_king

    def is_pointless(self, position: Position, move: Move) -> bool:
        """Returns whether a whole column goes to an empty one."""
        is_across = move.source in COLUMNS and move.target in COLUMNS
        is_whole = move.count == len(position.piles[move.source])
        return is_across and is_whole and not position.piles[move.target]

    def key(self, position: Position) -> Hashable:
        piles = position.piles
        held = bytes(sorted(card for name in CELLS for card in piles[name]))
        return b"\xff".join([held, *sorted(bytes(piles[name]) for name in COLUMNS)])

    def finish(self, position: Position) -> Search[Line | None]:
        """Returns the moves home that win, or None.

        Their order is free, since none blocks another.
        """
        yield from ()
        line = []
        while homeward := _homeward(position):
            _, move = homeward[0]
            line.append(move)
            position = position.moving(move)
        return tuple(line) if line and self.rules.is_won(position) else None

    def safe_moves(self, position: Position) -> Iterator[Move]:
        """Yields the moves home of the cards that no other card needs.

        Both cards that could be built on such a card are home, or are Aces, which need no parent.
        """
        tops = [top for name in FOUNDATIONS if (top := position.top(name))]
        for card, move in _homeward(position):
            others = [top for top in tops if top.red != card.red and top.rank >= card.rank - 1]
            if card.rank <= 2 or len(others) == len(Suit) // 2:
                yield move

    def hint(self, position: Position) -> Search[Line | None]:
        """Returns a line to the nearest gain that keeps a quick win, or else to the nearest."""
        from solitaire.games.freecell.solver.gains import nearest_gain

        if move := next(self.safe_moves(position), None):
            return (move,)
        if line := (yield from self.finish(position)):
            return line
        found = yield from nearest_gain(position, HINT_BUDGET, HINT_LOOK_AHEAD)
        return found.line or (yield from nearest_gain(position, STUCK_BUDGET)).line

    def is_stuck(self, position: Position) -> Search[bool]:
        if self.rules.is_won(position) or _homeward(position):
            return False
        yield
        from solitaire.games.freecell.solver.gains import nearest_gain

        return (yield from nearest_gain(position, STUCK_BUDGET)).exhausted
