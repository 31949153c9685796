"""Deciding a position."""

from itertools import pairwise

from solitaire.games.klondike.rules import Klondike
from solitaire.position import Position
from solitaire.search import Search
from solitaire.solvers.klondike.board import Layout
from solitaire.solvers.klondike.explore import Exploration
from solitaire.solvers.klondike.line import spelled_out
from solitaire.solvers.klondike.moves import Moves
from solitaire.solvers.klondike.play import Play
from solitaire.solvers.klondike.polish import polished
from solitaire.solvers.outcome import UNKNOWN, UNWINNABLE, Outcome, Verdict

DEFAULT_BUDGET = 250_000


def solve(rules: Klondike, position: Position, budget: int = DEFAULT_BUDGET) -> Search[Outcome]:
    layout = Layout(position, rules.draw)
    moves = Moves(layout, any_order=rules.draw == 1)
    search = Exploration(moves)
    yield from search.run(min(budget, 1000))
    if not search.path and not search.exhausted and rules.draw > 1:
        looser = Exploration(Moves(layout, any_order=True))
        yield from looser.run(budget // 4)
        if looser.exhausted:
            return UNWINNABLE
    if not search.path:
        yield from search.run(budget)
    if not search.path:
        return UNWINNABLE if search.exhausted else UNKNOWN
    plan = moves.forced_steps(layout.start)
    for node, (board, _) in pairwise(search.path):
        plan += moves.steps_between(node, board)
        yield
    plan = yield from polished(Play.start(layout), plan)
    return Outcome(Verdict.WINNABLE, (yield from spelled_out(rules, position, plan)))
