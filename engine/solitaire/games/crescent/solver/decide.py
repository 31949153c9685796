"""The verdict on a position, from searches for a win and for a proof that take turns."""

from contextlib import closing
from typing import NamedTuple

from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import UNKNOWN, UNWINNABLE, Outcome, Verdict
from solitaire.games.crescent.rules import Crescent
from solitaire.games.crescent.solver.beam import Beam
from solitaire.games.crescent.solver.board import Board, Play, plays_of
from solitaire.games.crescent.solver.notation import spelled
from solitaire.games.crescent.solver.polish import polished
from solitaire.games.crescent.solver.proof import Proof
from solitaire.search.meter import Meter

DEFAULT_BUDGET = 2_000_000

_FIRST_WIDTH = 3
_MAX_WIDTH = 50


class Decision(NamedTuple):
    verdict: Verdict
    plays: list[Play]
    """A win, or else the path to the fewest cards that any sweep left."""
    spent: int
    """How many boards the decision took."""


def solve(rules: Crescent, position: Position, budget: int = DEFAULT_BUDGET) -> Search[Outcome]:
    """Returns the verdict on any position, after looking at about `budget` boards at most."""
    if rules.is_won(position):
        return Outcome(Verdict.WINNABLE)
    verdict, plays, _ = yield from decide(Board.of(position), budget)
    if verdict is Verdict.WINNABLE:
        return Outcome(verdict, spelled(position, plays))
    return UNWINNABLE if verdict is Verdict.UNWINNABLE else UNKNOWN


def decide(board: Board, budget: int) -> Search[Decision]:
    proof, meter = Proof(board), Meter(budget)
    width, credit, win = _FIRST_WIDTH, 0, None
    with closing(Beam(board)) as beam:
        furthest = beam.furthest
        while meter.left > 0 and win is None and not proof.is_lost:
            before = meter.spent
            yield from beam.sweep(width, meter)
            swept, furthest = meter.spent - before, min(furthest, beam.furthest)
            if beam.win is None:
                # The fewer shifts are left, the likelier it is that the proof can finish.
                credit += 100 + 4 * swept // (1 + board.shifts) ** 3
                reached = yield from proof.advance(min(meter.left, credit))
                meter.step(reached)
                credit -= reached
            win = beam.win or proof.win
            width = min(_MAX_WIDTH, width + 1 + width // 4)
    if win is not None:
        return Decision(Verdict.WINNABLE, (yield from polished(board, win, Meter())), meter.spent)
    verdict = Verdict.UNWINNABLE if proof.is_lost else Verdict.UNKNOWN
    return Decision(verdict, plays_of(furthest.path), meter.spent)
