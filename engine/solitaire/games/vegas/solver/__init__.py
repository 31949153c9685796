"""Klondike's solver, with limited passes. docs/solvers/vegas.md explains what that changes."""

from functools import partial
from itertools import islice
from types import MappingProxyType

from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.solver import UNWINNABLE, Outcome
from solitaire.games.klondike.solver import KlondikeSolver
from solitaire.games.klondike.solver.board import Origin
from solitaire.games.klondike.solver.cardsets import BIT
from solitaire.games.klondike.solver.decide import decide
from solitaire.games.klondike.solver.playout import Playout
from solitaire.games.vegas.solver.casual import wins_casually
from solitaire.games.vegas.solver.moves import LimitedMoves
from solitaire.search.grading import CasualGame, Standard
from solitaire.search.meter import Meter

_NODE_COST = {1: 5, 3: 2}
"""A node here takes as long as this many of Klondike's, by the number of cards drawn."""
_TRIAL_COST = 16
"""The first position gets one trial for each so many boards of the budget, up to `_MOST_TRIALS`."""
_MOST_TRIALS = 8_000


class VegasSolver(KlondikeSolver):
    grading_budget = 4_000
    list_lengths = MappingProxyType({"easy": 40, "medium": 40, "hard": 40})
    standard = Standard(games=40, easy=24, medium=2)

    def solve(self, position: Position, budget: int | None = None) -> Search[Outcome]:
        budget, origin = budget or self.budget, self._origin(position)
        moves = LimitedMoves(origin)
        if not origin.turns_left:
            stock = [BIT[card] for card in origin.stock]
            trials = moves.relaxation.trials(origin.start, stock, origin.turned)
            meter = Meter()
            for is_lost in islice(trials, min(budget // _TRIAL_COST, _MOST_TRIALS)):
                if is_lost:
                    return UNWINNABLE
                if meter.step():
                    yield
        nodes = -(-budget // _NODE_COST[origin.draw])
        return (yield from decide(self.rules, position, moves, nodes))

    def casual_game(self, position: Position) -> CasualGame:
        return partial(wins_casually, Playout.start(self._origin(position)))

    def _origin(self, position: Position) -> Origin:
        return Origin(position, self.rules.draw, position.redeals)
