"""Decides a position, by turns looking for a win and for proof that there is none."""

from solitaire.games.crescent.rules import Crescent
from solitaire.position import Position
from solitaire.search import Search
from solitaire.solvers.crescent.beam import sweep
from solitaire.solvers.crescent.board import Board
from solitaire.solvers.crescent.notation import spelled
from solitaire.solvers.crescent.proof import Proof
from solitaire.solvers.crescent.shorten import shortened
from solitaire.solvers.outcome import UNKNOWN, UNWINNABLE, Outcome, Verdict

DEFAULT_BUDGET = 1_000_000


def solve(rules: Crescent, position: Position, budget: int = DEFAULT_BUDGET) -> Search[Outcome]:
    """The verdict on any position, from expanding at most `budget` boards."""
    if rules.is_won(position):
        return Outcome(Verdict.WINNABLE)
    board = Board.of(position)
    proof = Proof(board)
    width = 6
    while budget > 0 and not proof.is_lost:
        win, spent = yield from sweep(board, width, budget)
        budget -= spent
        if win is None:
            share = 100 + spent // (1 + 2 * board.shifts)
            budget -= yield from proof.advance(min(budget, share))
            win = proof.win
        if win is not None:
            return Outcome(Verdict.WINNABLE, spelled(position, (yield from shortened(board, win))))
        width = min(500, width * 3 // 2)
    return UNWINNABLE if proof.is_lost else UNKNOWN
