"""Decides a position, by turns looking for a win and for proof that there is none."""

from solitaire.games.crescent.rules import Crescent
from solitaire.position import Position
from solitaire.search import Search
from solitaire.solvers.crescent.beam import Beam
from solitaire.solvers.crescent.board import Board
from solitaire.solvers.crescent.notation import spelled
from solitaire.solvers.crescent.proof import Proof
from solitaire.solvers.crescent.shorten import shortened
from solitaire.solvers.outcome import UNKNOWN, UNWINNABLE, Outcome, Verdict

DEFAULT_BUDGET = 2_000_000

_FIRST_WIDTH = 3
_MAX_WIDTH = 50


def solve(rules: Crescent, position: Position, budget: int = DEFAULT_BUDGET) -> Search[Outcome]:
    """The verdict on any position, from looking at about `budget` boards at most."""
    if rules.is_won(position):
        return Outcome(Verdict.WINNABLE)
    board = Board.of(position)
    beam, proof = Beam(board), Proof(board)
    width, credit, win = _FIRST_WIDTH, 0, None
    try:
        while budget > 0 and win is None and not proof.is_lost:
            spent = yield from beam.sweep(width, budget)
            budget -= spent
            if beam.win is None:
                # The fewer shifts are left, the likelier it is that the proof can finish.
                credit += 100 + 4 * spent // (1 + board.shifts) ** 3
                spent = yield from proof.advance(min(budget, credit))
                budget, credit = budget - spent, credit - spent
            win = beam.win or proof.win
            width = min(_MAX_WIDTH, width + 1 + width // 4)
    finally:
        beam.close()
    if win is None:
        return UNWINNABLE if proof.is_lost else UNKNOWN
    return Outcome(Verdict.WINNABLE, spelled(position, (yield from shortened(board, win))))
