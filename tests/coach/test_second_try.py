import pytest

from solitaire.analysis.proofs import Proofs
from solitaire.coach.second_try import Mark, SecondTry
from solitaire.core.moves import Move
from solitaire.core.search import complete
from solitaire.core.steps import step_of
from tests.support.reviews import reviewed

GAMES = (
    "crescent-3/951833010",
    "crescent-3/988010315",
    "freecell/617",
    "klondike-3/116153389",
    "vegas-3/1001",
)


@pytest.mark.slow
@pytest.mark.parametrize("is_reopened", [False, True], ids=["in the review", "reopened"])
@pytest.mark.parametrize("name", GAMES)
def test_the_review_s_better_move_is_accepted_and_the_played_one_is_not(name, is_reopened):
    inquiry, _ = reviewed(name)
    faults = [moment for moment in inquiry.moments.values() if moment.is_fault]
    assert faults
    for moment in faults:
        proofs = Proofs(inquiry.mode, None if is_reopened else inquiry.proofs)
        second_try = SecondTry(proofs, moment.fork.played, moment.better)
        assert not complete(second_try.attempt(moment.fork.played))
        for step in moment.fork.plan:
            assert complete(second_try.attempt(step))
            if second_try.is_solved:
                break
        assert second_try.is_solved


@pytest.mark.slow
def test_a_move_that_is_proved_to_lose_is_refused_and_any_that_keeps_the_win_stays():
    inquiry, _ = reviewed("crescent-3/951833010")
    moment, mode = inquiry.moments[inquiry.timeline.losing_move], inquiry.mode
    position, marks = moment.fork.played.before, set()
    for move in mode.rules.legal_moves(position):
        step = step_of(mode.rules, position, move)
        second_try = SecondTry(Proofs(mode), moment.fork.played, moment.better)
        can_be_won = complete(Proofs(mode).decide(step.after, 25_000)) == "winnable"
        assert complete(second_try.attempt(step)) == can_be_won
        marks.add(second_try.mark)
    assert {Mark.SAME, Mark.KEEPS_THE_WIN} <= marks


def test_a_stored_answer_that_is_not_legal_is_ignored():
    inquiry, _ = reviewed("klondike-3/5")
    fork = inquiry.moments[77].fork
    second_try = SecondTry(Proofs(inquiry.mode), fork.played, (Move("t1", "t1", 1),))
    assert complete(second_try.attempt(fork.better[0]))
    assert second_try.advice == ()
