import pytest

from solitaire.analysis.advice import fair_advice, weigh
from solitaire.core.cards import RANKS
from solitaire.core.fair import Observation
from solitaire.core.search import complete
from solitaire.core.steps import steps_of
from solitaire.games import find_mode
from solitaire.games.vegas.fair.player import VegasPlayer
from solitaire.games.vegas.fair.rollouts import Rollouts
from tests.support.games import laid_out, run_of, start_of
from tests.support.page import Page

both_modes = pytest.mark.parametrize("name", ["vegas-1", "vegas-3"])


@both_modes
def test_advice_is_the_same_however_the_unseen_cards_lie(name):
    mode = find_mode(name)
    position = mode.rules.replay(start_of(name, 3), ["draw"] * 2)[-1]
    other = Observation.of(position).sample(1)
    assert other.piles["s"] != position.piles["s"]
    advice = complete(VegasPlayer(mode.advisor).advise(Observation.of(other)))
    assert advice == complete(fair_advice(mode, position))
    assert 0 < advice.chance < 1


@pytest.mark.slow
@both_modes
def test_advice_ends_at_progress_or_an_unseen_card_and_never_circles(name):
    mode = find_mode(name)
    position, seen = start_of(name, 4), set()
    while line := complete(fair_advice(mode, position)).line:
        steps = steps_of(mode.rules, position, line)
        ends = [step.reveals or mode.advisor.is_progress(position, step.after) for step in steps]
        assert ends == [False] * (len(line) - 1) + [True]
        assert position.key() not in seen
        seen.add(position.key())
        position = mode.rules.play(position, line[0])
    assert mode.rules.is_won(position) or complete(mode.advisor.is_stuck(position))


def test_a_move_that_can_be_taken_back_is_no_choice_to_go_to_and_fro_for():
    homes = {"f1": "A23456H", "f2": "A2345D", "f3": "A234567S", "f4": "A234567C"}
    columns = ("KS", "KC QH JC TH 9C 8H", "KD QC JH TS 9D 8S 7D", "7H QD 9H 8C")
    columns += ("JS TC TD 9S 8D", "JD", "KH QS")
    piles = {name: run_of(cards[-1], cards[:-1]) for name, cards in homes.items()}
    piles |= {f"t{n}": cards for n, cards in enumerate(columns, 1)}
    position = laid_out("vegas-3", 1, s="6D", hidden={"t4": 2, "t5": 2}, **piles)
    rollouts = Rollouts(Observation.of(position), 3)
    complete(rollouts.level_start())
    same = complete(rollouts.equivalents(rollouts.start[0]))
    assert any(after in same for after, _ in rollouts.options(rollouts.start))
    assert not same & {choice.board for choice in rollouts.choices(can_draw=False)}


def test_a_card_that_was_seen_in_an_earlier_pass_is_drawn_for():
    position = laid_out("vegas-3", 1, s="9H AS 8D 4C", t1="KD 2H", hidden={"t1": 1})
    mode = find_mode("vegas-3")
    assert str(complete(fair_advice(mode, position)).line) == "(draw, w-f1)"
    unseen = position._replace(is_stock_secret=True)
    assert str(complete(fair_advice(mode, unseen)).line) == "(draw,)"


def test_drawing_past_a_card_that_the_next_ones_need_is_weighed_as_a_loss():
    mode = find_mode("vegas-1")
    homes = {f"f{n}": run_of(suit, RANKS) for n, suit in enumerate("CDH", 1)}
    spades = {"f4": "AS 2S 3S", "w": "4S", "s": "6S 5S"}
    spades |= {f"t{n}": f"{rank}S" for n, rank in enumerate(RANKS[6:], 1)}
    position = laid_out(mode.name, **homes, **spades)
    position = position._replace(is_stock_secret=True)
    played, passed = (mode.rules.legal_move(position, move) for move in ("w-f4", "draw"))
    assert complete(weigh(mode, position, played)) > complete(weigh(mode, position, passed))


def test_hints_go_on_for_the_points_once_the_game_is_known_to_be_lost():
    page = Page("vegas-1/4")
    assert page.answer("verdict")["verdict"] == "unwinnable"
    assert page.answer("hint")["hint"]
