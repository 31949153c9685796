"""Fair advice in TriPeaks: every way to the next unseen card, judged by a learned chance."""

import pkgutil
from collections.abc import Callable

from solitaire.core.advisor import Advisor
from solitaire.core.fair import Advice, FairPlayer, Observation
from solitaire.core.moves import Move
from solitaire.core.position import Position
from solitaire.core.search import Search
from solitaire.core.steps import Step, step_of
from solitaire.games.tripeaks.features import features
from solitaire.search.chances import ChanceNetwork, Features


class TriPeaksPlayer(FairPlayer):
    estimate_work = 150

    def __init__(self, advisor: Advisor, judge: Callable[[Features], float] | None = None) -> None:
        """`judge` takes the place of the shipped network, while that is being trained."""
        self._advisor = advisor
        self._judge = (
            judge or ChanceNetwork(pkgutil.get_data(__name__, "chance.weights") or b"").chance
        )

    def advise(self, observation: Observation) -> Search[Advice]:
        return self._best(observation.canonical, {})

    def weigh(self, observation: Observation, move: Move) -> Search[float]:
        return self._worth(step_of(self._advisor.rules, observation.canonical, move), {})

    def _best(self, position: Position, known: dict[bytes, float]) -> Search[Advice]:
        """Returns the best move. Of equal ones it is the one that looks best, and no draw."""
        rules = self._advisor.rules
        best = Advice((), float(rules.is_won(position)))
        for move in self._advisor.ranked_moves(position):
            chance = yield from self._worth(step_of(rules, position, move), known)
            if not best.line or chance > (best.chance or 0):
                best = Advice((move,), chance)
            if chance == 1:
                break
        return best

    def _worth(self, step: Step, known: dict[bytes, float]) -> Search[float]:
        """`known` has the chances of the positions that several orders of moves lead to."""
        yield
        if step.reveals:
            return self._judge(features(step))
        piles = step.after.piles
        key = bytes(pile[-1].rank if pile else 0 for pile in piles.values())
        if key not in known:
            known[key] = (yield from self._best(step.after, known)).chance or 0.0
        return known[key]
