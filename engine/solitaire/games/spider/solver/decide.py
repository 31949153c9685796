"""Ever larger attempts at a win and, near the end of the stock, a search for a proof of loss."""

from collections.abc import Iterator

from solitaire.core.position import Position
from solitaire.core.search import Branch, Search, shortest_line
from solitaire.core.solver import UNKNOWN, UNWINNABLE, Outcome, Verdict
from solitaire.games.spider.rules import COLUMNS, STOCK, Spider, position_key
from solitaire.games.spider.solver.deadlock import is_deadlocked
from solitaire.games.spider.solver.sweep import attempt
from solitaire.games.spider.solver.weights import SEEING
from solitaire.search.meter import Meter

FIRST_EFFORT = {1: 50, 2: 150, 4: 450}
"""The effort of the first attempt, by the number of suits."""
MOST_EFFORT = 4_000
"""The largest effort, which bounds the memory. Attempts near it differ enough to be repeated."""
MOST_FOR_PROOF = 40_000
PROOF_COST = 12
"""A position of the proof, which uses the real rules, takes as long as this many boards."""


def solve(rules: Spider, position: Position, budget: int) -> Search[Outcome]:
    if rules.is_won(position):
        return Outcome(Verdict.WINNABLE)
    if is_deadlocked(position, is_blind=False):
        return UNWINNABLE
    may_prove = len(position.piles[STOCK]) <= len(COLUMNS)
    for_proof = min(budget // 4, MOST_FOR_PROOF) if may_prove else 0
    meter = Meter(budget - for_proof)
    for effort in _efforts(FIRST_EFFORT[rules.suits]):
        line, is_exhausted = yield from attempt(position, SEEING, effort, meter)
        if line:
            return Outcome(Verdict.WINNABLE, line)
        if is_exhausted or meter.left <= 0:
            break
    if not may_prove:
        return UNKNOWN
    for_proof = min(for_proof + meter.left, MOST_FOR_PROOF)
    return (yield from _exhaust(rules, position, for_proof // PROOF_COST))


def _efforts(effort: int) -> Iterator[int]:
    while True:
        yield effort
        effort = effort * 8 // 5
        if effort > MOST_EFFORT:
            effort = MOST_EFFORT // 2 + effort % (MOST_EFFORT // 2 - 1)


def _exhaust(rules: Spider, start: Position, budget: int) -> Search[Outcome]:
    """Returns the verdict of a search of every legal move, which is a proof if it runs out."""

    def branches(position: Position) -> Iterator[Branch]:
        return (((move,), rules.apply(position, move)) for move in rules.legal_moves(position))

    line, is_exhausted = yield from shortest_line(
        start, rules.is_won, branches, position_key, budget
    )
    if line:
        return Outcome(Verdict.WINNABLE, line)
    return UNWINNABLE if is_exhausted else UNKNOWN
