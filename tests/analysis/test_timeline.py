import itertools

from solitaire.analysis.proofs import GLANCE, LOOK
from solitaire.analysis.timeline import DEEPER, Timeline
from solitaire.core.search import complete
from solitaire.core.solver import Verdict

LENGTH = 30


class Oracle:
    """Positions below `turn` are winnable. One that is `hard` takes that budget to decide."""

    def __init__(self, turn, hard):
        self.turn, self.hard = turn, hard

    def verdict(self, position):
        return Verdict.UNKNOWN

    def decide(self, position, budget, near):
        yield
        if self.hard.get(position, 0) > budget:
            return Verdict.UNKNOWN
        return Verdict.WINNABLE if position < self.turn else Verdict.UNWINNABLE


def analysed(turn, hard):
    timeline = Timeline(range(LENGTH), Oracle(turn, hard))
    complete(timeline.survey())
    for probe in timeline.deeper_probes(LOOK * DEEPER**2):
        complete(timeline.probe(probe))
    return timeline


def test_a_timeline_claims_only_what_is_proved():
    fogs = [(), (4,), range(3, 20), (0, LENGTH - 1), range(LENGTH)]
    for turn, foggy in itertools.product(range(LENGTH + 1), fogs):
        timeline = analysed(turn, dict.fromkeys(foggy, 10**9))
        assert timeline.last_winnable < turn <= timeline.first_lost
        if not foggy:
            assert timeline.is_settled
            assert timeline.turning_move == (turn if 0 < turn < LENGTH else None)


def test_the_turn_is_found_behind_hard_wins_and_without_any_proof():
    for turn in range(1, LENGTH):
        hard = dict.fromkeys(range(turn, LENGTH), 10**9)
        hard |= dict.fromkeys(range(turn // 2, turn), (GLANCE + LOOK) // 2)
        timeline = analysed(turn, hard)
        assert (timeline.turning_move, timeline.is_settled) == (turn, False)


def test_a_turn_behind_dear_wins_and_dear_proofs_is_settled_by_the_deeper_rounds():
    for turn in range(1, LENGTH):
        timeline = analysed(turn, dict.fromkeys(range(1, LENGTH - 1), LOOK * DEEPER**2))
        assert timeline.losing_move == turn
