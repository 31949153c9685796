"""Which reason is chosen, with an explainer and chances that the test dictates."""

import pytest

from solitaire.analysis import reasons
from solitaire.analysis.reasons import choose_reason
from solitaire.coach.words import LONGEST, LONGEST_COMPARISON, tell_plan
from solitaire.core.claims import Claim, Reason
from solitaire.core.names import Names
from solitaire.core.search import complete
from solitaire.core.solver import Outcome, Verdict
from solitaire.core.steps import steps_of
from solitaire.games import find_mode
from tests.support.games import start_of

MODE, START = find_mode("freecell"), start_of("freecell", 1)
FIRST, SECOND, VERSUS = (Claim(name, f"{name}.") for name in ("first", "second", "versus"))


def steps(moves):
    position, line = START, []
    for move in moves.split():
        line.append(MODE.rules.legal_move(position, move))
        position = MODE.rules.apply(position, line[-1])
    return steps_of(MODE.rules, START, line)


PLAN = steps("t1-c1 t2-c2")


def answering(answer):
    def search(*given):
        yield
        return answer(*given)

    return search


@pytest.fixture
def choose(monkeypatch):
    """Returns the claim that is chosen when a move tempts, and costs this much of the chance."""

    def chosen(tempting="t3-c1", cost=0.3, verdict=Verdict.UNKNOWN, **options):
        (rival,), explainer = steps(tempting), MODE.explainer
        monkeypatch.setattr(explainer, "idea_length", lambda _: 1)
        monkeypatch.setattr(explainer, "tempting", lambda _: iter([rival.move]))
        monkeypatch.setattr(explainer, "reasons", lambda *_: iter([FIRST, SECOND]))
        monkeypatch.setattr(explainer, "contrast", lambda f: Reason(VERSUS, f.plan, f.played))
        chance = answering(lambda _mode, _position, move: 0.5 - cost * (move == rival.move))
        monkeypatch.setattr(reasons, "weigh", chance)
        monkeypatch.setattr(reasons, "solve", answering(lambda *_: Outcome(verdict, ())))
        return complete(choose_reason(MODE, PLAN, **options)).claim

    return chosen


def test_two_moves_are_compared_only_if_the_tempting_one_is_worse_beyond_noise(choose):
    assert [choose(cost=cost) for cost in (0.3, 0.1, -0.3)] == [VERSUS, FIRST, FIRST]


def test_a_proof_counts_only_where_the_hint_may_use_it(choose):
    assert choose(cost=0, verdict=Verdict.UNWINNABLE, may_prove=True) is VERSUS
    assert choose(cost=0, verdict=Verdict.UNWINNABLE) is FIRST
    assert choose(cost=0, verdict=Verdict.UNKNOWN, may_prove=True) is FIRST


def test_a_move_that_is_about_to_be_hinted_is_not_spoken_against(choose):
    assert choose(tempting="t2-c1") is FIRST


def test_what_was_just_said_is_not_said_again(choose):
    assert choose(told=[VERSUS, FIRST]) is SECOND
    assert choose(told=[VERSUS, FIRST, SECOND]) is FIRST


def test_a_hint_loses_a_reason_that_is_too_long_and_has_more_room_for_a_comparison():
    wordy, names = Claim("wordy", "x" * LONGEST), Names(MODE.table, START)
    assert tell_plan(MODE, PLAN, Reason(FIRST, PLAN), names).reason
    assert not tell_plan(MODE, PLAN, Reason(wordy, PLAN), names).reason
    assert tell_plan(MODE, PLAN, Reason(wordy, PLAN, *steps("t3-c1")), names).reason
    endless = Claim("endless", "x" * LONGEST_COMPARISON)
    assert not tell_plan(MODE, PLAN, Reason(endless, PLAN, *steps("t3-c1")), names).reason
