"""The TriPeaks solver. docs/solvers/pyramid-and-tripeaks.md explains the method."""

from collections.abc import Sequence

from solitaire.core.advisor import Advisor
from solitaire.core.cards import KING
from solitaire.core.moves import Line, Move
from solitaire.core.overlap import DRAW, STOCK, WASTE
from solitaire.core.position import Position
from solitaire.games.tripeaks.rules import RULES
from solitaire.search.grading import Standard
from solitaire.search.timed import Board, Clocked, ClockedSolver, Slots, Turn

_SLOTS = Slots(RULES)
_NAMES = {bit: name for name, bit in _SLOTS.bits.items()}
_NEIGHBOURS = {rank: (rank % KING + 1, (rank - 2) % KING + 1) for rank in range(1, KING + 1)}


class Peaks(Clocked):
    """A board has the rank on top of the waste, and a time is the number of draws."""

    def __init__(self, position: Position) -> None:
        self._ranks, top = _SLOTS.ranks(position), position.top(WASTE)
        self.board, self.time = (sum(self._ranks), top.rank if top else 0), 0
        waits = [dict[int, int]()]
        for drawn, card in reversed(list(enumerate(reversed(position.piles[STOCK]), 1))):
            waits.append(waits[-1] | dict.fromkeys(_NEIGHBOURS[card.rank], drawn))
        self._next_chance = waits[::-1]
        """For each time and rank, the time at which a draw next turns a neighbour."""

    def onward(self, board: Board, time: int) -> list[Turn]:
        left, top = board
        ranks, next_chance, turns = self._ranks, self._next_chance[time], list[Turn]()
        for bit in _SLOTS.free[left]:
            rank = ranks[bit]
            if top in _NEIGHBOURS[rank]:
                turns.append((time, 1, (left ^ bit, rank)))
            elif later := next_chance.get(rank):
                turns.append((later, 1 + later - time, (left ^ bit, rank)))
        return sorted(turns, key=_urgency)

    def to_come(self, board: Board) -> float:
        return -0.4 * len(_SLOTS.free[board[0]])

    def spelled(self, path: Sequence[Board]) -> Line:
        board, time, line = self.board, self.time, list[Move]()
        for following in path:
            time, moves, _ = next(t for t in self.onward(board, time) if t[2] == following)
            line += [*[DRAW] * (moves - 1), Move(_NAMES[board[0] ^ following[0]], WASTE)]
            board = following
        return tuple(line)


def _urgency(turn: Turn) -> int:
    """Puts first the plays that need few draws, and those that leave many cards free."""
    return 2 * turn[0] - len(_SLOTS.free[turn[2][0]])


class TriPeaksSolver(ClockedSolver):
    budget = 600_000
    grading_budget = 20_000
    par_budget = 60_000
    standard = Standard(games=24, easy=15, medium=4)

    def __init__(self, advisor: Advisor) -> None:
        super().__init__(advisor, Peaks)
