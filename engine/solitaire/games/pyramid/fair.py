"""Fair advice in Pyramid. It samples the stock in the first pass, and follows the solver after."""

import pkgutil
from functools import cached_property

from solitaire.core.fair import Advice, Observation
from solitaire.core.memo import Memo
from solitaire.core.moves import Move
from solitaire.core.search import Search
from solitaire.core.solver import Verdict
from solitaire.games.pyramid.partners import Partners
from solitaire.games.pyramid.rules import DISCARD, RULES
from solitaire.games.pyramid.solver import Pairs
from solitaire.search.chances import ChanceNetwork, Features
from solitaire.search.meter import Meter
from solitaire.search.players import Follower
from solitaire.search.timed import decide

SAMPLES, FIRST_SAMPLES = 48, 12
"""If the first samples are all won, as is usual, the rest count as won without being tried."""
_SAMPLE_BUDGET = 2_000


class Sampling:
    """Tries moves in some orders that the stock's unseen cards could be in."""

    def __init__(self, observation: Observation) -> None:
        self._position, self._partners = observation.canonical, Partners(observation.canonical)
        self._samples = Memo(observation.sample)

    def features(self, move: Move | None = None) -> Search[Features | None]:
        """Returns the features after a move, or None if no order wins. The first counts wins."""
        end = RULES.apply(self._position, move) if move else self._position
        if not self._partners.suffice_in(end):
            return None
        wins = SAMPLES
        for number in range(SAMPLES):
            if (number, wins) == (FIRST_SAMPLES, SAMPLES):
                break
            sample = RULES.apply(self._samples[number], move) if move else self._samples[number]
            verdict, _ = yield from decide(Pairs(sample, self._partners), Meter(_SAMPLE_BUDGET))
            wins -= verdict is not Verdict.WINNABLE
            yield
        unseen = sum(end.unknown().values())
        return Features([wins, wins == SAMPLES, unseen, RULES.cards_left(end), RULES.undealt(end)])


class PyramidPlayer(Follower):
    budget = 400_000
    estimate_work = 1_000

    @cached_property
    def _network(self) -> ChanceNetwork:
        return ChanceNetwork(pkgutil.get_data(__name__, "chance.weights") or b"")

    def advise(self, observation: Observation) -> Search[Advice]:
        if not _is_in_the_dark(observation):
            return (yield from super().advise(observation))
        move, features = yield from self.choose(observation)
        return Advice((move,), self._chance_of(features))

    def choose(self, observation: Observation) -> Search[tuple[Move, Features | None]]:
        """Returns the move that wins the most samples, and of those the one that looks best."""
        sampling, moves = Sampling(observation), self.advisor.ranked_moves(observation.canonical)
        best: tuple[Move, Features | None] = moves[0], None
        most = -1
        for move in moves:
            features = yield from sampling.features(move)
            if features and features.whole[0] > most:
                best, most = (move, features), features.whole[0]
            if most == SAMPLES or move.target == DISCARD:
                break
        return best

    def weigh(self, observation: Observation, move: Move) -> Search[float]:
        if not _is_in_the_dark(observation):
            return (yield from super().weigh(observation, move))
        if RULES.is_won(RULES.apply(observation.canonical, move)):
            return 1.0
        return self._chance_of((yield from Sampling(observation).features(move)))

    def estimate(self, observation: Observation) -> Search[float]:
        if not _is_in_the_dark(observation):
            return (yield from super().estimate(observation))
        return self._chance_of((yield from Sampling(observation).features()))

    def _chance_of(self, features: Features | None) -> float:
        return self._network.chance(features) if features else 0.0


def _is_in_the_dark(observation: Observation) -> bool:
    return len(observation.unseen) > 1 and not RULES.is_won(observation.canonical)
