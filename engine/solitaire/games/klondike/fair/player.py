"""The fair player, which says what to do next and gives the chance of winning."""

import pkgutil

from solitaire.core.fair import Advice, FairPlayer, Observation
from solitaire.core.moves import Line, Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.games.klondike.advisor import KlondikeAdvisor
from solitaire.games.klondike.fair.features import FIRST_SCALE
from solitaire.games.klondike.fair.knowledge import Knowledge
from solitaire.games.klondike.fair.planning import CERTAIN, Planner, best_chance
from solitaire.games.klondike.fair.realising import moves_toward
from solitaire.games.klondike.rules import COLUMNS, FOUNDATIONS, Klondike
from solitaire.games.klondike.solver.board import Board
from solitaire.search.network import Network
from solitaire.search.replanning import replan_until_progress

SECOND_LOOKS = {1: 3, 3: 1}
"""How many close plans get a second look, by the cards that a draw turns."""


def weights_of(rules: Klondike) -> bytes:
    return pkgutil.get_data(__name__, f"draw-{rules.draw}.weights") or b""


class Player(FairPlayer):
    def __init__(self, advisor: KlondikeAdvisor) -> None:
        self._advisor, self._rules = advisor, advisor.rules
        self._planner = Planner(Network(weights_of(self._rules), FIRST_SCALE))

    def advise(self, observation: Observation) -> Search[Advice]:
        chance = yield from self.estimate(observation)
        line = yield from replan_until_progress(
            self._advisor, observation.canonical, self._next_moves
        )
        return Advice(line, chance)

    def estimate(self, observation: Observation) -> Search[float]:
        known = yield from self._knowledge(observation.canonical)
        return best_chance((yield from self._planner.plans(known))) / CERTAIN

    def weigh(self, observation: Observation, move: Move) -> Search[float]:
        after = self._rules.apply(observation.canonical, move)
        if after.hidden == observation.canonical.hidden:
            return (yield from self.estimate(Observation.of(after)))
        shown, total = after.piles[move.source][-1], 0
        for card in observation.unseen:
            swap = {shown: card, card: shown}
            columns = {name: tuple(swap.get(c, c) for c in after.piles[name]) for name in COLUMNS}
            known = yield from self._knowledge(after.replacing(columns))
            total += yield from self._planner.glance(known)
        return total / len(observation.unseen) / CERTAIN

    def _knowledge(self, position: Position) -> Search[Knowledge]:
        known = Knowledge(position, self._rules.draw)
        yield from known.level_start()
        return known

    def _next_moves(self, position: Position) -> Search[Line]:
        if safe_move := next(self._advisor.safe_moves(position), None):
            return (safe_move,)
        known = yield from self._knowledge(position)
        board, _ = known.start
        if known.is_decided(board):
            for move in self._rules.legal_moves(position):
                if move.target in FOUNDATIONS:
                    return (move,)
        elif goal := (yield from self._next_board(known)):
            return (yield from moves_toward(self._rules, position, known, goal))
        # The game is decided, one way or the other, and any progress will do.
        return (yield from self._advisor.hint(position)) or ()

    def _next_board(self, known: Knowledge) -> Search[Board | None]:
        """Returns the first board of the best plan from which there is no way back."""
        if not (plans := (yield from self._planner.plans(known))):
            return None
        path = yield from self._planner.choose(known, plans, SECOND_LOOKS[self._rules.draw])
        start, _ = known.start
        here = yield from known.equivalents(start)
        return next((board for board, _ in path if board not in here), None)
