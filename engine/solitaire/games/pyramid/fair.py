"""Fair advice in Pyramid. It samples the stock in the first pass, and follows the solver after."""

from solitaire.core.fair import Advice, Observation
from solitaire.core.memo import Memo
from solitaire.core.moves import Move
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.games.pyramid.partners import Partners
from solitaire.games.pyramid.rules import DISCARD, RULES
from solitaire.games.pyramid.solver import Pairs
from solitaire.search.meter import Meter
from solitaire.search.players import Follower
from solitaire.search.timed import decide

SAMPLES, FIRST_SAMPLES = 48, 12
"""If the first samples are all won, as is usual, the rest count as won without being tried."""
_SAMPLE_BUDGET = 2_000
_ODDS = 1.35
"""The advice's real odds, over those of its samples. `python build.py bench fair` checks it."""


def _chance_of(losses: int) -> float:
    wins = _ODDS * (SAMPLES - losses + 1)
    return round(wins / (wins + losses + 1), 3)


class _Sampling:
    """Tries moves in some orders that the stock's unseen cards could be in."""

    def __init__(self, observation: Observation) -> None:
        self._position, self._partners = observation.canonical, Partners(observation.canonical)
        self._samples = Memo(observation.sample)

    def chance(self, move: Move | None = None) -> Search[float]:
        """Returns the chance after a move, or else now. It is 0 or 1 only if that is certain."""
        end = RULES.apply(self._position, move) if move else self._position
        if RULES.is_won(end) or not self._partners.suffice_in(end):
            return float(RULES.is_won(end))
        losses = 0
        for number in range(SAMPLES):
            if number == FIRST_SAMPLES and not losses:
                break
            sample = RULES.apply(self._samples[number], move) if move else self._samples[number]
            verdict, _ = yield from decide(Pairs(sample, self._partners), Meter(_SAMPLE_BUDGET))
            losses += verdict is not Verdict.WINNABLE
            yield
        return _chance_of(losses)


class PyramidPlayer(Follower):
    budget = 400_000
    estimate_work = 1_000

    def advise(self, observation: Observation) -> Search[Advice]:
        """Returns the move with the best chance, and of equal ones that which looks best."""
        if not _is_in_the_dark(observation):
            return (yield from super().advise(observation))
        sampling, best = _Sampling(observation), Advice((), 0.0)
        for move in self.advisor.ranked_moves(observation.canonical):
            chance = yield from sampling.chance(move)
            if not best.line or chance > (best.chance or 0):
                best = Advice((move,), chance)
            if chance >= _chance_of(0) or move.target == DISCARD:
                break
        return best

    def weigh(self, observation: Observation, move: Move) -> Search[float]:
        if _is_in_the_dark(observation):
            return _Sampling(observation).chance(move)
        return super().weigh(observation, move)

    def estimate(self, observation: Observation) -> Search[float]:
        if _is_in_the_dark(observation):
            return _Sampling(observation).chance()
        return super().estimate(observation)


def _is_in_the_dark(observation: Observation) -> bool:
    return len(observation.unseen) > 1 and not RULES.is_won(observation.canonical)
